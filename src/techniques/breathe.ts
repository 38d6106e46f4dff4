import { MathUtils, Vector4 } from 'three'
import shader from '../../shaders/breathe.glsl'
import ink from '../../shaders/lib/ink.glsl'
import { describeLayer, param, type MeshDraw } from '../authoring.js'
import { alphaHides, alphaMode, oozes } from './lib/alpha.js'
import { bounded } from './lib/bounded.js'
import { DRIFT_PERIOD, driftAt } from './lib/noise/drift.js'
import { noiseTile } from './lib/noise/tile.js'

const corners = new Vector4()

const UV_NAMES = ['uv', 'uv1', 'uv2', 'uv3']

/** The part of an atlas that a map's transform picks, as its two corners. For any other map, an empty one. */
function windowOf(_: unknown, { material: { map }, mesh }: MeshDraw): Vector4 {
  const { 0: width, 1: shearY, 3: shearX, 4: height, 6: x, 7: y } = map!.matrix.elements
  // UVs that are stored as integers need the transform to unpack them, so there it picks nothing.
  const { array, normalized } = mesh.geometry.attributes[UV_NAMES[map!.channel]] ?? {}
  const packed = array ? !(array instanceof Float32Array) : normalized
  if (packed || shearX || shearY || Math.abs(width * height) >= 1) return corners.set(1, 1, 0, 0)
  return corners.set(Math.min(x, x + width), Math.min(y, y + height), Math.max(x, x + width), Math.max(y, y + height))
}

/** Gives a magnified map crisp, living edges in place of blur. After Greg Lobanov. */
export const breathe = describeLayer({
  name: 'Breathe',
  parameters: {
    /** `'color'` sharpens the edges between colours, and alpha too. `'alpha'` is cheaper, for text and icons. */
    source: param.mode('color', 'alpha'),
    /** The size of a noise cell, in the map's texels. */
    cellSize: param.number(2, 0.5, 8),
    /** How far edges wander. Near 1, letters shred. */
    amount: param.number(0.3, 0, 1),
    /** Where an edge is cut. Lower makes dark or opaque strokes bolder. */
    threshold: param.number(0.45, 0, 1),
    /** `'ooze'` cuts the map's alpha, and `'keep'` leaves it as it is. `'auto'` keeps a glTF's, and cuts any other. */
    alpha: alphaMode,
  },
  period: DRIFT_PERIOD,
  presets: {
    text: { source: 'alpha', cellSize: 1.4, amount: 0.3, threshold: 0.38, speed: 2 },
    map: { source: 'color', cellSize: 2.5, amount: 0.4, threshold: 0.46, speed: 1.5 },
  },
  lacks: ({ map }) => (map ? undefined : 'map'),
  isAnimated: ({ amount }) => amount !== 0,
  uniforms: {
    tile: ['sampler2D', () => noiseTile()],
    drift: ['vec4', driftAt],
    leastAlpha: ['float', (_, draw) => (alphaHides(draw) ? 0 : 1)],
    ooze: ['float', (props, draw) => (oozes(props, draw) ? MathUtils.clamp(props.strength, 0, 1) : 0)],
    cellSize: bounded('cellSize', 1e-3, Infinity),
  },
  meshUniforms: { window: ['vec4', windowOf] },
  appliesStrength: true,
  alwaysFinite: true,
  glsl: {
    fragmentHead: [ink, shader],
    // Alpha that oozes becomes coverage, so that it cuts an opaque material too.
    map: `
      vec4 crisp = breathe(map, vMapUv, surface.texel, $window, $leastAlpha, $source, $tile, $drift, $cellSize,
        $amount, $threshold, $view == 1, surface.mask);
      float ooze = $ooze * surface.aim;
      surface.coverage = mix(1.0, crisp.a, ooze);
      surface.texel = mix(surface.texel, vec4(crisp.rgb, 1.0), vec4(vec3(surface.share), ooze));`,
  },
})
