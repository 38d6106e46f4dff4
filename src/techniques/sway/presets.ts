import type { SwayOptions } from './parameters.js'

// `grass` and `tree` leave the direction, speed and gusts to a <Wind>.
export const swayPresets = {
  /** Godotneers' shear: 100 pixels on a sprite of 256. */
  original: { mode: 'shear', root: 0, amplitude: 0.39, speed: 0.5, wavelength: 0, gust: 0, flutter: 0 },
  grass: { amplitude: 0.22, flutter: 0.55 },
  kelp: { amplitude: 0.7, stiffness: 2.2, wavelength: 9, gust: 0.1, flutter: 0.45, speed: 0.6 },
  tree: { amplitude: 0.18, stiffness: 2.6, wavelength: 12, flutter: 0.25 },
} satisfies Record<string, SwayOptions>
