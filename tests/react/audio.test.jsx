import { useAudioLevels } from 'rennet'
import { StrictMode } from 'react'
import { Audio as ThreeAudio, AudioListener } from 'three'
import { afterEach, expect, test, vi } from 'vitest'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { testRoot } from '../support/root.jsx'

failOnConsoleMessages()
const view = testRoot()
const context = new AudioContext()
const SILENCE = { level: 0, bass: 0, mid: 0, treble: 0, beat: 0 }
const heard = {}
let renders = 0
const stops = []
afterEach(() => stops.splice(0).forEach((stop) => stop()))

function Listener({ source, name = 'first' }) {
  heard[name] = useAudioLevels(source)
  renders++
  return null
}

/** Draws frames until the audio clock has run for `seconds`. */
async function listen(seconds, onFrame) {
  for (let last = context.currentTime, end = last + seconds; last < end;) {
    await new Promise((resolve) => setTimeout(resolve, 16))
    view.frame(context.currentTime - last)
    last = context.currentTime
    onFrame?.()
  }
}

const until = (condition) =>
  vi.waitFor(async () => {
    await listen(0.1)
    expect(condition(), JSON.stringify(heard)).toBe(true)
  }, 15_000)

function tone(frequency) {
  const oscillator = new OscillatorNode(context, { frequency })
  oscillator.start()
  stops.push(() => oscillator.stop())
  return oscillator.connect(new GainNode(context, { gain: 0.3 }))
}

function streamOf(node) {
  return node.connect(new MediaStreamAudioDestinationNode(context)).stream
}

/** An element that loops a second of 1 kHz, as an 8-bit WAV file. */
function element() {
  const words = (...values) => new Uint32Array(values)
  const samples = Uint8Array.from({ length: 8000 }, (_, index) => 128 + 50 * Math.sin((index * Math.PI) / 4))
  const file = new Blob([
    'RIFF',
    words(8036),
    'WAVEfmt ',
    words(16, 0x10001, 8000, 8000, 0x80001),
    'data',
    words(8000),
    samples,
  ])
  const audio = Object.assign(new Audio(URL.createObjectURL(file)), { loop: true })
  stops.push(() => audio.pause())
  return audio
}

/** Records every node that is wired to the speakers, and every one that is unwired from them. */
function watchSpeakers() {
  const [connect, disconnect] = ['connect', 'disconnect'].map((method) => vi.spyOn(AudioNode.prototype, method))
  const nodes = (spy, test) => spy.mock.contexts.filter((_, index) => test(spy.mock.calls[index][0]))
  return () => {
    const cut = nodes(disconnect, (target) => !target || target instanceof AudioDestinationNode)
    return nodes(connect, (target) => target instanceof AudioDestinationNode).filter((node) => !cut.includes(node))
  }
}

test('tones raise their own bands, in one object and without a render', async () => {
  await view.render(<Listener />)
  const levels = heard.first
  for (const [frequency, band] of [
    [60, 'bass'],
    [1000, 'mid'],
    [8000, 'treble'],
  ]) {
    await view.render(<Listener source={tone(frequency)} />)
    const before = renders
    const others = ['bass', 'mid', 'treble'].filter((name) => name !== band)
    await until(() => levels[band] > 0.6 && levels.level > 0.5 && others.every((name) => levels[name] < 0.1))
    expect(renders).toBe(before)
  }
  expect(heard.first).toBe(levels)
  await view.render(<Listener source={null} />)
  await listen(0.05)
  expect(levels).toEqual(SILENCE)
})

test('each click of a track fires one beat, and a steady tone fires none', async () => {
  const buffer = context.createBuffer(1, 2.6 * context.sampleRate, context.sampleRate)
  const samples = buffer.getChannelData(0)
  for (const time of [0.3, 0.9, 1.5, 2.1])
    samples.fill(0.8, time * context.sampleRate, (time + 0.003) * context.sampleRate)
  const clicks = new AudioBufferSourceNode(context, { buffer })
  async function beatsIn(seconds) {
    let beats = 0
    let before = heard.first.beat
    await listen(seconds, () => {
      if (heard.first.beat > before) beats++
      before = heard.first.beat
    })
    return beats
  }
  await view.render(<Listener source={clicks} />)
  clicks.start()
  expect(await beatsIn(2.6)).toBe(4)

  await view.render(<Listener source={tone(60)} />)
  await until(() => heard.first.bass > 0.6 && heard.first.beat < 0.01)
  expect(await beatsIn(0.7)).toBe(0)
})

test('a media element survives StrictMode and a second user, and stays audible after them', async () => {
  const atSpeakers = watchSpeakers()
  const audio = element()
  await audio.play()
  await view.render(
    <StrictMode>
      <Listener source={audio} />
      <Listener source={audio} name="second" />
    </StrictMode>,
  )
  await until(() => heard.first.mid > 0.5 && heard.second.mid > 0.5)
  await view.render(null)

  const [node, ...others] = atSpeakers()
  expect([node.mediaElement, node.context.state, others]).toEqual([audio, 'running', []])
  await view.render(<Listener source={node} />)
  await until(() => heard.first.mid > 0.5)
})

test('a stream is heard but never played back', async () => {
  const stream = streamOf(tone(1000))
  const atSpeakers = watchSpeakers()
  await view.render(<Listener source={stream} />)
  await until(() => heard.first.mid > 0.5)
  expect(atSpeakers()).toEqual([])
})

test("three's Audio is heard", async () => {
  const audio = new ThreeAudio(new AudioListener())
  const oscillator = new OscillatorNode(audio.context, { frequency: 8000 })
  audio.setNodeSource(oscillator).setVolume(0.05)
  oscillator.start()
  stops.push(() => oscillator.stop())
  await view.render(<Listener source={audio} />)
  await until(() => heard.first.treble > 0.4)
})

test('a source that cannot be heard gives zeros and says why', async () => {
  const taken = element()
  context.createMediaElementSource(taken)
  for (const [source, reason] of [
    ['song.mp3', 'accepts a media element'],
    [new MediaStream(), 'no audio track'],
    [taken, 'another AudioContext'],
  ]) {
    await view.render(<Listener source={source} />)
    await listen(0.02)
    expect(heard.first).toEqual(SILENCE)
    expect(takeMessages()).toEqual([expect.stringContaining(reason)])
  }
})
