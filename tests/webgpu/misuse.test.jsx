import { act, createRoot } from '@react-three/fiber'
import { EffectComposer as Composer, EffectPass } from 'postprocessing'
import * as glsl from 'rennet'
import * as glslEffects from 'rennet/effects'
import * as glslClasses from 'rennet/vanilla'
import { setLayers } from 'rennet/vanilla/webgpu'
import { PointillismEffect } from 'rennet/vanilla/webgpu/effects'
import { EffectComposer } from 'rennet/webgpu/effects'
import { WebGLRenderer } from 'three'
import { pass, vec4 } from 'three/tsl'
import * as THREE from 'three/webgpu'
import { describe, expect, test } from 'vitest'
import { samplerTexture } from '../support/art.js'
import { errorsWhen } from '../support/boundary.jsx'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { draw, flatCamera, quad } from '../support/gl.js'
import { testRoot } from '../support/root.jsx'
import { builtInRows, effectRows } from '../support/rows.js'

failOnConsoleMessages()
const view = testRoot()
const map = samplerTexture()
const gl = new WebGLRenderer()
const size = { width: 8, height: 8, top: 0, left: 0 }
const webglRoot = await createRoot(gl.domElement).configure({ gl, frameloop: 'never', size })
const onWebGL = (element) => act(async () => webglRoot.render(element))

const toWebGL = (label) => `${label} .*WebGLRenderer, take it from 'rennet' or 'rennet/vanilla'`
const toWebGPU = (label) => `${label} .*WebGPURenderer, take it from 'rennet/webgpu' or 'rennet/vanilla/webgpu'`

describe.each(builtInRows.filter(({ Material }) => Material))('$name', ({ name, Class, Material }) => {
  const label = `${name}Layer`

  test('names the right entry in React', async () => {
    expect(
      await errorsWhen(
        onWebGL,
        <mesh>
          <Material />
        </mesh>,
      ),
    ).toEqual([expect.stringMatching(toWebGL(`${name}Material`))])
    const Layer = glsl[label]
    expect(
      await errorsWhen(
        view.render,
        <group>
          <Layer />
        </group>,
      ),
    ).toEqual([expect.stringMatching(toWebGPU(label))])
  })

  test('names the right entry without React', async () => {
    await view.render(null)
    const basic = (layer) => quad(setLayers(new THREE.MeshBasicMaterial({ map }), [layer]))
    expect(() => gl.render(basic(new Class()), flatCamera())).toThrow(new RegExp(toWebGL(label)))
    expect(() => setLayers(new THREE.MeshBasicNodeMaterial(), [new glslClasses[label]()])).toThrow(
      new RegExp(toWebGPU(label)),
    )
    // three logs what is thrown while it builds a material.
    draw(basic(new glslClasses[label]()))
    expect(takeMessages()).toEqual([expect.stringMatching(toWebGPU(label))])
  })

  test('names a step that the material leaves out', async () => {
    await view.render(null)
    class Stubborn extends THREE.MeshBasicNodeMaterial {
      setupDiffuseColor() {}
    }
    draw(quad(setLayers(new Stubborn({ map }), [new Class()])))
    expect(takeMessages()).toEqual([expect.stringMatching(`${label}.*alphaTestNode.*peer range`)])
  })
})

describe.each(effectRows)('$name effect', ({ name, Class, Effect }) => {
  const label = `${name}Effect`

  test('names the right entry, and asks for a composer or an input', async () => {
    const Other = glslEffects[label]
    expect(
      await errorsWhen(
        view.render,
        <EffectComposer>
          <Other />
        </EffectComposer>,
      ),
    ).toEqual([expect.stringMatching(toWebGPU(label))])
    expect(await errorsWhen(onWebGL, <Effect />)).toEqual([expect.stringMatching(toWebGL(label))])
    expect(await errorsWhen(view.render, <Effect />)).toEqual([
      expect.stringMatching(`${label}.*<EffectComposer>.*webgpu`),
    ])

    const effect = new Class({ input: pass(new THREE.Scene(), flatCamera()) })
    expect(() => new Composer(gl).addPass(new EffectPass(flatCamera(), effect))).toThrow(new RegExp(toWebGL(label)))
    expect(() => new Class()).toThrow(new RegExp(`${label}.*input`))
  })
})

test('the composer refuses WebGLRenderer, and Pointillism an input without depth', async () => {
  await view.render(null)
  expect(await errorsWhen(onWebGL, <EffectComposer />)).toEqual([
    expect.stringMatching('EffectComposer.*WebGLRenderer'),
  ])
  expect(() => new PointillismEffect({ input: vec4(1) })).toThrow(/reads depth.*camera, depth/)
})
