import type { ToonOptions } from './definition.js'

export const toonPresets = {
  /** One warm shadow and a hard glint. */
  anime: { steps: 2, threshold: 0.3, shadowColor: '#8a5578', specular: 0.5, specularSize: 0.16 },
  /** Wide, deep shade. */
  comic: { steps: 2, threshold: 0.5, shadowColor: '#10102e', specular: 1, specularSize: 0.24 },
  /** Matte, with a soft edge. */
  gouache: { steps: 3, softness: 0.3, threshold: 0.2, shadowColor: '#48708c', specular: 0, gradient: 0.6 },
  poster: { steps: 5, threshold: 0.1, shadowColor: '#5c2470', specular: 0 },
} satisfies Record<string, ToonOptions>
