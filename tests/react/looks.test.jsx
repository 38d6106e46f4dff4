import { EffectComposer } from '@react-three/postprocessing'
import { createRef, StrictMode } from 'react'
import { Look, PlaneMask } from 'rennet'
import { LookEffects } from 'rennet/effects'
import { expect, test } from 'vitest'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { expectDifferent, pixelAt } from '../support/pictures.js'
import { testRoot } from '../support/root.jsx'

failOnConsoleMessages()
const view = testRoot()

const flat = (color, rest) => ({ version: 1, layers: [{ type: 'TintLayer', props: { color, glow: 1 } }], ...rest })
const level = (children) => (
  <StrictMode>
    <group>
      <mesh>
        <planeGeometry args={[1.6, 1.6]} />
        <meshLambertMaterial />
      </mesh>
      {children}
    </group>
  </StrictMode>
)
const colorAt = (picture, x = 32) => pixelAt(picture, x, 32).slice(0, 3).map(Math.round).join()

test('a new inline look writes uniforms, and a bad one leaves the last good one', async () => {
  expect(colorAt(await view.show(level(<Look look={flat('red')} />)))).toBe('1,0,0')
  const programs = view.programIds()
  expect(colorAt(await view.show(level(<Look look={flat('lime')} />)))).toBe('0,1,0')
  expect(view.programIds()).toEqual(programs)
  expect(colorAt(await view.show(level(<Look look={flat('blurple')} />)))).toBe('0,1,0')
  expect(takeMessages()).toEqual([expect.stringMatching(/^Look: layers\[0\]\.props\.color: /)])
})

test('a ref drives a blend and its background, and a mask aims it', async () => {
  const dream = createRef()
  await view.render(
    level(
      <>
        <Look look={flat('red', { background: 'yellow' })} background />
        <Look ref={dream} look={flat('blue', { background: 'cyan' })} strength={0} background>
          <PlaneMask direction={[1, 0, 0]} softness={0} />
        </Look>
      </>,
    ),
  )
  const colors = () => [1, 16, 48].map((x) => colorAt(view.frame(), x))
  expect(colors()).toEqual(['1,1,0', '1,0,0', '1,0,0'])
  dream.current.strength = 1
  expect(colors()).toEqual(['0,1,1', '1,0,0', '0,0,1'])
  await view.render(null)
  expect(view.state.scene.background).toBe(null)
})

test("a look's clocks run", async () => {
  const moving = { version: 1, layers: [{ type: 'DissolveLayer', props: { progress: 0.5, cells: 6, speed: 1 } }] }
  expectDifferent(await view.show(level(<Look look={moving} />)), view.frame(0.7))
})

test('LookEffects draws its effects in a composer', async () => {
  const look = { version: 1, effects: [{ type: 'DissolveEffect', props: { progress: 1, color: 'blue' } }] }
  const composer = (
    <EffectComposer>
      <LookEffects look={look} />
    </EffectComposer>
  )
  expect(colorAt(await view.show(level(composer)))).toBe('0,0,1')
})
