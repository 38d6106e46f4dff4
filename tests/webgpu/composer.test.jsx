import { act } from '@react-three/fiber'
import { useState } from 'react'
import { DissolveEffect, EffectComposer, NodeEffect } from 'rennet/webgpu/effects'
import { vec4 } from 'three/tsl'
import { test } from 'vitest'
import { failOnConsoleMessages } from '../support/console.js'
import { expectDifferent, expectSame } from '../support/pictures.js'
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
