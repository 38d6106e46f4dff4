import type { BreatheOptions } from './parameters.js'

export const breathePresets = {
  text: { source: 'alpha', cellSize: 1.4, amount: 0.3, threshold: 0.35, speed: 2 },
  map: { source: 'color', cellSize: 2, amount: 0.35, threshold: 0.42, speed: 1.5 },
} satisfies Record<string, BreatheOptions>
