import { Vector4, type MeshStandardMaterial } from 'three'
import shader from '../../../shaders/recolor.glsl'
import { describeLayer, param, warnOnce, type Draw, type MeshDraw, type Parameter } from '../../authoring.js'
import { alphaHides } from '../lib/alpha.js'
import { isAttributeName } from '../lib/attribute.js'
import { encode, traitsOf } from './key.js'
import { ACCOUNTS, TARGET, writeColor, writeTarget } from './stages.js'

const flagOrAttribute: Parameter<boolean | string, boolean | string> = {
  kind: 'flag or name',
  default: false,
  accepts: 'true, false, or the name of an attribute of your own, in letters and digits',
  constant: (value) => JSON.stringify(value),
  parse: (input) => (typeof input === 'boolean' || (isAttributeName(input) && input !== 'color') ? input : undefined),
}

function hasAttribute(props: { perInstance: boolean | string }, { mesh }: MeshDraw): boolean {
  if (mesh.geometry.hasAttribute(props.perInstance as string)) return true
  warnOnce(props, `perInstance is '${props.perInstance}', but the geometry has no such attribute, so \`to\` is used.`)
  return false
}

const FAINTEST = 0.1

/** The alpha below which a texel of the map is out of sight. */
const leastAlpha = (_: unknown, draw: Draw): number => (alphaHides(draw) ? FAINTEST : 0)

/** three ignores an emissiveMap's alpha, so its texels are hidden only if they are the map's too. */
function leastGlowAlpha(_: unknown, draw: Draw): number {
  const { emissiveMap, map } = draw.material as MeshStandardMaterial
  return emissiveMap?.source === map?.source ? leastAlpha(_, draw) : 0
}

const vector = new Vector4()

/** The glow is keyed at an intensity of 1. This is the material's emissive colour at that, and in w its real intensity. */
function emissiveOf(_: unknown, { material }: Draw): Vector4 {
  const { emissive, emissiveIntensity } = material as MeshStandardMaterial
  const { x, y, z } = vector.set(emissive.r, emissive.g, emissive.b, 0).multiplyScalar(emissiveIntensity)
  const intensity = Math.max(x, y, z, 1e-6)
  return vector.divideScalar(intensity).setW(intensity)
}

/** Swaps a key colour, with its shading, for another. After Godotneers. */
export const recolor = describeLayer({
  name: 'Recolor',
  parameters: {
    /** `'unmix'` also cleans blended edges, JPEGs and mips. `'exact'`, the original, takes only pure green. */
    mode: param.mode('unmix', 'exact'),
    /** The key: the colour in the art that is replaced, with all its shades. */
    from: param.color('#00ff00'),
    /** What the key becomes. */
    to: param.color('#d92b3a'),
    /** How far a texel may stray from a shade of the key and still count as it. */
    tolerance: param.number(0.3, 0, 1),
    /** Recolours where its red channel is bright, in place of a key. */
    maskMap: param.texture(),
    /** `true` takes `to` from each instance's colour, which then no longer tints. A name takes it from that attribute. */
    perInstance: flagOrAttribute,
  },
  presets: {
    /** Godotneers' exact match of pure green. It leaves a fringe wherever the green is blended. */
    original: { mode: 'exact' },
  },
  panel: {
    main: ['from', 'to', 'tolerance', 'mode'],
    showIf: {
      mode: ({ maskMap }) => !maskMap,
      from: ({ maskMap, mode }) => !maskMap && mode === 'unmix',
      tolerance: ({ maskMap, mode }) => !maskMap && mode === 'unmix',
    },
  },
  uniforms: {
    key: ['vec3', ({ from }) => encode(from)],
    paint: ['vec3', ({ to }) => encode(to)],
    traits: ['vec3', traitsOf],
    leastAlpha: ['float', leastAlpha],
    leastGlowAlpha: ['float', leastGlowAlpha],
    emissive: ['vec4', emissiveOf],
  },
  meshUniforms: { hasAttribute: ['bool', hasAttribute] },
  appliesStrength: true,
  alwaysFinite: true,
  glsl: {
    vertexHead: ({ perInstance }) => [
      typeof perInstance === 'string' ? `attribute vec4 ${perInstance};` : '',
      perInstance ? TARGET : '',
    ],
    varyings: writeTarget,
    fragmentHead: ({ perInstance }) => [perInstance ? TARGET : '', ACCOUNTS, shader],
    color: writeColor,
  },
})
