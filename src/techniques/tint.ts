import { describeLayer, param } from '../authoring.js'

/** Lays one colour over a surface, lit or glowing. */
export const tint = describeLayer({
  name: 'Tint',
  parameters: {
    /** The colour that it lays on. */
    color: param.color('white'),
    /** The share of the colour that is emitted instead of lit. 1 is flat and unlit, and more blooms. */
    glow: param.number(0, 0, 4),
  },
  presets: {
    /** Animate `strength` from 1 to 0. */
    flash: { color: 'white', glow: 1 },
    hurt: { color: '#ff2a1a', glow: 0.25 },
    /** It keeps the lights and darks of the texture, and so a painted face. */
    stone: { color: '#8b8880', blend: 'color' },
    frozen: { color: '#8fd4ff', glow: 0.25, strength: 0.85 },
  },
  // Glow up to 1 takes the place of lighting, and the rest is added.
  uniforms: {
    unlit: ['float', ({ glow }) => Math.min(Math.max(glow, 0), 1)],
    excess: ['float', ({ glow }) => Math.max(glow - 1, 0)],
  },
  alwaysFinite: true,
  glsl: {
    color: `
      surface.glow = ($blend == 0 ? vec3(0.0) : surface.glow) + $blendOver(surface.albedo, $color) * $excess;
      surface.unlit = $unlit;
      surface.albedo = $color;`,
  },
})
