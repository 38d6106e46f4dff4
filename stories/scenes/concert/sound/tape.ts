import { MathUtils } from 'three'
import { createNoise } from './instruments.js'

/** The curves below repeat after this long. */
export const CYCLE_SECONDS = 32

/** Points of (seconds, value), eased from one to the next. */
type Curve = [number, number][]

// prettier-ignore
const speed: Curve = [[0, 1], [6, 1], [9, 0.8], [12, 1], [16, 1.14], [20, 1], [25, 1], [27, 0.62], [29, 1], [32, 1]]

// prettier-ignore
const dry: Curve = [[0, 1], [5, 1], [9, 0.55], [13, 1], [17, 0.65], [21, 1], [27, 0.45], [31, 1], [32, 1]]

// prettier-ignore
const delays: { seconds: number; pan: number; gain: Curve }[] = [
  { seconds: 0.13, pan: -0.7, gain: [[0, 0], [5, 0], [9, 0.45], [13, 0], [23, 0], [27, 0.3], [31, 0], [32, 0]] },
  { seconds: 0.17, pan: 0.7, gain: [[0, 0], [13, 0], [17, 0.4], [21, 0], [23, 0], [27, 0.3], [31, 0], [32, 0]] },
  { seconds: 0.19, pan: 0, gain: [[0, 0], [6, 0], [10, 0.25], [14, 0], [18, 0.2], [22, 0], [27, 0.3], [32, 0]] },
]

/** The lowest that every browser accepts. */
const CURVE_SAMPLE_RATE = 8000

/** Plays a curve into a parameter as a looping signal, so that it runs for ever with no timer. */
function drive(context: BaseAudioContext, parameter: AudioParam, curve: Curve): void {
  const buffer = context.createBuffer(1, CYCLE_SECONDS * CURVE_SAMPLE_RATE, CURVE_SAMPLE_RATE)
  const samples = buffer.getChannelData(0)
  curve.slice(1).forEach(([end, to], point) => {
    const [start, from] = curve[point]
    for (let index = start * CURVE_SAMPLE_RATE; index < end * CURVE_SAMPLE_RATE; index++) {
      samples[index] = MathUtils.lerp(from, to, MathUtils.smoothstep(index / CURVE_SAMPLE_RATE, start, end))
    }
  })
  const signal = new AudioBufferSourceNode(context, { buffer, loop: true })
  parameter.value = 0
  signal.connect(parameter)
  signal.start()
}

function fader(context: BaseAudioContext, curve: Curve): GainNode {
  const node = new GainNode(context)
  drive(context, node.gain, curve)
  return node
}

/** Loops a recording like tape: pitch bends with tempo, and three delays trade places with it, into a reverb. */
export function playTape(context: BaseAudioContext, buffer: AudioBuffer): AudioNode {
  const tape = new AudioBufferSourceNode(context, { buffer, loop: true })
  drive(context, tape.playbackRate, speed)

  const mix = new GainNode(context)
  tape.connect(fader(context, dry)).connect(mix)
  for (const { seconds, pan, gain } of delays) {
    tape
      .connect(new DelayNode(context, { delayTime: seconds }))
      .connect(fader(context, gain))
      .connect(new StereoPannerNode(context, { pan }))
      .connect(mix)
  }

  const hall = createNoise(context.sampleRate, 2, (along) => (1 - along) * Math.exp(-5 * along))
  const output = new GainNode(context, { gain: 0.6 })
  mix.connect(output)
  mix
    .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: 250 }))
    .connect(new ConvolverNode(context, { buffer: hall }))
    .connect(new GainNode(context, { gain: 0.8 }))
    .connect(output)
  tape.start()
  return output
}
