import { addAfterEffect } from '@react-three/fiber'
import { useEffect, useRef, type ReactNode, type RefObject } from 'react'
import type { AnimationClip } from 'three'
import { rounded } from './files/subject.js'
import type { Clip } from './look/look.js'

interface ClipBarProps {
  clips: AnimationClip[]
  clip: Clip | null
  playhead: RefObject<number>
  onChange: (clip: Clip | null, kind?: string) => void
}

export function ClipBar({ clips, clip, playhead, onChange }: ClipBarProps): ReactNode {
  const slider = useRef<HTMLInputElement>(null)
  const place = clips.findIndex(({ name }) => name === clip?.name)
  const { name, duration } = clips[place] ?? {}
  const isPlaying = place >= 0 && clip!.time === undefined
  useEffect(
    () => addAfterEffect(() => void (slider.current && (slider.current.value = `${playhead.current}`))),
    [playhead],
  )

  return (
    <nav aria-label="Animation" className="playground-clips">
      <select
        aria-label="Clip"
        value={place}
        onChange={({ target }) => {
          playhead.current = 0
          onChange(+target.value < 0 ? null : { name: clips[+target.value].name })
        }}
      >
        <option value={-1}>Rest pose</option>
        {clips.map((each, index) => (
          <option key={index} value={index}>
            {each.name}
          </option>
        ))}
      </select>
      <button
        disabled={place < 0}
        onClick={() => onChange(isPlaying ? { name, time: rounded(playhead.current) } : { name })}
      >
        {isPlaying ? 'Pause' : 'Play'}
      </button>
      <input
        ref={slider}
        type="range"
        aria-label="Time"
        disabled={place < 0}
        max={duration}
        step={0.01}
        defaultValue={0}
        onInput={({ currentTarget: { value } }) => onChange({ name, time: (playhead.current = +value) }, 'scrub')}
      />
    </nav>
  )
}
