import type { BreatheOptions } from './parameters.js'

export const breathePresets = {
  text: { source: 'alpha', cellSize: 1.4, amount: 0.3, threshold: 0.38, speed: 2 },
  map: { source: 'color', cellSize: 2.5, amount: 0.4, threshold: 0.46, speed: 1.5 },
} satisfies Record<string, BreatheOptions>
