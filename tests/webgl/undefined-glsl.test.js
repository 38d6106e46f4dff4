// What GLSL leaves undefined. A software renderer draws it all alike, so these read the code that the driver is given.
import { setLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { afterAll, describe, expect, test } from 'vitest'
import { samplerTexture } from '../support/art.js'
import { drawWithEffects } from '../support/composer.js'
import { failOnConsoleMessages } from '../support/console.js'
import { createRenderer, draw, flatCamera, litScene, quad } from '../support/gl.js'
import { effectRows, layerRows } from '../support/rows.js'

failOnConsoleMessages()

const renderer = createRenderer({ precision: 'mediump' })
afterAll(() => renderer.dispose())
const gl = renderer.getContext()
const map = samplerTexture()

function lastFragmentShader() {
  return gl.getShaderSource(renderer.info.programs.at(-1).fragmentShader)
}

/** The default precisions that hold where `name` is declared. */
function precisionsAt(source, name) {
  const before = source.slice(0, source.search(name))
  return ['float', 'int'].map((type) => [...before.matchAll(new RegExp(`precision (\\w+) ${type};`, 'g'))].at(-1)[1])
}

describe.each(layerRows.filter(({ name, line }) => name !== 'Sway' && !line))('$name layer', ({ Class, look }) => {
  const compile = () => {
    const options = { map, normalMap: map, alphaTest: 0.1, clippingPlanes: [new THREE.Plane(undefined, 5)] }
    draw(litScene(quad(setLayers(new THREE.MeshStandardMaterial(options), [new Class(look)]))), { renderer })
    return lastFragmentShader()
  }

  test('discards last, with an alpha test and clipping too', () => {
    const main = compile().split('void main()').at(-1)
    const live = main.replace(/#define discard[^]*?#undef discard/g, '')
    expect(live.slice(live.indexOf('discard'))).toMatch(/^discard;\s*}\s*$/)
  })

  test('has 32 bits at medium precision', () => {
    expect(precisionsAt(compile(), /uniform \w+ rn0_/)).toEqual(['highp', 'highp'])
  })
})

test.each(effectRows)('$name effect has 32 bits at medium precision', ({ Class, look, depth }) => {
  const effect = new Class({ ...look, ...(depth && { camera: flatCamera() }) })
  let source
  const shaderSource = gl.shaderSource
  gl.shaderSource = (shader, text) => shaderSource.call(gl, shader, /Rn_/.test(text) ? (source = text) : text)
  drawWithEffects(litScene(), [[effect]], { renderer })
  gl.shaderSource = shaderSource
  expect(precisionsAt(source, /uniform \w+ e0Rn_/)).toEqual(['highp', 'highp'])
})
