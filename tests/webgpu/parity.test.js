import * as THREE from 'three'
import { RectAreaLightTexturesLib } from 'three/addons/lights/RectAreaLightTexturesLib.js'
import { RectAreaLightUniformsLib } from 'three/addons/lights/RectAreaLightUniformsLib.js'
import { RectAreaLightNode } from 'three/webgpu'
import { describe, expect, test } from 'vitest'
import { strayingShare } from '../compat/difference.js'
import { sampler, samplerTexture, textureOf } from '../support/art.js'
import { failOnConsoleMessages } from '../support/console.js'
import { dealer } from '../support/deal.js'
import { programVariants, unsetOf } from '../support/extremes.js'
import { flatCamera, litScene, perspectiveCamera } from '../support/gl.js'
import { changedShare, subjectShare } from '../support/pictures.js'
import { addRamp, effectRows, layerRows, maskRows, outdoorRows, rowOfEachKind } from '../support/rows.js'
import { nodeSide, webglSide } from './support/pair.js'

failOnConsoleMessages()

const reference = webglSide()
const backEnds = { WebGPU: await nodeSide('WebGPU'), WebGL: await nodeSide('WebGL') }
const onlyWebGPU = { WebGPU: backEnds.WebGPU }
const map = samplerTexture()
const lambert = (options) => new THREE.MeshLambertMaterial({ map, ...options })
const sheet = () => new THREE.PlaneGeometry(1.4, 1.4, 4, 8)

/** A technique that has fine edges is drawn large enough for them to be the thin lines that they are on a screen. */
const sizeFor = (name) => ({ Dissolve: 320, Rennet: 256 })[name] ?? 128

/**
 * On the WebGL back end, 99% of the subject's pixels agree. WebGPU takes a block of pixels' derivatives from its other
 * row, which shifts the antialiasing of a fine edge, so there a pixel counts only if none beside it agrees either.
 */
const differences = {
  WebGL: (a, b) => changedShare(a, b) / subjectShare(a, b),
  WebGPU: (a, b) => strayingShare(a.data, b.data, 2 / 255) / subjectShare(a, b),
}

/** `create(kit)` gives the scene, camera and effect. `plain` gives those of a picture that must be another. */
async function expectParity(create, { name, plain, sides = onlyWebGPU } = {}) {
  const size = sizeFor(name)
  const expected = await reference.draw(size, ...create(reference.kit))
  // A fine line is all that Outline may add.
  const least = name === 'Outline' ? 0.005 : 0.01
  if (plain) expect(changedShare(expected, await plain(size)), 'share that the look changes').toBeGreaterThan(least)
  for (const [backEnd, side] of Object.entries(sides)) {
    // Watercolor's washes follow from derivatives all over, and not only at edges.
    const most = name === 'Watercolor' && backEnd === 'WebGPU' ? 0.04 : 0.01
    const picture = await side.draw(size, ...create(side.kit))
    expect.soft(differences[backEnd](picture, expected), `share that differs on ${backEnd}`).toBeLessThanOrEqual(most)
  }
}

/** glsl-shaders.test.js has each function on the WebGL back end, so there a technique's defaults stand for the rest. */
const sidesFor = (look) => (look === 'defaults' ? backEnds : onlyWebGPU)

function plainPictures(createScene) {
  const pictures = {}
  return (size) => (pictures[size] ??= reference.draw(size, createScene(), perspectiveCamera()))
}

/** The defaults, a preset and each mode. A dissolve is caught halfway, since most of its presets start whole. */
function looksOf({ look, presets, parameters }) {
  const always = { ...('time' in parameters && { time: 1.3 }), ...('progress' in parameters && { progress: 0.45 }) }
  return [
    // Its own number of rows would be finer than this frame.
    ...[['defaults', 'rows' in parameters ? { rows: 32 } : {}], ...dealer(Object.entries(presets), 1)()].map(
      ([name, props]) => [name, { ...props, ...always }],
    ),
    ...programVariants(parameters)
      .slice(1)
      .map((props) => [JSON.stringify(props), { ...look, ...props, ...always }]),
  ]
}

const classOf = (kit, { name, definition }) => (definition ? kit.defineLayer(definition) : kit[`${name}Layer`])

const ball = (material) => litScene(new THREE.Mesh(new THREE.SphereGeometry(1, 32, 24).rotateY(0.6), material))
const plainBall = plainPictures(() => ball(lambert()))

test("three's own material agrees with itself in this scene", () =>
  expectParity(() => [ball(lambert()), perspectiveCamera()]))

const turned = (x) =>
  new THREE.Matrix4().compose(
    new THREE.Vector3(x, 0, 0),
    new THREE.Quaternion(0, x, 0, 1).normalize(),
    new THREE.Vector3(0.6, 1.2, 1),
  )

/** Each takes a path of its own through the node code. */
const objects = {
  sprite: () => new THREE.Sprite(new THREE.SpriteMaterial({ map, rotation: 0.3 })),
  'coloured instances'() {
    const mesh = new THREE.InstancedMesh(sheet(), lambert(), 2)
    for (const index of [0, 1]) mesh.setMatrixAt(index, turned(index - 0.5))
    for (const index of [0, 1]) mesh.setColorAt(index, new THREE.Color(1, 0.9, index))
    return mesh
  },
  'coloured batch'() {
    const mesh = new THREE.BatchedMesh(2, 45, 192, lambert())
    const geometry = mesh.addGeometry(sheet())
    for (const index of [0, 1]) mesh.setMatrixAt(mesh.addInstance(geometry), turned(index - 0.5))
    for (const index of [0, 1]) mesh.setColorAt(index, new THREE.Color(1, 0.9, index))
    return mesh
  },
}

const dealObjects = dealer(Object.keys(objects), 1)

describe.each(layerRows)('$name layer', (row) => {
  const dressed = (kit, object, props) => {
    kit.applyLayers(object, [new (classOf(kit, row))(props)])
    return [object, perspectiveCamera()]
  }

  // A preset is other values for the same layer, so it compiles nothing.
  const balls = new Map()
  function ballWith(kit, props) {
    if (!balls.has(kit)) balls.set(kit, ball(kit.setLayers(lambert(), [new (classOf(kit, row))()])))
    kit.getLayers(balls.get(kit).children.at(-1).material)[0].setValues({ ...unsetOf(row.parameters), ...props })
    return [balls.get(kit), perspectiveCamera()]
  }

  test.each(looksOf(row))('draws %s alike', (look, props) =>
    expectParity((kit) => ballWith(kit, props), { name: row.name, plain: plainBall, sides: sidesFor(look) }),
  )

  const look = { ...row.look, ...(row.moving && { time: 1.3 }), ...(row.name === 'Recolor' && { perInstance: true }) }

  const kinds = dealObjects().filter((kind) => kind !== 'sprite' || !row.refuses?.test('Sprite'))

  test.each(kinds)('draws a %s alike', (kind) =>
    expectParity((kit) => dressed(kit, litScene(objects[kind]()), look), row),
  )

  test.runIf(row.shadows)('casts the same shadow', () =>
    expectParity((kit) => {
      const light = Object.assign(new THREE.DirectionalLight('white', 2), { castShadow: true })
      light.position.set(1, 1, 5)
      Object.assign(light.shadow.camera, { left: -2, right: 2, top: 2, bottom: -2 })
      const caster = Object.assign(new THREE.Mesh(sheet(), lambert({ side: THREE.DoubleSide })), { castShadow: true })
      const wall = Object.assign(new THREE.Mesh(new THREE.PlaneGeometry(9, 9), lambert({ map: null })), {
        receiveShadow: true,
      })
      return [new THREE.Scene().add(light, wall.translateZ(-2), dressed(kit, caster, look)[0]), perspectiveCamera()]
    }),
  )
})

test.for(rowOfEachKind.filter(({ parameters }) => parameters.blend))('$name blends alike', (row) =>
  expectParity((kit) => {
    const layer = new (classOf(kit, row))({ ...row.look, ...(row.moving && { time: 1.3 }), blend: 'overlay' })
    return [ball(kit.setLayers(lambert(), [layer])), perspectiveCamera()]
  }),
)

test.for(outdoorRows)('$name draws alike', (row) =>
  expectParity((kit) => [ball(kit.setLayers(lambert(), [new (classOf(kit, row))(row.look)])), perspectiveCamera()], {
    plain: plainBall,
    sides: backEnds,
  }),
)

describe.each(maskRows)('$name mask', ({ name, look, atVertices }) => {
  function aimed(kit, object, layer, props) {
    object.traverse(({ geometry }) => geometry && addRamp(geometry))
    kit.applyLayers(object, [new kit[layer]({ ...props, masks: [new kit[`${name}Mask`](look)] })])
    return [object, perspectiveCamera()]
  }

  test('aims a colour alike', () =>
    expectParity((kit) => aimed(kit, ball(lambert()), 'TintLayer', { color: 'red' }), {
      plain: plainBall,
      sides: backEnds,
    }))

  test.runIf(atVertices)('aims a sway alike', () =>
    expectParity((kit) => aimed(kit, ball(lambert()), 'SwayLayer', { time: 1.3, amplitude: 0.4 })),
  )
})

test('a fine rim is alike in a small frame too, if WebGPU draws it upside down', async () => {
  const SMALL = 96
  const drawOn = ({ draw, kit }, upwards) => {
    const layer = new kit.DissolveLayer({ ...kit.dissolvePresets.burn, progress: 0.45, time: 1.3 })
    const scene = ball(kit.setLayers(lambert(), [layer]))
    scene.scale.y = upwards
    return draw(SMALL, scene, perspectiveCamera())
  }
  const [expected, flipped] = [await drawOn(reference, 1), await drawOn(backEnds.WebGPU, -1)]
  const row = 4 * SMALL
  const data = flipped.data.map((_, at) => flipped.data[(SMALL - 1 - Math.floor(at / row)) * row + (at % row)])
  expect(differences.WebGL({ data }, expected)).toBeLessThanOrEqual(0.01)
})

test.each([0, 1, 2, 3])('every fourth layer from number %i stacks alike', (first) =>
  expectParity((kit) => {
    const layers = layerRows
      .filter((_, index) => index % 4 === first)
      .map((row) => new (classOf(kit, row))({ ...row.look, strength: 0.6, ...(row.moving && { time: 1.3 }) }))
    return [ball(kit.setLayers(lambert(), layers)), perspectiveCamera()]
  }),
)

test('a texture that is swapped for one with other sampling draws alike', async () => {
  const blocky = Object.assign(textureOf(sampler()), { minFilter: THREE.NearestFilter, magFilter: THREE.NearestFilter })
  const scenes = new Map()
  for (const maskMap of [blocky, samplerTexture(), blocky]) {
    await expectParity((kit) => {
      if (!scenes.has(kit)) scenes.set(kit, ball(kit.setLayers(lambert(), [new kit.RecolorLayer()])))
      kit.getLayers(scenes.get(kit).children.at(-1).material)[0].maskMap = maskMap
      return [scenes.get(kit), perspectiveCamera()]
    })
  }
})

const readsMap = ({ name }) => /Rennet|Dissolve|Breathe|Recolor|Iridescent/.test(name)

test.for(layerRows.filter(readsMap))('$name draws pixel art alike', ({ name, look, moving }) => {
  const filters = { minFilter: THREE.NearestFilter, magFilter: THREE.NearestFilter }
  const material = () => lambert({ map: Object.assign(textureOf(sampler()), filters) })
  return expectParity((kit) => {
    const layer = new (classOf(kit, { name }))({ ...look, ...(moving && { time: 1.3 }) })
    return [ball(kit.setLayers(material(), [layer])), perspectiveCamera()]
  })
})

test('Toon bands the light of a panel alike', () => {
  RectAreaLightUniformsLib.init()
  RectAreaLightNode.setLTC(RectAreaLightTexturesLib.init())
  function lit(material) {
    const panel = new THREE.RectAreaLight('white', 30, 1, 1).translateX(3).translateZ(1)
    panel.lookAt(0, 0, 0)
    return new THREE.Scene().add(panel, new THREE.Mesh(new THREE.SphereGeometry(1, 32, 24), material))
  }
  const standard = () => new THREE.MeshStandardMaterial()
  return expectParity((kit) => [lit(kit.setLayers(standard(), [new kit.ToonLayer()])), perspectiveCamera()], {
    plain: plainPictures(() => lit(standard())),
  })
})

test('three sways fit in the attributes of an instanced mesh', () =>
  expectParity((kit) => {
    const mesh = objects['coloured instances']()
    const sways = [0.3, 0.1, 0.05].map((amplitude) => new kit.SwayLayer({ amplitude, time: 1.3 }))
    kit.applyLayers(mesh, sways)
    return [litScene(mesh), perspectiveCamera()]
  }))

/** A near ball, a floor that runs into the distance, and the sky. */
function landscape(texture = map) {
  const material = new THREE.MeshBasicMaterial({ map: texture })
  const floor = new THREE.Mesh(new THREE.PlaneGeometry(16, 60).rotateX(-1.45), material)
  const near = new THREE.Mesh(new THREE.SphereGeometry(0.4), material)
  return Object.assign(new THREE.Scene().add(floor.translateY(-1).translateZ(-12), near), {
    background: new THREE.Color('#8899bb'),
  })
}

/** The back ends pick mips by other derivatives, and a scene that is drawn small would magnify that. */
const withoutMips = Object.assign(samplerTexture(), { minFilter: THREE.LinearFilter, generateMipmaps: false })

describe.each(effectRows)('$name effect', (row) => {
  const createScene = () => landscape(row.name === 'PixelArt' ? withoutMips : map)
  const plain = plainPictures(createScene)

  test.each(looksOf(row))('draws %s alike', (look, props) =>
    expectParity(() => [createScene(), perspectiveCamera(), { name: row.name, props }], {
      name: row.name,
      plain,
      sides: sidesFor(look),
    }),
  )
})

test('Dissolve gives way to a picture the same way up', () =>
  expectParity(() => [landscape(), perspectiveCamera(), { name: 'Dissolve', props: { map, progress: 0.6, time: 0 } }]))

test('dabs are alike under an orthographic camera', () =>
  expectParity(() => [landscape(), flatCamera(), { name: 'Pointillism', props: { near: 0, strokeSize: 16 } }]))

test.each(['logarithmicDepthBuffer', 'reversedDepthBuffer'])('the depth mask is the same with %s', async (option) => {
  const sides = {
    WebGPU: await nodeSide('WebGPU', { [option]: true }),
    WebGL: await nodeSide('WebGL', { [option]: true }),
  }
  const effect = { name: 'Pointillism', props: { view: 'mask', sky: 0.3, near: 2, depthMaskBase: 0.04 } }
  for (const camera of [perspectiveCamera, flatCamera])
    await expectParity(() => [landscape(), camera(), effect], { sides })
  for (const side of Object.values(sides)) side.dispose()
})
