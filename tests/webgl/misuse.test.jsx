import { Instance, Instances } from '@react-three/drei'
import { act, createRoot } from '@react-three/fiber'
import { DissolveLayer, RennetLayer, Wind } from 'rennet'
import { WebGPURenderer } from 'three/webgpu'
import { describe, expect, test, vi } from 'vitest'
import { errorsWhen } from '../support/boundary.jsx'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { testRoot } from '../support/root.jsx'
import { effectRows, layerRows } from '../support/rows.js'

failOnConsoleMessages()
const view = testRoot()

const errorsFrom = (element, render = view.render) => errorsWhen(render, element)

describe.each(layerRows)('$name', ({ name, Layer, Material }) => {
  test('as a layer, refuses a parent that it cannot draw on', async () => {
    expect(
      await errorsFrom(
        <mesh>
          <boxGeometry>
            <Layer />
          </boxGeometry>
        </mesh>,
      ),
    ).toEqual([expect.stringMatching(`${name}Layer.*child of a material`)])
  })

  test.runIf(Material)('warns once of a prop that it does not have', async () => {
    const tree = (value) => (
      <mesh>
        <Material strenght={value} roughness={0.5} color-r={1} />
        <Layer strenght={value} />
      </mesh>
    )
    await view.render(tree(1))
    await view.render(tree(0))
    expect(
      takeMessages()
        .filter((message) => !message.includes('no map'))
        .sort(),
    ).toEqual([
      expect.stringMatching(`${name}Layer: there is no prop strenght.*strength`),
      expect.stringMatching(`${name}Material: there is no prop strenght.*strength`),
    ])
  })

  test.runIf(Material)('refuses WebGPURenderer', async () => {
    await view.render(null)
    const gl = await new WebGPURenderer({ forceWebGL: true }).init()
    const root = await createRoot(gl.domElement).configure({
      gl,
      frameloop: 'never',
      size: { width: 8, height: 8, top: 0, left: 0 },
    })
    const errors = await errorsFrom(
      <mesh>
        <Material />
      </mesh>,
      (element) => act(async () => root.render(element)),
    )
    expect(errors).toEqual([expect.stringMatching(`${name}Material.*WebGPURenderer.*'rennet/webgpu'`)])
    gl.dispose()
  })
})

test.each(effectRows)('$name effect asks for a composer', async ({ name, Effect }) => {
  expect(await errorsFrom(<Effect />)).toEqual([expect.stringMatching(`${name}Effect.*<EffectComposer>`)])
})

test('a wind warns of a prop that it does not have', async () => {
  await view.render(<Wind gusts={1} />)
  expect(takeMessages()).toEqual([expect.stringMatching('Wind: there is no prop gusts')])
})

test("a layer inside drei's Instance says where it belongs", async () => {
  await view.render(
    <Instances>
      <boxGeometry />
      <meshBasicMaterial />
      <Instance>
        <RennetLayer />
      </Instance>
    </Instances>,
  )
  expect(takeMessages()).toEqual([expect.stringMatching('RennetLayer: it reaches no mesh.*under <Instances>')])
})

test('a stack past the limit throws one error, and one at the limit can be reordered', async () => {
  const stack = (keys) => (
    <mesh>
      {keys.map((key) => (
        <RennetLayer key={key} />
      ))}
    </mesh>
  )
  const keys = [...Array(32).keys()]
  expect(await errorsFrom(stack(keys))).toEqual([])
  expect(await errorsFrom(stack(keys.toReversed()))).toEqual([])
  expect(await errorsFrom(stack([...keys, 32]))).toEqual([expect.stringMatching('33 × RennetLayer.*at most 32')])
})

test('an empty group is given time to get its meshes', async () => {
  const tree = (filled) => (
    <>
      <group>
        <DissolveLayer />
        {filled && <mesh />}
      </group>
      <group>
        <RennetLayer />
      </group>
    </>
  )
  await view.render(tree(false))
  expect(takeMessages()).toEqual([])
  await view.render(tree(true))
  await vi.waitFor(() => expect(console.warn).toHaveBeenCalled(), 20_000)
  expect(takeMessages()).toEqual([expect.stringMatching('RennetLayer: it reaches no mesh')])
})
