import { act } from '@react-three/fiber'
import { createRef } from 'react'
import { SwayLayer, SwayMaterial, Wind } from 'rennet'
import { expect, test } from 'vitest'
import { failOnConsoleMessages } from '../support/console.js'
import { expectDifferent, expectSame } from '../support/pictures.js'
import { testRoot } from '../support/root.jsx'

failOnConsoleMessages()
const view = testRoot()

const plant = (props) => (
  <mesh>
    <planeGeometry args={[0.5, 1.4, 1, 8]} />
    <SwayMaterial amplitude={0.5} {...props} />
  </mesh>
)
const weather = { direction: [-1, 0, 0], gust: 1, time: 2 }

test("a sway takes its wind's props, and its own win even where they equal the defaults", async () => {
  const own = { direction: [1, 0, 0], gust: 0.6, time: 5 }
  const [inWind, alone] = [await view.show(plant(weather)), await view.show(plant(own))]
  expectDifferent(inWind, alone)
  expectSame(await view.show(<Wind {...weather}>{plant()}</Wind>), inWind)
  expectSame(await view.show(<Wind {...weather}>{plant(own)}</Wind>), alone)
  expectSame(await view.show(<Wind {...weather}>{plant()}</Wind>), inWind)
})

test('a sway that arrives late joins the one clock, and leaves it without a jump', async () => {
  const [wind, late] = [createRef(), createRef()]
  const field = (props) => (
    <Wind ref={wind} speed={3}>
      {plant()}
      {props && (
        <group>
          <SwayLayer ref={late} {...props} />
        </group>
      )}
    </Wind>
  )
  await view.show(field())
  view.frame(1)
  await view.show(field({}))
  view.frame(1)
  expect([wind.current.time, late.current.time]).toEqual([6, 6])
  await view.show(field({ speed: 1 }))
  view.frame(1)
  expect([wind.current.time, late.current.time]).toEqual([9, 7])
})

test('on demand, a still wind lets the canvas sleep, and its ref wakes it', async () => {
  const wind = createRef()
  await view.render(
    <Wind ref={wind} speed={0}>
      {plant()}
    </Wind>,
  )
  await act(async () => view.state.setFrameloop('demand'))
  await view.framesDrawnIn(4)
  expect(await view.framesDrawnIn(4)).toBe(0)
  wind.current.speed = 1
  expect(await view.framesDrawnIn(6)).toBeGreaterThan(3)
})
