import type { PointillismOptions } from './parameters.js'

export const pointillismPresets = {
  /** The published seven taps and mask. It ghosts near things too. */
  original: {
    mode: 'dilate',
    strokeSize: 3.5,
    near: 0,
    depthMaskBase: 0.05,
    depthMaskIntensity: 0.3,
    aspectCorrect: false,
    protectEdges: false,
  },
  skyward: { strokeSize: 4.5, angle: 0, elongation: 1.5, colorJitter: 0.04, depthMaskBase: 0.04, sky: 0.7 },
  seurat: { strokeSize: 2.6, elongation: 1, colorJitter: 0.26 },
  impasto: { strokeSize: 10, angle: 0.6, elongation: 2.4, colorJitter: 0.2 },
} satisfies Record<string, PointillismOptions>
