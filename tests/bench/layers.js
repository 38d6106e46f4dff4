import * as kit from 'rennet/vanilla'
import { MeshStandardMaterial } from 'three'
import { createRenderer, frameTime, readPixels } from './frames.js'
import { breathe } from './hand/breathe.js'
import { colorNoise } from './hand/color-noise.js'
import { dissolve } from './hand/dissolve.js'
import { iridescent } from './hand/iridescent.js'
import { customShaderMaterial, handPatched } from './hand/materials.js'
import { recolor } from './hand/recolor.js'
import { rennet } from './hand/rennet.js'
import { sway } from './hand/sway.js'
import { checkSamePicture, race } from './measure.js'
import { ball, camera, map, meadow, TIME } from './scenes.js'

/** The kit's layers for hand-written shaders, given by the layers' names. */
export const layersFor = (shaders, entry = kit, bake = false) =>
  Object.entries(shaders).map(([name, { props }]) => {
    const layer = new entry[`${name}Layer`]({ ...props, bake })
    return 'time' in layer ? layer.setValues({ time: TIME }) : layer
  })

async function compare(title, shaders, size, sceneOf) {
  const renderer = createRenderer(size)
  const hand = Object.values(shaders)
  const materials = {
    kit: kit.setLayers(new MeshStandardMaterial({ map }), layersFor(shaders)),
    baked: kit.setLayers(new MeshStandardMaterial({ map }), layersFor(shaders, kit, true)),
    constants: handPatched(hand, { map }, false),
    uniforms: handPatched(hand, { map }, true),
    CSM: customShaderMaterial(hand, { map }),
  }
  const pictureOf = (scene) => (renderer.render(scene, camera), readPixels(renderer))
  const layered = pictureOf(sceneOf(materials.kit))
  const counts = [
    { work: `${title}: programs`, value: renderer.info.programs.length, most: 1 },
    { work: `${title}: draws`, value: renderer.info.render.calls, most: 1 },
  ]

  const plain = pictureOf(sceneOf(new MeshStandardMaterial({ map })))
  const contenders = {}
  for (const [name, material] of Object.entries(materials)) {
    const scene = sceneOf(material)
    checkSamePicture(`The baseline (${name})`, pictureOf(scene), layered, plain)
    contenders[name] = () => frameTime(renderer, () => renderer.render(scene, camera))
  }
  const { ratio, time } = await race(contenders)
  return [
    { work: `${title}: a frame`, ...time('kit') },
    { work: `${title}: baked, against hand-patched with constants`, ...ratio('baked', 'constants'), most: 1.05 },
    { work: `${title}: baked, against CSM`, ...ratio('baked', 'CSM'), most: 1 },
    { work: `${title}: live, against hand-patched with uniforms`, ...ratio('kit', 'uniforms'), most: 1.2 },
    ...(hand.length > 1 ? counts : []),
  ]
}

/** What a mask adds to a layered frame. Its edge crosses the ball. */
async function masks() {
  const renderer = createRenderer(384)
  const all = {
    none: [],
    SphereMask: [new kit.SphereMask({ center: [0.5, 0, 1] })],
    PlaneMask: [new kit.PlaneMask()],
  }
  const rows = []
  for (const [name, shader] of Object.entries({ Rennet: rennet, Dissolve: dissolve })) {
    const contenders = {}
    for (const [mask, list] of Object.entries(all)) {
      const [layer] = layersFor({ [name]: shader })
      const scene = ball(kit.setLayers(new MeshStandardMaterial({ map }), [layer.setValues({ masks: list })]))
      contenders[mask] = () => frameTime(renderer, () => renderer.render(scene, camera))
    }
    const { ratio } = await race(contenders)
    for (const mask of ['SphereMask', 'PlaneMask'])
      rows.push({ work: `${name} with a ${mask}: against itself without`, ...ratio(mask, 'none'), most: 1.03 })
  }
  return rows
}

/** Dearer layers get a smaller frame, to keep the run short. */
export const layerCases = {
  Rennet: { shader: rennet, size: 384, sceneOf: ball },
  Dissolve: { shader: dissolve, size: 384, sceneOf: ball },
  Breathe: { shader: breathe, size: 192, sceneOf: ball },
  Iridescent: { shader: iridescent, size: 256, sceneOf: ball },
  Sway: { shader: sway(0, 0.5), size: 256, sceneOf: meadow },
  Recolor: { shader: recolor, size: 192, sceneOf: ball },
  ColorNoise: { shader: colorNoise, size: 320, sceneOf: ball },
}

const four = { Sway: sway(-1, 2), Dissolve: dissolve, ColorNoise: colorNoise, Rennet: rennet }

export const layerGroups = {
  ...Object.fromEntries(
    Object.entries(layerCases).map(([name, { shader, size, sceneOf }]) => [
      `layer ${name}`,
      () => compare(name, { [name]: shader }, size, sceneOf),
    ]),
  ),
  masks,
  stack: () => compare('Four layers', four, 320, ball),
}
