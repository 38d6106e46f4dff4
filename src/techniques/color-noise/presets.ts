import type { ColorNoiseOptions } from './parameters.js'

export const colorNoisePresets = {
  foliage: { space: 'world', cells: 1.2, hue: 0.35, value: 0.35 },
  plaster: { space: 'world', cells: 2.5, hue: 0.2, value: 0.12 },
  /** Brushed by hand, on a whole model of any size. */
  painted: { space: 'model', cells: 32, hue: 0.06, value: 0.22 },
} satisfies Record<string, ColorNoiseOptions>
