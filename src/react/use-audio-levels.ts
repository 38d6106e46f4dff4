import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useRef, useState } from 'react'
import { Meter, type AudioLevels } from '../audio/meter.js'
import { nodeOf, type AudioSource } from '../audio/source.js'

export type { AudioLevels, AudioSource }

const silence: AudioLevels = { level: 0, bass: 0, mid: 0, treble: 0, beat: 0 }
const BEFORE_OTHER_CALLBACKS = -1

/** One stable object whose levels follow a sound each frame, without a render. All are 0 while there is no source. */
export function useAudioLevels(source?: AudioSource | null): Readonly<AudioLevels> {
  const [levels] = useState(() => ({ ...silence }))
  const meter = useRef<Meter>(undefined)
  const invalidate = useThree((state) => state.invalidate)

  useEffect(() => {
    const node = source && nodeOf(source)
    if (!node) return
    meter.current = new Meter(node)
    invalidate()
    return () => {
      meter.current?.disconnect()
      meter.current = undefined
      Object.assign(levels, silence)
      invalidate()
    }
  }, [source, levels, invalidate])

  useFrame((_, delta) => {
    if (!meter.current) return
    meter.current.update(levels, Math.max(delta, 0))
    invalidate()
  }, BEFORE_OTHER_CALLBACKS)

  return levels
}
