import type { Texture } from 'three'
import { marbleTexture } from '../studio/marble.js'
import { vase } from '../studio/profiles.js'

const colors = ['#0a0c14', '#161b28', '#2e3646', '#4c5868', '#66748a', '#8c9ab0']

/** Marbled slate grey, whose middle tones are there for Rennet to curdle. */
export const createSilk = (): Texture => marbleTexture(vase, { seed: 8, colors, frequency: 2, warp: 0.9 }, 512)
