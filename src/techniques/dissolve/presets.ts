import type { DissolveEffectOptions } from './effect-parameters.js'
import type { DissolveOptions } from './parameters.js'

export const dissolvePresets = {
  /** Slow, fat blobs, for a map with a wide soft edge. */
  ooze: { cells: 48, speed: 0.8 },
  /** A quick wriggle that keeps a soft shape whole. */
  highlight: { space: 'screen', cells: 56, amount: 0.6, speed: 2 },
  /** Burns upwards behind a glowing edge. */
  burn: { shape: 'wipe', direction: [0, 1, 0], space: 'object', cells: 18, spread: 0.3, edgeWidth: 0.16, glow: 6 },
  /** A whole model burns away from its feet up, at any size. */
  cinders: { shape: 'wipe', direction: [0, 1, 0], space: 'model', cells: 30, spread: 0.3, edgeWidth: 0.2, glow: 5 },
  /** A whole model is beamed away from its head down, behind a fine, cold front. */
  teleport: {
    shape: 'wipe',
    direction: [0, -1, 0],
    space: 'model',
    cells: 70,
    spread: 0.2,
    edgeWidth: 0.45,
    edgeColor: '#1ab8ff',
    glow: 4,
    speed: 3,
  },
} satisfies Record<string, DissolveOptions>

export const dissolveEffectPresets = {
  iris: { shape: 'radial', spread: 0.2, cells: 48 },
  wipe: { shape: 'wipe', direction: [1, -0.25, 0], spread: 0.35, cells: 48 },
} satisfies Record<string, DissolveEffectOptions>
