import { StrictMode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { page } from 'vitest/browser'
import { Meter } from '../../src/audio/meter.js'
import { Desk } from '../../stories/scenes/concert/Desk.js'
import { recordLoop } from '../../stories/scenes/concert/sound/loop.js'
import { CYCLE_SECONDS, playTape } from '../../stories/scenes/concert/sound/tape.js'
import { useSound } from '../../stories/scenes/concert/sound/useSound.js'
import { failOnConsoleMessages } from '../support/console.js'

failOnConsoleMessages()
const heard = {}
let root, host

function Booth() {
  const player = useSound()
  heard.sound = player.sound
  return <Desk player={player} theme="Iridescent" onTheme={() => {}} />
}

beforeEach(() => {
  host = document.body.appendChild(document.createElement('div'))
  root = createRoot(host)
  flushSync(() =>
    root.render(
      <StrictMode>
        <Booth />
      </StrictMode>,
    ),
  )
})

afterEach(() => {
  root.unmount()
  host.remove()
})

const until = (read) => expect.poll(read, { timeout: 60_000 })
const press = (name) => page.getByRole('button', { name }).click()
const message = () => host.querySelector('[role=alert]')?.textContent
const microphone = () => vi.spyOn(navigator.mediaDevices, 'getUserMedia')
const silentStream = () => new MediaStreamAudioDestinationNode(new AudioContext()).stream

async function startLoop() {
  await press('Play the loop')
  await until(() => heard.sound?.source.context?.state).toBe('running')
  return heard.sound
}

test('a refused microphone shows a message, and the sound plays on', async () => {
  const loop = await startLoop()
  microphone().mockRejectedValue(new DOMException('Permission denied', 'NotAllowedError'))
  await press('Microphone')
  await until(message).toMatch(/microphone was refused/)
  expect(heard.sound).toBe(loop)
  expect(loop.source.context.state).toBe('running')
})

test('an undecodable file shows a message that names it, and the sound plays on', async () => {
  const loop = await startLoop()
  await page.elementLocator(host.querySelector('input')).upload(new File(['no music here'], 'notes.mp3'))
  await until(message).toMatch(/notes\.mp3.*couldn’t be decoded/)
  expect(heard.sound).toBe(loop)
  expect(loop.source.context.state).toBe('running')
})

test('a sound ends when another starts, and on unmounting', async () => {
  const { source } = await startLoop()
  const stream = silentStream()
  microphone().mockResolvedValue(stream)
  await press('Microphone')
  await until(() => source.context.state).toBe('closed')
  expect(stream.active).toBe(true)
  root.unmount()
  expect(stream.getTracks()[0].readyState).toBe('ended')
})

test('a microphone that is granted after unmounting is released', async () => {
  const stream = silentStream()
  const prompt = Promise.withResolvers()
  microphone().mockReturnValue(prompt.promise)
  await press('Microphone')
  root.unmount()
  prompt.resolve(stream)
  await until(() => stream.getTracks()[0].readyState).toBe('ended')
})

test('a whole cycle of the loop has beats, no clipping and no silence', async () => {
  const sampleRate = 44_100
  const context = new OfflineAudioContext(2, CYCLE_SECONDS * sampleRate, sampleRate)
  const output = playTape(context, await recordLoop())
  output.connect(context.destination)

  const meter = new Meter(output)
  const levels = { level: 0, bass: 0, mid: 0, treble: 0, beat: 0 }
  let beats = 0
  for (let tenth = 1; tenth < 10 * CYCLE_SECONDS; tenth++) {
    context.suspend(tenth / 10).then(() => {
      meter.update(levels, 0.1)
      if (levels.beat === 1) beats++
      context.resume()
    })
  }
  const sound = await context.startRendering()

  // The cycle holds 61 kicks.
  expect(beats).toBeGreaterThan(50)
  expect(beats).toBeLessThan(80)
  for (const samples of [sound.getChannelData(0), sound.getChannelData(1)]) {
    for (let second = 0; second < CYCLE_SECONDS; second++) {
      const part = samples.subarray(second * sampleRate, (second + 1) * sampleRate)
      const peak = part.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)
      expect(peak).toBeGreaterThan(0.2)
      expect(peak).toBeLessThan(0.95)
    }
  }
})
