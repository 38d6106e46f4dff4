import { Box3 } from 'three'
import shader from '../../../shaders/dissolve.glsl'
import ink from '../../../shaders/lib/ink.glsl'
import { boundsIn, describeLayer, param, type Draw, type MeshDraw, type Values } from '../../authoring.js'
import { alphaMode, isBlended, mayBeSoft, oozes } from '../lib/alpha.js'
import { DRIFT_PERIOD } from '../lib/noise/drift.js'
import { cutAt, cutUniforms, distanceOver, frontOnMeshes, isFlat, journeyOn, rimUniforms, type Cut } from './front.js'
import { cut, cutShowIf, rim, rimShowIf, type CutParameters, type RimParameters } from './parameters.js'

const own = {
  /** What the pattern sticks to. `'model'` suits whole models: its unit is their height. `'uv'` needs even UVs. */
  space: param.mode('uv', 'screen', 'object', 'world', 'model'),
  /** `'ooze'` cuts by the material's alpha too, `'keep'` leaves it as it is. `'auto'` keeps a glTF's, and glass. */
  alpha: alphaMode,
  /** Keeps exactly the pixels that it would remove, so that two meshes can trade places. */
  invert: param.flag(false),
  /** Rays miss a mesh once nothing is left of it. */
  clickThrough: { ...param.flag(false), constant: undefined },
}

const meshBox = new Box3()

/** The layers that have cut by a soft alpha, whose edge moves even at a `progress` of 0. */
const oozing = new WeakSet<object>()

function noteOoze(layer: { alpha: unknown }, draw: Draw): boolean {
  const cuts = oozes(layer, draw)
  if (cuts && mayBeSoft(draw)) oozing.add(layer)
  return cuts
}

/** Whether all of one mesh is gone. A front may pass a part of a model long before `progress` is 1. */
function leavesNothing(props: Cut & Values<typeof own>, draw: MeshDraw): boolean {
  const { progress, spread, shape, space, invert } = props
  if (invert) return progress <= 0
  if (progress >= 1 || shape === 'uniform') return progress >= 1
  meshBox.copy(boundsIn(space, draw, 'mesh').box)
  const ground = boundsIn(space, draw)
  if (isFlat(ground.space)) return false
  // The same sums as dissolveFront's, at the place that the front reaches last.
  const { x: start, y: perUnit } = journeyOn(props, ground)
  const passed = Math.max((distanceOver(props, ground, meshBox, true) - start) * perUnit, 0)
  return 1 - progress + (passed - progress) / Math.max(spread, 1e-4) <= 0
}

/** Eats a surface away along an edge that wriggles, shadow and all. After Greg Lobanov. */
export const dissolve = describeLayer({
  name: 'Dissolve',
  parameters: { ...cut, ...rim, ...own } as CutParameters & RimParameters & typeof own,
  period: DRIFT_PERIOD,
  blend: false,
  presets: {
    /** Slow, fat blobs, for a map with a wide soft edge. */
    ooze: { cells: 48, speed: 0.8 },
    /** A quick wriggle that keeps a soft shape whole. */
    highlight: { space: 'screen', cells: 56, amount: 0.6, speed: 2 },
    /** Burns upwards behind a glowing edge. */
    burn: { shape: 'wipe', direction: [0, 1, 0], space: 'object', cells: 18, spread: 0.3, edgeWidth: 0.16, glow: 6 },
    /** A whole model burns away from its feet up, at any size. */
    cinders: { shape: 'wipe', direction: [0, 1, 0], space: 'model', cells: 30, spread: 0.3, edgeWidth: 0.2, glow: 5 },
    /** A whole model is beamed away from its head down, behind a fine, cold front. */
    teleport: {
      shape: 'wipe',
      direction: [0, -1, 0],
      space: 'model',
      cells: 70,
      spread: 0.2,
      edgeWidth: 0.45,
      edgeColor: '#1ab8ff',
      glow: 4,
      speed: 3,
    },
  },
  panel: {
    main: ['progress', 'shape', 'cells', 'amount', 'edgeWidth', 'edgeColor', 'glow'],
    showIf: { ...cutShowIf, ...rimShowIf },
  },
  isAnimated(layer) {
    const { amount, progress, alpha, invert, masks } = layer
    const hasBegun = progress > 0 || (alpha !== 'keep' && oozing.has(layer))
    return amount !== 0 && hasBegun && (progress < 1 || invert || masks.length > 0)
  },
  hidesFromRays: (props, draw) =>
    props.clickThrough && props.strength >= 1 && !props.masks.length && leavesNothing(props, draw),
  uniforms: {
    ...cutUniforms,
    ...rimUniforms,
    // Two half-covered pixels take the same samples of a multisampled one, so the inverted twin fills the seam whole.
    fillsSeam: [
      'bool',
      (_, { multisampled, material }) => multisampled && (!isBlended(material) || material.alphaToCoverage),
    ],
    oozes: ['bool', noteOoze],
  },
  meshUniforms: frontOnMeshes,
  appliesStrength: true,
  alwaysFinite: true,
  glsl: {
    fragmentHead: [ink, shader],
    coverage: (props) => `
      ${cutAt(props, props.space, 'surface.place', '$progress * surface.aim')}
      float $rim, $heat;
      surface.coverage = dissolve($oozes ? surface.alpha : 1.0, front, cut, $edgeWidth, $strength, $invert, $rim, $heat);
      if ($invert && $fillsSeam) surface.coverage = ceil(surface.coverage);
      if ($oozes) surface.alpha = mix(surface.alpha, 1.0, $strength);
      surface.mask = cut;`,
    color: `
      surface.albedo = mix(surface.albedo, $edgeColor, $rim);
      surface.glow += $edgeColor * ($glow * $heat);`,
  },
})
