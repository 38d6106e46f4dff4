import { act } from '@react-three/fiber'
import { Bloom, ChromaticAberration, EffectComposer, Pixelation, SMAA, ToneMapping } from '@react-three/postprocessing'
import { createRef, useState } from 'react'
import { DissolveEffect } from 'rennet/effects'
import { DataTexture } from 'three'
import { describe, expect, test } from 'vitest'
import { samplerTexture } from '../support/art.js'
import { failOnConsoleMessages } from '../support/console.js'
import { dealer } from '../support/deal.js'
import { perspectiveCamera } from '../support/gl.js'
import { expectAlike, expectDifferent, expectSame } from '../support/pictures.js'
import { testRoot } from '../support/root.jsx'
import { effectRows } from '../support/rows.js'

failOnConsoleMessages()
const view = testRoot()
const map = samplerTexture()

const framed = (effects, props) => (
  <>
    <color attach="background" args={['#203040']} />
    <mesh rotation-y={0.5}>
      <planeGeometry args={[1.8, 1.8]} />
      <meshBasicMaterial map={map} />
    </mesh>
    <EffectComposer multisampling={0} {...props}>
      {effects}
    </EffectComposer>
  </>
)

const neighbours = {
  Bloom: <Bloom key="other" luminanceThreshold={0.1} levels={3} />,
  SMAA: <SMAA key="other" />,
  ChromaticAberration: <ChromaticAberration key="other" offset={[0.03, 0.03]} />,
  Pixelation: <Pixelation key="other" granularity={4} />,
  ToneMapping: <ToneMapping key="other" />,
}

const dealNeighbours = dealer(Object.keys(neighbours), 2)

describe.each(effectRows)('$name effect', ({ Effect, look, change }) => {
  const effect = <Effect key="own" {...look} />
  const off = <Effect key="own" {...look} strength={0} />

  test.each(dealNeighbours())('works before and after %s', async (name) => {
    const other = neighbours[name]
    const alone = await view.show(framed([effect]))
    for (const order of [(own) => [own, other], (own) => [other, own]]) {
      const both = await view.show(framed(order(effect)))
      expectDifferent(both, await view.show(framed(order(off))))
      // SMAA only touches edges, and only once its lookup images have loaded.
      if (name !== 'SMAA') expectDifferent(both, alone)
    }
  })

  test('works twice in one composer, in JSX order', async () => {
    const second = <Effect key="second" {...look} {...change} />
    const alone = await view.show(framed([effect]))
    const merged = await view.show(framed([effect, second]))
    expectDifferent(merged, alone)
    expectAlike(await view.showAfresh(framed([effect, second], { mergeMode: 'none' })), merged)
  })

  test('mounts and unmounts by itself', async () => {
    let setOn
    function Switch() {
      const [on, set] = useState(false)
      setOn = set
      return on && effect
    }
    const expected = await view.show(framed([effect]))
    const plain = await view.showAfresh(framed(<Switch />))
    await act(async () => setOn(true))
    expectSame(view.frame(), expected)
    await act(async () => setOn(false))
    expectSame(view.frame(), plain)
  })

  test('goes on following its mode after one that was never drawn', async () => {
    const ref = createRef()
    const mask = await view.show(framed([<Effect key="own" {...look} view="mask" />]))
    const result = await view.showAfresh(framed([<Effect key="own" ref={ref} {...look} />]))
    await act(async () => ref.current.setValues({ view: 'mask' }).setValues({ view: 'result' }))
    expectSame(view.frame(), result)
    await act(async () => ref.current.setValues({ view: 'mask' }))
    expectSame(view.frame(), mask)
  })

  const liveChanges = {
    size: (state) => state.setSize(96, 48),
    'pixel ratio': (state) => state.setDpr(2),
    camera: (state) => state.set({ camera: perspectiveCamera() }),
    'near and far planes': ({ camera }) =>
      Object.assign(camera, { near: camera.near * 1.5, far: camera.far / 2 }).updateProjectionMatrix(),
  }

  test.each(Object.keys(liveChanges))('follows a change of %s', async (name) => {
    await view.show(framed([effect]))
    await act(async () => liveChanges[name](view.state))
    const live = view.frame()
    expectSame(await view.showAfresh(framed([effect])), live)
    expectDifferent(await view.show(framed([off])), live)
  })
})

test("DissolveEffect's map shows the colours that a material's does", async () => {
  const grey = () => Object.assign(new DataTexture(Uint8Array.of(64, 64, 64, 255), 1, 1), { needsUpdate: true })
  const onMaterial = await view.show(
    <mesh>
      <planeGeometry args={[2, 2]} />
      <meshBasicMaterial map={grey()} />
    </mesh>,
  )
  expect(Math.round(255 * onMaterial.data[0])).toBe(64)
  expectSame(await view.showAfresh(framed(<DissolveEffect progress={1} map={grey()} />)), onMaterial)
})
