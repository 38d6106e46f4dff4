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

/** Renders a sound offline, and draws a frame for each thirtieth of a second of it. No load can make it skip. */
async function listenTo(createSource, seconds, onFrame) {
  const offline = new OfflineAudioContext(1, seconds * 44_100, 44_100)
  // It is held during each frame, where a live one would be running.
  Object.defineProperty(offline, 'state', { value: 'running' })
  const source = createSource(offline)
  source.connect(offline.destination)
  await view.render(<Listener source={source} />)
  const before = renders
  for (let frame = 1; frame < 30 * seconds; frame++) {
    offline.suspend(frame / 30).then(() => {
      view.frame(1 / 30)
      onFrame?.(frame / 30)
      offline.resume()
    })
  }
  await offline.startRendering()
  expect(renders).toBe(before)
}

/** Elements and streams have no offline form. Their sounds are steady, so it doesn't matter when a frame comes. */
const until = (condition) =>
  vi.waitFor(() => {
    view.frame(0.1)
    expect(condition(), JSON.stringify(heard)).toBe(true)
  }, 60_000)

function tone(frequency, inContext = context) {
  const oscillator = new OscillatorNode(inContext, { frequency })
  oscillator.start()
  stops.push(() => oscillator.stop())
  return oscillator.connect(new GainNode(inContext, { gain: 0.3 }))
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
    await listenTo((offline) => tone(frequency, offline), 1)
    const others = ['bass', 'mid', 'treble'].filter((name) => name !== band)
    expect(levels[band]).toBeGreaterThan(0.6)
    expect(levels.level).toBeGreaterThan(0.5)
    for (const name of others) expect(levels[name], name).toBeLessThan(0.1)
  }
  expect(heard.first).toBe(levels)
  await view.render(<Listener source={null} />)
  view.frame(0.05)
  expect(levels).toEqual(SILENCE)
})

test('each click of a track fires one beat, and a steady tone fires none', async () => {
  function clicks(offline) {
    const buffer = offline.createBuffer(1, offline.length, offline.sampleRate)
    for (const time of [0.3, 0.9, 1.5, 2.1])
      buffer.getChannelData(0).fill(0.8, time * offline.sampleRate, (time + 0.003) * offline.sampleRate)
    const source = new AudioBufferSourceNode(offline, { buffer })
    source.start()
    return source
  }
  async function beatsOf(createSource) {
    const times = []
    await listenTo(createSource, 2.6, (time) => heard.first.beat === 1 && times.push(+time.toFixed(1)))
    return times
  }
  expect(await beatsOf(clicks)).toEqual([0.3, 0.9, 1.5, 2.1])
  // Its start is an onset.
  expect((await beatsOf((offline) => tone(60, offline))).filter((time) => time > 0.5)).toEqual([])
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
    view.frame(0.02)
    expect(heard.first).toEqual(SILENCE)
    expect(takeMessages()).toEqual([expect.stringContaining(reason)])
  }
})
