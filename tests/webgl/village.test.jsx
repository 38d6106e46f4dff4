import { useThree } from '@react-three/fiber'
import { StrictMode, useState } from 'react'
import { createRoot } from 'react-dom/client'
import { Vector3 } from 'three'
import { expect, onTestFinished, test } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { Arcade, createGame } from '../../stories/scenes/village/index.js'
import { Level } from '../../stories/snippets/game/level.js'
import { failOnConsoleMessages } from '../support/console.js'
import { programIdsOf } from '../support/gl.js'
import { changedShare, expectAlike, pixelAt, shareOf } from '../support/pictures.js'

failOnConsoleMessages()
const [width, height] = [320, 240]
// The stories draw the village in the ready looks. These two compile in a fraction of the time.
const looks = {
  toon: { version: 1, layers: [{ type: 'ToonLayer', props: { steps: 2 } }] },
  grey: { version: 1, layers: [{ type: 'TintLayer', props: { color: 'gray', glow: 1 } }] },
}
const names = Object.keys(looks)

const isRed = ([r, g, b]) => r > 0.3 && r > 2 * Math.max(g, b)
const isBlue = ([r, , b]) => b > 1.5 * r
const isWhite = (pixel) => Math.min(...pixel) > 0.85
const isGrey = ([r, g, b]) => Math.max(r, g, b) - Math.min(r, g, b) < 0.03

/** Mounts the game with its controls. It draws only on `play`. */
async function start() {
  const game = createGame()
  const mounted = {}
  function Probe({ style }) {
    const get = useThree((state) => state.get)
    return <group ref={() => void Object.assign(mounted, { get, style })} />
  }
  function App() {
    const [style, setStyle] = useState(names[0])
    return (
      <Arcade game={game} styles={names} style={style} onStyle={setStyle} frameloop="never">
        <Level game={game} look={looks[style]} />
        <Probe style={style} />
      </Arcade>
    )
  }

  const host = document.body.appendChild(document.createElement('div'))
  host.style.cssText = `position: relative; width: ${width}px; height: ${height}px`
  const root = createRoot(host)
  onTestFinished(() => (root.unmount(), host.remove()))
  root.render(
    <StrictMode>
      <App />
    </StrictMode>,
  )
  const shows = (style) => expect.poll(() => mounted.style, { timeout: 60_000 }).toBe(style)
  await shows(names[0])

  const { gl, camera, clock, advance } = mounted.get()
  const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })

  /** Plays one frame. The picture's `at` is the pixel that shows a place in the world. */
  async function play(seconds) {
    await new Promise(requestAnimationFrame)
    advance(clock.elapsedTime + seconds)
    copy.drawImage(gl.domElement, 0, 0)
    const data = Float32Array.from(copy.getImageData(0, 0, width, height).data, (value) => value / 255)
    const at = (position, up = 0) => {
      const { x, y } = position
        .clone()
        .setY(position.y + up)
        .project(camera)
      return pixelAt({ width, data }, Math.floor((width * (1 + x)) / 2), Math.floor((height * (1 - y)) / 2))
    }
    return { width, height, data, at }
  }
  return { game, host, gl, play, shows }
}

test('the village can be played', async () => {
  const { game, host, gl, play, shows } = await start()
  const { hero, player } = game
  const [foe] = game.foes
  const touch = (type, clientX) =>
    gl.domElement.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerId: 1, pointerType: 'touch', clientX }))
  const CAP = 0.88

  // Each style is another picture, and leaves nothing behind.
  await play(0.1)
  const pictures = { toon: await play(0) }
  for (const name of names.slice(1)) {
    await page.getByRole('button', { name }).click()
    await shows(name)
    const picture = await play(0)
    for (const other of Object.values(pictures)) expect(changedShare(picture, other, 0.05), name).toBeGreaterThan(0.3)
    pictures[name] = picture
  }
  expect(shareOf(pictures.grey, isGrey), 'share that is grey').toBeGreaterThan(0.95)
  await userEvent.keyboard('1')
  await shows('toon')
  expectAlike(await play(0), pictures.toon)
  const programs = programIdsOf(gl)

  // A key walks, for as long as it is down.
  const { x } = hero.position
  await userEvent.keyboard('{ArrowRight>}')
  await play(0.2)
  await userEvent.keyboard('{/ArrowRight}')
  expect((await play(0.1)).at(foe.position, CAP), 'a team colour').toSatisfy(isRed)
  expect(hero.position.x - x).toBeCloseTo(0.76)

  // A blow flashes.
  await userEvent.keyboard(' ')
  expect((await play(0.18)).at(foe.position, CAP), 'a flash').toSatisfy(isWhite)
  await play(0.25)

  // A drag walks, a tap strikes, and the second blow burns the enemy away from its feet up.
  touch('pointerdown', 100)
  touch('pointermove', 200)
  await play(0.15)
  touch('pointerup', 200)
  expect(hero.position.x - x).toBeCloseTo(1.33)
  touch('pointerdown', 100)
  touch('pointerup', 100)
  await play(0.3)
  expect((await play(0.3)).at(foe.position, CAP), 'the cap, early on').toSatisfy(isRed)
  await play(0.3)
  const embers = await play(0.3)
  expect(foe.burn, 'it is still drawn').toBeLessThan(1)
  expect(embers.at(foe.position, CAP), 'the cap, later').not.toSatisfy(isRed)
  await expect.poll(() => host.querySelector('output').textContent).toBe('1')
  expect(programIdsOf(gl), 'a fight compiles nothing').toEqual(programs)

  // The masks follow `player`, so lifting it shows the walls as they would be without them.
  async function openAndShut(x, z) {
    hero.position.set(x, 0, z)
    hero.heading = 0
    await play(2)
    const open = await play(0)
    player.position.y += 50
    const shut = await play(0)
    player.position.y -= 50
    return [open, shut]
  }
  game.foes.forEach((other) => (other.rest = 60))
  // Nothing stands before the stretch of wall between the tower and the gate.
  const stone = new Vector3(-1.6, 1.1, -7.75)
  const [doorway, wall] = await openAndShut(-0.9, -7.3)
  const isStone = ([r, g, b]) => r > g && r - b < 0.3
  expect([doorway.at(stone), wall.at(stone)].map(isStone), 'a doorway').toEqual([false, true])
  const [seen, hidden] = await openAndShut(-1.5, -10)
  expect([seen.at(hero.position, 0.38), hidden.at(hero.position, 0.38)].map(isBlue), 'a window').toEqual([true, false])
})
