import { createRandom } from '../../../../src/techniques/lib/random.js'

const SILENT = 1e-4

const hertz = (midiNote: number): number => 440 * 2 ** ((midiNote - 69) / 12)

/** Seeded stereo noise, scaled by `shape`, which goes from 0 to 1 over its length. */
export function createNoise(
  sampleRate: number,
  seconds: number,
  shape: (along: number) => number = () => 1,
): AudioBuffer {
  const random = createRandom(4)
  const length = Math.round(seconds * sampleRate)
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 })
  for (const samples of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
    for (let index = 0; index < length; index++) samples[index] = (2 * random() - 1) * shape(index / length)
  }
  return buffer
}

/** A drum machine and two synthesisers. Times are in seconds, and notes are MIDI numbers. */
export class Instruments {
  readonly #context: BaseAudioContext
  readonly #noise: AudioBuffer

  constructor(context: BaseAudioContext) {
    this.#context = context
    this.#noise = createNoise(context.sampleRate, 0.5)
  }

  kick(time: number): void {
    const skin = new OscillatorNode(this.#context)
    skin.frequency.setValueAtTime(170, time).exponentialRampToValueAtTime(48, time + 0.09)
    this.#strike(skin, { time, gain: 1, seconds: 0.7 }, { frequency: 900 })
  }

  clap(time: number): void {
    const filter = { type: 'bandpass', frequency: 1700 } as const
    for (const late of [0, 0.014]) this.#strike(this.#hiss(), { time: time + late, gain: 0.45, seconds: 0.4 }, filter)
  }

  hat(time: number, open: boolean): void {
    const envelope = { time, gain: open ? 0.16 : 0.08, seconds: open ? 0.35 : 0.1 }
    this.#strike(this.#hiss(), envelope, { type: 'highpass', frequency: 7000 })
  }

  bass(time: number, note: number): void {
    const string = new OscillatorNode(this.#context, { type: 'sawtooth', frequency: hertz(note) })
    this.#strike(string, { time, gain: 0.25, seconds: 0.6 }, { frequency: 420, Q: 5 })
  }

  pluck(time: number, note: number, seconds: number): void {
    const string = new OscillatorNode(this.#context, { type: 'square', frequency: hertz(note) })
    this.#strike(string, { time, gain: 0.06, seconds }, { frequency: 3 * hertz(note) })
  }

  #hiss(): AudioBufferSourceNode {
    return new AudioBufferSourceNode(this.#context, { buffer: this.#noise })
  }

  #strike(
    source: AudioScheduledSourceNode,
    { time, gain, seconds }: { time: number; gain: number; seconds: number },
    filter: BiquadFilterOptions,
  ): void {
    const envelope = new GainNode(this.#context, { gain: 0 })
    envelope.gain
      .setValueAtTime(0, time)
      .linearRampToValueAtTime(gain, time + 0.004)
      .exponentialRampToValueAtTime(SILENT, time + seconds)
    source.connect(new BiquadFilterNode(this.#context, filter)).connect(envelope).connect(this.#context.destination)
    source.start(time)
    source.stop(time + seconds)
  }
}
