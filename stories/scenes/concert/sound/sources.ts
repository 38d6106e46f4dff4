import type { AudioSource } from 'rennet'
import { recordLoop } from './loop.js'
import { playTape } from './tape.js'

export interface Sound {
  kind: 'loop' | 'file' | 'microphone'
  source: AudioSource
  stop: () => void
}

/** Gives a sound a context of its own: closing it leaves nothing running, not even a reverb's tail. */
async function perform(kind: Sound['kind'], build: (context: AudioContext) => Promise<AudioNode>): Promise<Sound> {
  // Made before any `await`, while the click still counts as permission to play.
  const context = new AudioContext()
  const stop = (): void => void context.close()
  try {
    const source = await build(context)
    source.connect(context.destination)
    return { kind, source, stop }
  } catch (problem) {
    stop()
    throw problem
  }
}

let recording: Promise<AudioBuffer> | undefined

export const openLoop = (): Promise<Sound> =>
  perform('loop', async (context) => playTape(context, await (recording ??= recordLoop())))

export const openFile = (file: File): Promise<Sound> =>
  perform('file', async (context) => {
    try {
      const buffer = await context.decodeAudioData(await file.arrayBuffer())
      const player = new AudioBufferSourceNode(context, { buffer, loop: true })
      player.start()
      return player
    } catch (cause) {
      throw new Error(`“${file.name}” couldn’t be decoded as sound. Try an MP3, WAV or FLAC file.`, { cause })
    }
  })

const microphoneProblems: Record<string, string> = {
  NotAllowedError: 'The microphone was refused. Allow it in the browser’s settings for this site, then try again.',
  NotFoundError: 'No microphone was found. Plug one in, then try again.',
}

export async function openMicrophone(): Promise<Sound> {
  if (!navigator.mediaDevices) throw new Error('The microphone works only on https pages and on localhost.')
  // What cleans up speech would remove music.
  const audio = { echoCancellation: false, noiseSuppression: false }
  const source = await navigator.mediaDevices.getUserMedia({ audio }).catch((cause: Error) => {
    throw new Error(microphoneProblems[cause.name] ?? `The microphone couldn’t be opened: ${cause.message}`, { cause })
  })
  return { kind: 'microphone', source, stop: () => source.getTracks().forEach((track) => track.stop()) }
}
