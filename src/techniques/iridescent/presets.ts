import type { IridescentOptions } from './parameters.js'

export const iridescentPresets = {
  /** The formula of Phish Chiang's article. It changes as the mesh turns in the world. */
  original: { normalMode: 'multiply', projection: 'uv', scaleSize: 0.25, bands: 2, rim: 0, glow: 1 },
  fishScale: {
    colors: ['#16407c', '#3fa9d6', '#d8f6f2', '#ffd9c2', '#e88ac0', '#6a5ad0'],
    rim: 0.2,
    relief: 0.7,
    phase: 0.08,
    scaleSize: 0.8,
    speed: 0.12,
  },
  /** Best with a `metalness` of about 0.5. */
  beetle: {
    colors: ['#0fd06a', '#067a6a', '#1a2a9c', '#7a1fa0', '#e08a1a', '#b8e030'],
    normalMode: 'perturb',
    scaleSize: 0.3,
    relief: 0.25,
    power: 0.8,
    glow: 0.3,
    phase: 0.85,
    speed: 0,
  },
  pearl: {
    colors: ['#fff6ee', '#ffc2dc', '#c4b8ff', '#a5eef0', '#e6ffd6'],
    bands: 1.8,
    power: 0.65,
    relief: 0,
    rim: 0,
    glow: 0.25,
    speed: 0.05,
  },
  oilSlick: {
    colors: ['#07060f', '#5a1a9c', '#0a78c8', '#12b886', '#e0b020', '#c01f6a'],
    bands: 1.8,
    power: 0.7,
    relief: 0,
    rim: 0.4,
    speed: 0.1,
  },
  /** Scales that glint gold and deepen to red, on a whole model of any size. */
  dragon: {
    colors: ['#fff0b0', '#ffb02e', '#f0541e', '#c01a2c', '#7a1440', '#d8521c'],
    normalMode: 'perturb',
    space: 'model',
    scaleSize: 0.28,
    bands: 0.72,
    power: 0.58,
    relief: 0.6,
    glow: 0.15,
    rim: 0,
    speed: 0,
  },
} satisfies Record<string, IridescentOptions>
