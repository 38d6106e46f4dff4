import { act } from '@react-three/fiber'
import { useState } from 'react'
import {
  DissolveEffect,
  EffectComposer,
  NodeEffect,
  PaletteEffect,
  PaperEffect,
  PixelArtEffect,
} from 'rennet/webgpu/effects'
import { ACESFilmicToneMapping, NoToneMapping } from 'three'
import { vec4 } from 'three/tsl'
import { expect, test } from 'vitest'
import { failOnConsoleMessages } from '../support/console.js'
import { expectDifferent, expectSame, pixelAt } from '../support/pictures.js'
import { testRoot } from '../support/root.jsx'

failOnConsoleMessages()
const view = testRoot()

const invert = (input) => vec4(input.rgb.oneMinus(), 1)
const effects = [
  <DissolveEffect key="cut" progress={0.5} color="red" time={0} />,
  <NodeEffect key="invert" create={invert} />,
]
const framed = (children) => (
  <>
    <color attach="background" args={['#203040']} />
    <EffectComposer multisampling={0}>{children}</EffectComposer>
  </>
)

test('the composer follows a child that reorders its own effects', async () => {
  let reorder
  function Steps() {
    const [steps, set] = useState(effects)
    reorder = set
    return steps
  }
  const reversed = await view.show(framed(effects.toReversed()))
  expectDifferent(await view.showAfresh(framed(<Steps />)), reversed)
  await act(async () => reorder(effects.toReversed()))
  expectSame(view.frame(), reversed)
})

test("a palette's colours reach the screen under the renderer's tone mapping", async () => {
  await view.showAfresh(framed(<PaletteEffect palette={['#ff0080', '#ffffff']} />))
  view.state.gl.toneMapping = ACESFilmicToneMapping
  const pixel = pixelAt(view.frame(), 8, 8)
  view.state.gl.toneMapping = NoToneMapping
  expect(pixel.map((value) => Math.round(255 * value))).toEqual([255, 0, 128, 255])
})

test('the scene is drawn small for as long as pixel art is among the effects', async () => {
  const [small, paper, more] = [<PixelArtEffect key="small" rows={8} />, <PaperEffect key="paper" />, effects[1]]
  const show = (...children) =>
    view.show(
      <>
        <mesh rotation-z={0.4}>
          <planeGeometry />
          <meshBasicMaterial />
        </mesh>
        {framed(children)}
      </>,
    )
  const sharp = await show(paper)
  const blocky = await show(small, paper)
  expectDifferent(blocky, sharp)
  await show(small, paper, more)
  expectSame(await show(small, paper), blocky)
  expectSame(await show(paper), sharp)
})
