import { useEffect, useRef, useState } from 'react'
import type { Sound } from './sources.js'

export interface Player {
  sound?: Sound
  error?: string
  /** Replaces the sound once the new one is ready, or with silence. If it fails, the old one plays on. */
  play: (opening?: Promise<Sound>) => Promise<void>
}

/** One sound at a time, which ends with the component. */
export function useSound(): Player {
  const [sound, setSound] = useState<Sound>()
  const [error, setError] = useState<string>()
  const deck = useRef<{ requests: number; playing?: Sound }>({ requests: 0 }).current

  useEffect(
    () => () => {
      deck.requests++
      deck.playing?.stop()
      deck.playing = undefined
    },
    [deck],
  )

  async function play(opening?: Promise<Sound>): Promise<void> {
    const request = ++deck.requests
    setError(undefined)
    try {
      const next = await opening
      // A permission prompt can be answered long after the user has moved on.
      if (request !== deck.requests) return next?.stop()
      deck.playing?.stop()
      deck.playing = next
      setSound(next)
    } catch (problem) {
      if (request === deck.requests) setError((problem as Error).message)
    }
  }

  return { sound, error, play }
}
