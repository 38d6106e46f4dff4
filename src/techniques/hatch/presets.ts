import type { HatchOptions } from './definition.js'

export const hatchPresets = {
  /** Pen and ink on cream paper. */
  etching: { pattern: 'cross', ink: '#2a1a12', paper: '#f4ead2', cells: 130, sketch: 0.8 },
  /** A banknote's ruled lines, which swell in the shade. */
  engraving: { ink: '#10302b', paper: '#eef0dc', cells: 130, sketch: 0, angle: 0.3, exposure: 0.7 },
  /** Black screentone on white. */
  manga: { pattern: 'dots', ink: '#0c0c10', paper: '#ffffff', cells: 130, exposure: 1.3 },
  /** Flat colours under coarse dots. */
  comic: { pattern: 'dots', ink: '#2b1f5c', paper: '#fff6e0', wash: 1, cells: 80 },
  /** A naturalist's plate: stipple, tinted by hand. */
  stipple: { pattern: 'stipple', ink: '#1d1712', paper: '#f7f0df', wash: 0.55 },
} satisfies Record<string, HatchOptions>
