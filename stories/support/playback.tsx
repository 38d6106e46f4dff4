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
    const stopListening = store.subscribeToEditStart(path, () => setPlaying(false))
    const stopWatching = store.useStore.subscribe(() => {
      const { value, fromPanel } = read()
      if (fromPanel && value !== before) setPlaying(false)
      before = value
    })
    return () => (stopListening(), stopWatching())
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
  /** The control that follows. Unset: the first one called `progress`. */
  path?: string
  /** For the way there and back. */
  seconds: number
}

const LONGEST_STEP = 1 / 15

/** Moving the control renders the story, so it follows only this often. */
const SECONDS_TO_FOLLOW = 0.15

/** Runs `progress` to 1 and back to 0, over and over, and the story's `progress` control with it. Goes inside the `Stage`. */
export function PingPong({ target, from = 0, path, seconds }: PingPongProps): null {
  const store = useStoryStore()
  const angle = useRef(Math.acos(1 - 2 * Math.min(Math.max(from, 0), 1)))
  const waited = useRef(0)
  useFrame((_, delta) => {
    angle.current += (2 * Math.PI * Math.min(delta, LONGEST_STEP)) / seconds
    const progress = (1 - Math.cos(angle.current)) / 2
    if (target.current) Object.assign(target.current, { progress })
    if ((waited.current += delta) < SECONDS_TO_FOLLOW) return
    waited.current = 0
    const control = path ?? Object.keys(store.getData()).find((each) => each.endsWith('.progress'))!
    store.setValueAtPath(control, +progress.toFixed(2), false)
  })
  return null
}
