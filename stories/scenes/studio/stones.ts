import type { Texture } from 'three'
import { marbleTexture, type Marble } from './marble.js'
import { orb } from './profiles.js'

const stones = {
  dark: { seed: 1, colors: ['#07080c', '#14171f', '#262b36', '#3c4350', '#6f7580', '#b9b6ad'] },
  bright: { seed: 2, colors: ['#77736f', '#bab4aa', '#d6d0c4', '#e2ddd2', '#efebe2', '#fffdf8'] },
  saturated: { seed: 3, colors: ['#2c0730', '#7a0e46', '#a8163f', '#c22a3c', '#e5602c', '#ffc45a'] },
  slate: { seed: 5, colors: ['#10141b', '#2e3844', '#4c5865', '#66717b', '#8d9599', '#d9d8d0'] },
} satisfies Record<string, Marble>

const made = new Map<string, Texture>()

/** A marbled texture for an `Orb`, made on first use. */
export function stone(name: keyof typeof stones): Texture {
  if (!made.has(name)) made.set(name, marbleTexture(orb, stones[name]))
  return made.get(name)!
}
