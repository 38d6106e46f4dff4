import { act } from '@react-three/fiber'
import { DissolveLayer, DissolveMaterial } from 'rennet'
import { expect, test } from 'vitest'
import { swatches } from '../support/art.js'
import { failOnConsoleMessages } from '../support/console.js'
import { testRoot } from '../support/root.jsx'

failOnConsoleMessages()
const view = testRoot()

const soft = swatches([[1, 1, 1, 0.5]])
const sheet = (children) => (
  <mesh>
    <planeGeometry />
    {children}
  </mesh>
)
const layered = (props) =>
  sheet(
    <>
      <meshBasicMaterial {...props} />
      <DissolveLayer />
    </>,
  )

async function framesOnceSettled(element) {
  await view.render(element)
  await view.framesDrawnIn(4)
  return view.framesDrawnIn(4)
}

test.each([
  ['layer', layered],
  ['material', (props) => sheet(<DissolveMaterial {...props} />)],
])('a Dissolve %s at 0 lets an on-demand canvas sleep, until it has a soft alpha to cut', async (_, sheetWith) => {
  await view.render(null)
  await act(async () => view.state.setFrameloop('demand'))
  expect(await framesOnceSettled(sheetWith({}))).toBe(0)
  expect(await framesOnceSettled(sheetWith({ map: soft }))).toBeGreaterThan(2)
})
