import type { RennetEffectOptions } from './effect-parameters.js'
import type { RennetOptions } from './parameters.js'

const original = {
  top: 'rgb(10%, 50%, 80%)',
  bottom: 'rgb(90%, 50%, 20%)',
  colFlip: 0.5,
  minDist: 0.2,
  scale: 5,
  mixy: 0.5,
  clamp: false,
  softness: 0,
} satisfies RennetOptions

export const rennetPresets = {
  /** The formula and values that Zoë Sparks published. It blows out on purpose. */
  original,
  bioluminescent: {
    top: '#00ffd5',
    bottom: '#0050ff',
    minDist: 0.09,
    scale: 0.12,
    mixy: 0.98,
    softness: 0.3,
    glow: 2,
    pulse: 0.25,
    speed: 0.25,
  },
  oxide: { top: '#2fb5a0', bottom: '#a04a18', minDist: 0.2, scale: 0.2, mixy: 0.85 },
  veins: { top: '#ffb020', bottom: '#ff3010', minDist: 0.025, scale: 0.3, mixy: 1, glow: 2 },
  acid: { minDist: 0.1, scale: 5, mixy: 0.8 },
} satisfies Record<string, RennetOptions>

/** Lit colour strays further from grey than albedo does from its own centre, so these reach wider. */
export const rennetEffectPresets = {
  /** The formula and values that Zoë Sparks published. It blows out on purpose. */
  original,
  duotone: { top: '#ffb36b', bottom: '#143a8c', minDist: 0.6, scale: 0.2, mixy: 0.95, softness: 0.5 },
  neon: { top: '#19ffd1', bottom: '#ff2fa0', minDist: 0.3, scale: 0.15, mixy: 1, softness: 0.4, glow: 1.5 },
} satisfies Record<string, RennetEffectOptions>
