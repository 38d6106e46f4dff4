import type { HatchOptions } from './definition.js'

export const hatchPresets = {
  /** Pen and ink on cream paper. */
  etching: { pattern: 'cross', ink: '#2a1a12', paper: '#f4ead2', cells: 150, exposure: 0.65 },
  /** A banknote's ruled lines, which swell in the shade. */
  engraving: { ink: '#10302b', paper: '#eef0dc', sketch: 0, angle: 0.3, exposure: 0.7 },
  /** Black screentone on white. */
  manga: { pattern: 'dots', ink: '#0c0c10', paper: '#ffffff', exposure: 0.75 },
  /** Flat colours under coarse dots. */
  comic: { pattern: 'dots', ink: '#2b1f5c', paper: '#fff6e0', wash: 1, cells: 100 },
  /** A naturalist's plate: stipple, with a pale tint. */
  stipple: { pattern: 'stipple', ink: '#1d1712', paper: '#f7f0df', wash: 0.55, cells: 150 },
} satisfies Record<string, HatchOptions>
