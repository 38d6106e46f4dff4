import type { TintOptions } from './definition.js'

export const tintPresets = {
  /** Animate `strength` from 1 to 0. */
  flash: { color: 'white', glow: 1 },
  hurt: { color: '#ff2a1a', blend: 'screen', glow: 0.35 },
  stone: { color: '#8b8880', blend: 'color' },
  frozen: { color: '#7fc8ff', blend: 'color', glow: 0.3 },
} satisfies Record<string, TintOptions>
