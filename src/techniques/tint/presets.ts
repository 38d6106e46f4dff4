import type { TintOptions } from './definition.js'

export const tintPresets = {
  /** Animate `strength` from 1 to 0. */
  flash: { color: 'white', glow: 1 },
  hurt: { color: '#ff2a1a', glow: 0.25 },
  /** It keeps the lights and darks of the texture, and so a painted face. */
  stone: { color: '#8b8880', blend: 'color' },
  frozen: { color: '#8fd4ff', glow: 0.25, strength: 0.85 },
} satisfies Record<string, TintOptions>
