import { useRef, type ReactNode } from 'react'
import { Message } from '../../support/overlays.js'
import './desk.css'
import { openFile, openLoop, openMicrophone } from './sound/sources.js'
import type { Player } from './sound/useSound.js'
import { themeNames, type Theme } from './themes.js'

interface DeskProps {
  player: Player
  theme: Theme
  onTheme: (theme: Theme) => void
}

/** The buttons that choose the sound and the theme. Goes beside the `Stage`. */
export function Desk({ player: { sound, error, play }, theme, onTheme }: DeskProps): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  return (
    <>
      <Message>{error}</Message>
      <div className="concert-desk">
        <div role="group" aria-label="Sound">
          <button aria-pressed={sound?.kind === 'loop'} onClick={() => play(openLoop())}>
            Play the loop
          </button>
          <button aria-pressed={sound?.kind === 'file'} onClick={() => input.current?.click()}>
            Your file
          </button>
          <button aria-pressed={sound?.kind === 'microphone'} onClick={() => play(openMicrophone())}>
            Microphone
          </button>
          <button disabled={!sound} onClick={() => play()}>
            Stop
          </button>
        </div>
        <div role="group" aria-label="Theme">
          {themeNames.map((name) => (
            <button key={name} aria-pressed={name === theme} onClick={() => onTheme(name)}>
              {name}
            </button>
          ))}
        </div>
      </div>
      <input
        ref={input}
        type="file"
        accept="audio/*"
        hidden
        onChange={({ target }) => {
          for (const file of target.files ?? []) void play(openFile(file))
          target.value = ''
        }}
      />
    </>
  )
}
