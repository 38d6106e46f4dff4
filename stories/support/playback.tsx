import { useFrame } from '@react-three/fiber'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { useStoryStore } from './StoryFrame.js'

export interface Playback {
  playing: boolean
  play: () => void
}

/** Plays until the user moves the control at `path`, such as `'DissolveLayer.progress'`. */
export function usePlayback(path: string): Playback {
  const store = useStoryStore()
  const [playing, setPlaying] = useState(true)
  useEffect(() => {
    const read = (): { value?: unknown; fromPanel?: boolean } => store.getInput(path) ?? {}
    let before = read().value
    return store.useStore.subscribe(() => {
      const { value, fromPanel } = read()
      if (fromPanel && value !== before) setPlaying(false)
      before = value
    })
  }, [store, path])
  return { playing, play: () => setPlaying(true) }
}

/** The end of a caption: how to take over, or a button to hand back. */
export function PlaybackHint({ playing, play }: Playback): ReactNode {
  return playing ? 'Drag progress to take over.' : <button onClick={play}>Play</button>
}

interface PingPongProps {
  /** Holds anything with a `progress`. */
  target: { current: { progress: number } | null }
  /** The control's value, where the motion starts. */
  from?: number
  /** For the way there and back. */
  seconds: number
}

const LONGEST_STEP = 1 / 15

/** Runs `progress` to 1 and back to 0, over and over, without a render. Goes inside the `Stage`. */
export function PingPong({ target, from = 0, seconds }: PingPongProps): null {
  const angle = useRef(0)
  useEffect(() => {
    angle.current = Math.acos(1 - 2 * Math.min(Math.max(from, 0), 1))
  }, [from])
  useFrame((_, delta) => {
    angle.current += (2 * Math.PI * Math.min(delta, LONGEST_STEP)) / seconds
    if (target.current) Object.assign(target.current, { progress: (1 - Math.cos(angle.current)) / 2 })
  })
  return null
}
