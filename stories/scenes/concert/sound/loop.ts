import { Instruments } from './instruments.js'

const SAMPLE_RATE = 44_100
/** A sixteenth note at 120 beats a minute. */
const STEP = 0.125
const STEPS_PER_BAR = 16
const TAIL_SECONDS = 2

/** A minor 9, F major 7, D minor 9, E minor 7. */
const bars = [
  { root: 45, chord: [60, 64, 67, 71] },
  { root: 41, chord: [60, 64, 65, 69] },
  { root: 38, chord: [60, 64, 65, 69] },
  { root: 40, chord: [59, 62, 64, 67] },
]

// prettier-ignore
const pattern = {
  kick:  'x...x...x...x...',
  clap:  '....x.......x...',
  hat:   'x.o.x.oxx.o.x.ox',
  bass:  '..x...x...x..x.o',
  chord: 'x.....x.....x...',
  tune:  '3..1..2.0..3.21.',
}

function playBar(band: Instruments, start: number, { root, chord }: (typeof bars)[number]): void {
  for (let step = 0; step < STEPS_PER_BAR; step++) {
    const time = start + step * STEP
    const has = (part: keyof typeof pattern): boolean => pattern[part][step] !== '.'
    if (has('kick')) band.kick(time)
    if (has('clap')) band.clap(time)
    if (has('hat')) band.hat(time, pattern.hat[step] === 'o')
    if (has('bass')) band.bass(time, root + (pattern.bass[step] === 'o' ? 12 : 0))
    if (has('chord')) for (const note of chord) band.pluck(time, note, 1.8)
    if (has('tune')) band.pluck(time, chord[Number(pattern.tune[step])] + 12, 1)
  }
}

/** Records four bars of house. What rings past the end is mixed into the start, so that they loop without a seam. */
export async function recordLoop(): Promise<AudioBuffer> {
  const length = bars.length * STEPS_PER_BAR * STEP * SAMPLE_RATE
  const studio = new OfflineAudioContext(1, length + TAIL_SECONDS * SAMPLE_RATE, SAMPLE_RATE)
  const band = new Instruments(studio)
  bars.forEach((bar, index) => playBar(band, index * STEPS_PER_BAR * STEP, bar))

  const take = (await studio.startRendering()).getChannelData(0)
  const loop = new AudioBuffer({ length, sampleRate: SAMPLE_RATE })
  const samples = loop.getChannelData(0)
  take.forEach((sample, index) => (samples[index % length] += sample))
  return loop
}
