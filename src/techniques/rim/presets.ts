import type { RimOptions } from './definition.js'

export const rimPresets = {
  /** A crisp, warm edge where the lamps shine. It suits Toon. */
  sunlit: { color: '#ffd9a0', width: 0.5, softness: 0, lightSide: 1 },
  moonlit: { color: '#6f9cf0', width: 0.55, softness: 0.4, lightSide: 0.5 },
  velvet: { color: '#c98aa8', width: 0.85, softness: 1 },
  /** For Bloom. */
  neon: { color: '#18c8ff', width: 0.45, softness: 0.7, glow: 3 },
} satisfies Record<string, RimOptions>
