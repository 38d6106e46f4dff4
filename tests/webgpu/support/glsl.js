// Draws GLSL into a float target: with WebGLRenderer, and through the translator on each of WebGPURenderer's back ends.
import * as THREE from 'three'
import * as TSL from 'three/tsl'
import { NodeMaterial } from 'three/webgpu'
import { expect, vi } from 'vitest'
import { GlslModule } from '../../../src/webgpu/glsl/module.js'
import { nodeRenderer } from './node-renderer.js'

/** WebGPU pads the rows that it reads back to 256 bytes, which is this many pixels. */
export const WIDTH = 16
export const BACK_ENDS = ['WebGPU', 'WebGL']

export const renderers = { reference: new THREE.WebGLRenderer() }
for (const backEnd of BACK_ENDS) renderers[backEnd] = await nodeRenderer(backEnd)

export const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1)
export const quad = (material) => new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material)
export const nodeMaterial = (nodes) => Object.assign(new NodeMaterial(), { blending: THREE.NoBlending }, nodes)

/** Returns the rows of the picture, from the bottom. three only logs a shader that fails, so a log fails the test. */
export async function draw(side, object, height = 2) {
  const renderer = renderers[side]
  const logs = ['error', 'warn'].map((level) => vi.spyOn(console, level).mockImplementation(() => {}))
  const target = new THREE.WebGLRenderTarget(WIDTH, height, { type: THREE.FloatType })
  renderer.backend?.device?.pushErrorScope('validation')
  renderer.setClearColor(0, 0)
  renderer.setRenderTarget(target)
  renderer.render(object, camera)
  const refusal = await renderer.backend?.device?.popErrorScope()
  const buffer = side === 'reference' ? new Float32Array(4 * WIDTH * height) : undefined
  const data = await renderer.readRenderTargetPixelsAsync(target, 0, 0, WIDTH, height, buffer)
  renderer.setRenderTarget(null)
  target.dispose()
  const logged = logs.flatMap((log) => log.mock.calls.map((words) => words.join(' ').slice(0, 2000)))
  logs.forEach((log) => log.mockRestore())
  expect([...logged, ...(refusal ? [refusal.message] : [])], `what ${side} logged`).toEqual([])
  const rows = Array.from({ length: height }, (_, row) => [...data.subarray(4 * WIDTH * row, 4 * WIDTH * (row + 1))])
  return side === 'WebGPU' ? rows.reverse() : rows
}

export function textureNode(texture) {
  if (texture.isCubeTexture) return TSL.cubeTexture(texture)
  if (texture.isData3DTexture) return TSL.texture3D(texture)
  return Object.assign(TSL.uniformTexture(texture), { uvNode: TSL.vec2(0) })
}

function nodeFor({ type }, value) {
  if (type.startsWith('sampler')) return textureNode(value)
  return Array.isArray(value) ? TSL.uniformArray(value, type.split('[')[0]) : TSL.uniform(value, type)
}

export const moduleOf = (code, resolve, stage = 'fragment', prefix = 'test') =>
  new GlslModule({ stage, sources: [{ code }], prefix, resolve })

/** A material that shows `vec4 probe(vec2 pixel)`, with the pixel counted from the bottom left. */
function probeMaterial(side, code, uniforms = {}, height = 2) {
  if (side !== 'reference') {
    const module = moduleOf(code, (declaration) => nodeFor(declaration, uniforms[declaration.name]))
    const pixel = TSL.vec2(TSL.screenCoordinate.x, TSL.float(height).sub(TSL.screenCoordinate.y))
    return nodeMaterial({ fragmentNode: TSL.Fn(() => module.call('probe', pixel))() })
  }
  return new THREE.ShaderMaterial({
    blending: THREE.NoBlending,
    uniforms: Object.fromEntries(Object.entries({ ...uniforms, upwards: 1 }).map(([name, value]) => [name, { value }])),
    fragmentShader: `#include <common>
      uniform float upwards;
      #define dFdy(value) (upwards * dFdy(value))
      ${code}
      void main() {
        gl_FragColor = probe(vec2(gl_FragCoord.x, upwards > 0.0 ? gl_FragCoord.y : ${height}.0 - gl_FragCoord.y));
      }`,
  })
}

const isNear = (a, b, tolerance) => Object.is(a, b) || Math.abs(a - b) <= tolerance * Math.max(1, Math.abs(b))

/** Describes the first number in which two lists of rows differ. */
export function difference(actual, expected, tolerance = 1e-4) {
  const wanted = expected.flat()
  const at = actual.flat().findIndex((value, index) => !isNear(value, wanted[index], tolerance))
  if (at >= 0) return `pixel ${at >> 2}, lane ${at & 3}: ${actual.flat()[at]}, and on WebGLRenderer ${wanted[at]}`
}

/**
 * Draws many cases with one shader. A case is the body of `vec4 (vec2 pixel)`, and has two rows of its own, so that it
 * can take derivatives. Returns each case's rows, by side.
 *
 * A GPU may take a derivative from the first row of each pair, and WebGPU's first is WebGL's second. With `mirrors`,
 * `mirrored` has WebGLRenderer's picture as it is when drawn in WebGPU's order.
 */
export async function drawCases(shared, bodies, { uniforms = {}, mirrors = false } = {}) {
  const height = 2 * bodies.length
  const code = `${shared}
    ${bodies.map((body, at) => `vec4 case${at}(vec2 pixel) {\n${body}\n}`).join('\n')}
    vec4 probe(vec2 pixel) {
      int which = int(pixel.y) / 2;
      vec4 color = vec4(0.0);
      ${bodies.map((_, at) => `if (which == ${at}) color = case${at}(pixel - vec2(0, ${2 * at}));`).join('\n')}
      return color;
    }`
  const pictures = {}
  for (const side of ['reference', ...BACK_ENDS]) {
    const mesh = quad(probeMaterial(side, code, typeof uniforms === 'function' ? uniforms(side) : uniforms, height))
    pictures[side] = await draw(side, mesh, height)
    if (mirrors && side === 'reference') {
      mesh.material.uniforms.upwards.value = -1
      pictures.mirrored = (await draw(side, mesh, height)).reverse()
    }
    mesh.material.dispose()
  }
  const rowsOf = (at) => Object.entries(pictures).map(([side, rows]) => [side, rows.slice(2 * at, 2 * at + 2)])
  return bodies.map((_, at) => Object.fromEntries(rowsOf(at)))
}

export function expectAlike(rows, tolerance, label = '') {
  expect(difference(rows.WebGPU, rows.mirrored ?? rows.reference, tolerance), `WebGPU ${label}`).toBeUndefined()
  expect(difference(rows.WebGL, rows.reference, tolerance), `WebGL ${label}`).toBeUndefined()
}

/** Numbers from 0 to 1 that are the same in every run. */
export function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32
}

/** An 8×4 texture with a different colour in each texel. */
export function noiseTexture(settings = {}, Type = THREE.DataTexture, depth = []) {
  const random = seeded(7)
  const isFloat = settings.type === THREE.FloatType
  const length = 4 * 8 * 4 * (depth[0] ?? 1)
  const data = (isFloat ? Float32Array : Uint8Array).from({ length }, () => random() * (isFloat ? 1 : 256))
  const filters = { minFilter: THREE.LinearFilter, magFilter: THREE.LinearFilter }
  return Object.assign(new Type(data, 8, 4, ...depth), filters, settings, { needsUpdate: true })
}
