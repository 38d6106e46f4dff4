// Ink and Highlight, against what a user would set up with postprocessing.
import {
  Effect,
  EffectAttribute,
  EffectComposer,
  EffectPass,
  NormalPass,
  OutlineEffect,
  RenderPass,
} from 'postprocessing'
import { applyLayers, HatchLayer, HighlightLayer, InkLayer, Look, looks, SphereMask, ToonLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { createRenderer, frameTime } from './frames.js'
import { race } from './measure.js'
import { lit, map } from './scenes.js'

const [WIDTH, HEIGHT] = [640, 360]
const camera = new THREE.PerspectiveCamera(40, WIDTH / HEIGHT, 0.1, 100)
camera.position.set(3, 4, 6)
camera.lookAt(0, 0, 0)

/** Forty-nine props on a floor, and the one in the middle. */
function createLevel() {
  const material = new THREE.MeshStandardMaterial({ map })
  const shapes = [
    new THREE.BoxGeometry(0.7, 0.7, 0.7),
    new THREE.TorusKnotGeometry(0.25, 0.1),
    new THREE.SphereGeometry(0.4),
  ]
  const props = Array.from({ length: 49 }, (_, at) =>
    new THREE.Mesh(shapes[(at + 1) % 3], material)
      .translateX(1.3 * (at % 7) - 3.9)
      .translateZ(1.3 * Math.floor(at / 7) - 3.9),
  )
  const floor = new THREE.Mesh(new THREE.PlaneGeometry(40, 40).rotateX(-Math.PI / 2), material).translateY(-0.35)
  return { scene: lit(new THREE.Group().add(floor, ...props)), hero: props[24] }
}

const SOBEL = `
  uniform sampler2D normals;
  vec4 at(vec2 uv) { return vec4(texture2D(normals, uv).rgb, getViewZ(readDepth(uv))); }
  void mainImage(const in vec4 color, const in vec2 uv, const in float depth, out vec4 result) {
    vec4 across = vec4(0.0), along = vec4(0.0);
    for (int index = 0; index < 9; index++) {
      vec2 way = vec2(index % 3 - 1, index / 3 - 1);
      vec4 value = at(uv + way * texelSize) * (2.0 - abs(way.x * way.y));
      across += way.x * value;
      along += way.y * value;
    }
    result = vec4(color.rgb * (1.0 - smoothstep(0.5, 1.0, length(across) + length(along))), color.a);
  }`

function composed(renderer, scene, ...passes) {
  const composer = new EffectComposer(renderer, { frameBufferType: THREE.HalfFloatType })
  for (const pass of [new RenderPass(scene, camera), ...passes]) composer.addPass(pass)
  return () => composer.render(0)
}

const layered = (create) => (renderer, level) => {
  applyLayers(level.scene, create(level))
  return () => renderer.render(level.scene, camera)
}

const contenders = {
  plain: layered(() => []),
  ink: layered(() => [new InkLayer({ width: 2 / HEIGHT })]),
  highlight: layered(({ hero }) => [new HighlightLayer({ only: hero, width: 4 / HEIGHT })]),
  sobel(renderer, { scene }) {
    const normals = new NormalPass(scene, camera)
    const uniforms = new Map([['normals', new THREE.Uniform(normals.texture)]])
    const edges = new Effect('Edges', SOBEL, { attributes: EffectAttribute.DEPTH, uniforms })
    return composed(renderer, scene, normals, new EffectPass(camera, edges))
  },
  outline(renderer, { scene, hero }) {
    const effect = new OutlineEffect(scene, camera, { edgeStrength: 4, blur: true })
    effect.selection.add(hero)
    return composed(renderer, scene, new EffectPass(camera, effect))
  },
}

const classes = { HatchLayer, InkLayer, ToonLayer }
const styles = {
  layers: layered(() => looks.manga.layers.map(({ type, props }) => new classes[type](props))),
  look: layered(() => [new Look(looks.manga)]),
  blend: layered(() => [new Look(looks.clearLine), new Look(looks.manga, { masks: [new SphereMask({ radius: 3 })] })]),
}

function raceOf(entrants) {
  const timers = Object.entries(entrants).map(([name, create]) => {
    const renderer = createRenderer(WIDTH, HEIGHT)
    const draw = create(renderer, createLevel())
    return [name, () => frameTime(renderer, draw)]
  })
  return race(Object.fromEntries(timers), 8)
}

async function look() {
  const { ratio } = await raceOf(styles)
  return [
    { work: 'The manga look: against its layers', ...ratio('look', 'layers'), most: 1.05 },
    { work: 'Manga in a sphere, over clearLine: against manga alone', ...ratio('blend', 'look') },
  ]
}

async function lines() {
  const { ratio } = await raceOf(contenders)
  return [
    { work: 'Ink at 2 px: against no line', ...ratio('ink', 'plain') },
    { work: 'Ink at 2 px: against NormalPass and an edge effect', ...ratio('ink', 'sobel'), most: 1 },
    { work: 'Highlight at 4 px: against no line', ...ratio('highlight', 'plain') },
    { work: "Highlight at 4 px: against postprocessing's Outline", ...ratio('highlight', 'outline'), most: 1 },
  ]
}

export const lineGroups = { lines, look }
