import { act, createRoot } from '@react-three/fiber'
import { WebGPURenderer } from 'three/webgpu'
import { describe, expect, test } from 'vitest'
import { errorsWhen } from '../support/boundary.jsx'
import { failOnConsoleMessages } from '../support/console.js'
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
          <shaderMaterial>
            <Layer />
          </shaderMaterial>
        </mesh>,
      ),
    ).toEqual([expect.stringMatching(`${name}Layer.*ShaderMaterial`)])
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

  test('refuses WebGPURenderer', async () => {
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
