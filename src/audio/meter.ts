/** How loud a sound is now, smoothed, each from 0 to 1. */
export interface AudioLevels {
  /** The whole sound. */
  level: number
  /** Below 250 Hz. */
  bass: number
  /** From 250 Hz to 4 kHz. */
  mid: number
  /** Above 4 kHz. */
  treble: number
  /** Jumps to 1 at each onset, then falls away. */
  beat: number
}

/** Music has less energy the higher the band, so each gets a gain that brings a loud passage near 1. */
const bands = [
  { name: 'level', from: 20, to: 20_000, gain: 2 },
  { name: 'bass', from: 20, to: 250, gain: 2.5 },
  { name: 'mid', from: 250, to: 4000, gain: 4 },
  { name: 'treble', from: 4000, to: 20_000, gain: 10 },
] as const

/** From an analyser's summed bins, which its Blackman window has thinned, to the signal's mean square. */
const BINS_TO_POWER = 6.57
/** In seconds. */
const [ATTACK, RELEASE, MEMORY, SHORTEST_BEAT] = [0.02, 0.15, 0.3, 0.15]
/** An onset is a block of samples this many times as powerful as the recent past, and not near silence. */
const [BLOCK, ONSET_RATIO, QUIET] = [512, 2.5, 1e-4]

const ease = (seconds: number, timeConstant: number): number => 1 - Math.exp(-seconds / timeConstant)

/** Listens to a node without changing where its sound goes. */
export class Meter {
  readonly #node: AudioNode
  readonly #spectrum: AnalyserNode
  /** Long enough that a click between two slow frames isn't missed. */
  readonly #history: AnalyserNode
  readonly #decibels = new Float32Array(1024)
  readonly #samples = new Float32Array(16384)
  #heardUntil: number
  #recentPower = 0
  #sinceBeat = Infinity

  constructor(node: AudioNode) {
    this.#node = node
    this.#spectrum = new AnalyserNode(node.context, { fftSize: 2 * this.#decibels.length, smoothingTimeConstant: 0 })
    this.#history = new AnalyserNode(node.context, { fftSize: this.#samples.length })
    this.#heardUntil = node.context.currentTime
    node.connect(this.#spectrum).connect(this.#history)
  }

  disconnect(): void {
    // Disconnecting throws if the node's owner already has, while connecting again is harmless.
    this.#node.connect(this.#spectrum)
    this.#node.disconnect(this.#spectrum)
  }

  update(levels: AudioLevels, seconds: number): void {
    const { sampleRate, state } = this.#node.context
    const decibels = this.#decibels
    const binsPerHertz = (2 * decibels.length) / sampleRate
    if (state === 'running') this.#spectrum.getFloatFrequencyData(decibels)
    else decibels.fill(-Infinity)

    for (const { name, from, to, gain } of bands) {
      let power = 0
      const end = Math.min(to * binsPerHertz, decibels.length)
      for (let bin = Math.ceil(from * binsPerHertz); bin < end; bin++) power += 10 ** (decibels[bin] / 10)
      // The outer root follows the ear, which hears quiet sounds as louder than they measure.
      const target = Math.min(Math.sqrt(gain * Math.sqrt(power * BINS_TO_POWER)), 1)
      levels[name] += (target - levels[name]) * ease(seconds, target > levels[name] ? ATTACK : RELEASE)
    }
    levels.beat = this.#heardOnset() ? 1 : levels.beat * (1 - ease(seconds, RELEASE))
  }

  #heardOnset(): boolean {
    const { sampleRate, currentTime } = this.#node.context
    const samples = this.#samples
    const blockSeconds = BLOCK / sampleRate
    const blocks = Math.floor((currentTime - this.#heardUntil) / blockSeconds)
    this.#heardUntil += blocks * blockSeconds
    this.#history.getFloatTimeDomainData(samples)

    let onset = false
    for (let start = Math.max(samples.length - blocks * BLOCK, 0); start < samples.length; start += BLOCK) {
      let power = 0
      for (let index = start; index < start + BLOCK; index++) power += samples[index] ** 2 / BLOCK
      this.#sinceBeat += blockSeconds
      if (power > ONSET_RATIO * this.#recentPower + QUIET && this.#sinceBeat > SHORTEST_BEAT) {
        onset = true
        this.#sinceBeat = 0
      }
      this.#recentPower += (power - this.#recentPower) * ease(blockSeconds, MEMORY)
    }
    return onset
  }
}
