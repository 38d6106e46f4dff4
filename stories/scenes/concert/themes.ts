import { useFrame } from '@react-three/fiber'
import { useState } from 'react'
import { Color, MathUtils } from 'three'

/** Each theme is a skin, and the colours of the haze and the lamps that go with it. */
export const themes = {
  Iridescent: { haze: '#4a1a9c', lamp: '#ff8fb8' },
  Rennet: { haze: '#06348c', lamp: '#4fe0ff' },
  Dissolve: { haze: '#7a1018', lamp: '#ffa850' },
}

export type Theme = keyof typeof themes
export type Fade = Record<Theme, number>

export const themeNames = Object.keys(themes) as Theme[]

const FADE_RATE = 2.5
/** Frame priorities: the shares, then the colours, then all that reads them. */
const [FIRST, SECOND] = [-2, -1]

/** One stable object with each theme's share. They ease towards the chosen one, and always add up to 1. */
export function useFade(theme: Theme): Readonly<Fade> {
  const [fade] = useState<Fade>(() => ({ Iridescent: 0, Rennet: 0, Dissolve: 0, [theme]: 1 }))
  useFrame((_, delta) => {
    for (const name of themeNames) fade[name] = MathUtils.damp(fade[name], Number(name === theme), FADE_RATE, delta)
  }, FIRST)
  return fade
}

export type Glow = Record<'haze' | 'lamp', Color>

const share = new Color()

/** One stable object with the hall's colours, blended as the themes are. */
export function useGlow(fade: Fade): Glow {
  const [glow] = useState<Glow>(() => ({ haze: new Color(), lamp: new Color() }))
  useFrame(() => {
    for (const part of ['haze', 'lamp'] as const) {
      glow[part].setScalar(0)
      for (const name of themeNames) glow[part].add(share.set(themes[name][part]).multiplyScalar(fade[name]))
    }
  }, SECOND)
  return glow
}
