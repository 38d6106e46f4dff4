import { describeLayer, param, type Parameter } from '../authoring.js'

/** Setting or unsetting it selects another program, so that a tint without a finish pays for none. */
const finish = (value: number): Parameter<number, number | undefined> => ({
  ...param.optional(param.number(value, 0, 1)),
  constant: (given) => String(given !== undefined),
})

/** Lays one colour over a surface, lit or glowing. */
export const tint = describeLayer({
  name: 'Tint',
  parameters: {
    /** The colour that it lays on. */
    color: param.color('white'),
    /** The share of the colour that is emitted instead of lit. 1 is flat and unlit, and more blooms. */
    glow: param.number(0, 0, 4),
    /** From 0 for a mirror to 1 for matte. Unset: the material's. */
    roughness: finish(0.5),
    /** 1 is metal. Unset: the material's. */
    metalness: finish(1),
    /** Takes out the normal map and the bump map. */
    flatten: param.flag(false),
  },
  presets: {
    /** Animate `strength` from 1 to 0. */
    flash: { color: 'white', glow: 1 },
    hurt: { color: '#ff2a1a', glow: 0.25 },
    /** It keeps the lights and darks of the texture, and so a painted face. */
    stone: { color: '#8b8880', blend: 'color' },
    frozen: { color: '#8fd4ff', glow: 0.25, strength: 0.85 },
    /** It needs an environment to mirror. */
    chrome: { color: '#f2f4f8', roughness: 0.05, metalness: 1, flatten: true },
  },
  // Glow up to 1 takes the place of lighting, and the rest is added.
  uniforms: {
    unlit: ['float', ({ glow }) => Math.min(Math.max(glow, 0), 1)],
    excess: ['float', ({ glow }) => Math.max(glow - 1, 0)],
  },
  alwaysFinite: true,
  glsl: {
    normal: ({ flatten }) => (flatten ? 'surface.worldNormal = surface.geometryNormal;' : ''),
    color: ({ roughness, metalness }) => `
      surface.glow = ($blend == 0 ? vec3(0.0) : surface.glow) + $blendOver(surface.albedo, $color) * $excess;
      surface.unlit = $unlit;
      surface.albedo = $color;
      ${roughness === undefined ? '' : 'surface.roughness = $roughness;'}
      ${metalness === undefined ? '' : 'surface.metalness = $metalness;'}`,
  },
})
