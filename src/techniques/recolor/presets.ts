import type { RecolorOptions } from './parameters.js'

export const recolorPresets = {
  /** Godotneers' exact match of pure green. It leaves a fringe wherever the green is blended. */
  original: { mode: 'exact' },
} satisfies Record<string, RecolorOptions>
