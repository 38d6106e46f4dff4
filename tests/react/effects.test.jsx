import font from '@pmndrs/assets/fonts/inter_black.woff.js'
import { Text, View } from '@react-three/drei'
import { act } from '@react-three/fiber'
import { EffectComposer } from '@react-three/postprocessing'
import { Activity, createRef, StrictMode, Suspense } from 'react'
import { DissolveEffect, ViewEffects } from 'rennet/effects'
import { expect, test, vi } from 'vitest'
import { samplerTexture } from '../support/art.js'
import { failOnConsoleMessages } from '../support/console.js'
import { onNodes, SIZE } from '../support/gl.js'
import { expectDifferent, expectSame, meanDifference, pixelAt, pixelsOf } from '../support/pictures.js'
import { testRoot } from '../support/root.jsx'
import { effectRows } from '../support/rows.js'

failOnConsoleMessages()
const view = testRoot()
const map = samplerTexture()
const hero = createRef()
const sky = <color attach="background" args={['lime']} />
const card = (
  <mesh ref={hero}>
    <planeGeometry />
    <meshBasicMaterial color="red" />
  </mesh>
)
const toBlue = (props) => (
  <EffectComposer>
    <DissolveEffect progress={1} color="blue" exclude={[hero]} {...props} />
  </EffectComposer>
)
const redShare = (picture) =>
  pixelsOf(picture).filter(([r, g, b]) => r > 0.99 && g + b === 0).length / (picture.data.length / 4)

test('exclude follows a late ref and a resize, builds nothing for an inline list, and frees its target', async () => {
  const show = (object, props) =>
    view.show(
      <StrictMode>
        {sky}
        {object}
        {toBlue(props)}
      </StrictMode>,
    )
  await show(card, { exclude: undefined })
  const { textures } = view.resources()
  expect(redShare(await show(null))).toBe(0)
  expect(redShare(await show(card))).toBe(0.25)
  expect(pixelAt(view.frame(), 2, 2)).toEqual([0, 0, 1, 1])
  const programs = view.programIds()
  expect(redShare(await show(card))).toBe(0.25)
  expect(view.programIds()).toEqual(programs)
  await act(async () => view.state.setSize(96, 48))
  expect(redShare(view.frame())).toBe(0.25)
  expect(redShare(await show(card, { exclude: [] }))).toBe(0)
  expect(view.resources().textures).toBeLessThanOrEqual(textures)
})

// drei's Text is made for WebGLRenderer alone.
test.skipIf(onNodes)("exclude keeps the letters of drei's Text, and not their quads", async () => {
  const onSync = vi.fn()
  const text = (props) => (
    <Suspense>
      {sky}
      <Text ref={hero} font={font} characters="O" fontSize={1.9} color="red" onSync={onSync}>
        O
      </Text>
      {toBlue(props)}
    </Suspense>
  )
  await view.render(text({ progress: 0 }))
  while (!onSync.mock.calls.length) await act(() => new Promise(requestAnimationFrame))
  const plain = view.frame()
  const result = await view.show(text())
  expect(redShare(plain)).toBeGreaterThan(0.1)
  expect(redShare(result)).toBe(redShare(plain))
  const after = pixelsOf(result)
  expect(pixelsOf(plain).filter(([r], at) => r === 0 && after[at][2] < 0.99)).toEqual([])
})

const columns = ({ width, height, data }, from, count) => ({
  width: count,
  height,
  data: data.filter((_, at) => (at >> 2) % width >= from && (at >> 2) % width < from + count),
})

test.each(effectRows)(
  "$name effect draws in drei's View as on a canvas of that size, and nowhere else",
  async ({ Effect, look }) => {
    const boxes = [0, SIZE].map((left) => {
      const box = document.body.appendChild(document.createElement('div'))
      box.style.cssText = `position: fixed; top: 0; left: ${left}px; width: ${SIZE}px; height: ${SIZE}px`
      return { current: box }
    })
    const stage = (Composer, withHero) => (
      <>
        {sky}
        <mesh position-z={-1}>
          <planeGeometry args={[2, 2]} />
          <meshBasicMaterial map={map} />
        </mesh>
        {withHero && card}
        {Composer && (
          <Composer multisampling={0}>
            <Effect {...look} exclude={hero} />
          </Composer>
        )}
      </>
    )
    const plain = await view.show(stage())
    const expected = await view.showAfresh(stage(EffectComposer, true))
    const unpainted = await view.showAfresh(stage(undefined, true))
    const views = (visible) => (
      <>
        <View track={boxes[0]}>{stage()}</View>
        <View track={boxes[1]} visible={visible}>
          {stage(ViewEffects, true)}
        </View>
      </>
    )
    await view.render(null)
    await act(async () => view.state.setSize(2 * SIZE, SIZE))
    const both = await view.show(views(true))
    expectSame(columns(both, 0, SIZE), plain)
    expectDifferent(expected, unpainted)
    // WebGPURenderer draws the effects at the size of the canvas, so edges differ.
    if (onNodes)
      expect(meanDifference(columns(both, SIZE, SIZE), expected)).toBeLessThan(meanDifference(unpainted, expected) / 3)
    else expectSame(columns(both, SIZE, SIZE), expected)
    expectSame(columns(await view.show(views(false)), 0, SIZE), plain)
    for (const { current } of boxes) current.remove()
  },
)

test.runIf(Activity)('an effect in a hidden Activity is off', async () => {
  const show = (mode) =>
    view.show(
      <>
        {sky}
        <EffectComposer>
          <Activity mode={mode}>
            <DissolveEffect progress={1} color="blue" />
          </Activity>
          <DissolveEffect progress={0} />
        </EffectComposer>
      </>,
    )
  const colors = []
  for (const mode of ['visible', 'hidden', 'visible']) colors.push(pixelAt(await show(mode), 8, 8).map(Math.round))
  expect(colors.map(([, green]) => green)).toEqual([0, 1, 0])
})
