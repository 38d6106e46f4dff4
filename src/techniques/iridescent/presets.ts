import type { IridescentOptions } from './parameters.js'

export const iridescentPresets = {
  /** The formula of Phish Chiang's article. It changes as the mesh turns in the world. */
  original: { normalMode: 'multiply', projection: 'uv', scaleSize: 0.25, bands: 2, rim: 0, glow: 1 },
  fishScale: {
    colors: ['#0a2c5c', '#0e8fb8', '#7ff0e0', '#f4f1d0', '#ff8f6b', '#5a3fb0'],
    scaleSize: 0.55,
    speed: 0.12,
  },
  beetle: {
    colors: ['#04361f', '#14b85a', '#d8d030', '#b8500f', '#2a1470'],
    normalMode: 'perturb',
    scaleSize: 0.22,
    relief: 0.35,
    rim: 0.3,
    glow: 0.3,
    phase: 0.15,
    speed: 0,
  },
  pearl: {
    colors: ['#fff4ea', '#ffc9dd', '#cfc4ff', '#b5f0ea', '#fff0bd'],
    bands: 1.6,
    relief: 0,
    rim: 0.1,
    glow: 0.3,
    speed: 0.05,
  },
  oilSlick: {
    colors: ['#07060f', '#5a1a9c', '#0a78c8', '#12b886', '#e0b020', '#c01f6a'],
    bands: 2.5,
    power: 0.8,
    relief: 0,
    rim: 0.65,
    speed: 0.1,
  },
} satisfies Record<string, IridescentOptions>
