// Layers on shaders that are not three's own.
import { applyLayers, IridescentLayer, setLayers, SwayLayer, TintLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { Line2 } from 'three/addons/lines/Line2.js'
import { LineGeometry } from 'three/addons/lines/LineGeometry.js'
import { LineMaterial } from 'three/addons/lines/LineMaterial.js'
import { describe, expect, test } from 'vitest'
import { samplerTexture } from '../support/art.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { dealer } from '../support/deal.js'
import { draw, flatCamera, litScene, perspectiveCamera, readCanvas, sharedRenderer } from '../support/gl.js'
import { countLinks, cut, shadowScene, SLIDE, sliding, tile } from '../support/idioms.js'
import { rig } from '../support/models.js'
import { expectAlike, expectBlank, expectDifferent, expectSame, pixelAt, silhouetteOf } from '../support/pictures.js'
import { layerRows } from '../support/rows.js'

failOnConsoleMessages()

const shaded = (vertexShader, fragmentShader, options, Class = THREE.ShaderMaterial) =>
  new Class({ vertexShader, fragmentShader, uniforms: { blue: { value: 0.5 } }, ...options })

const VERTEX = `varying vec2 vUv;
  void main() { vUv = uv; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }`
const FRAGMENT = 'varying vec2 vUv; uniform float blue; void main() { gl_FragColor = vec4(vUv, blue, 1.0); }'
const plain = (options) => shaded(VERTEX, FRAGMENT, options)

const RAW = 'precision mediump float; uniform mat4 projectionMatrix; uniform mat4 modelViewMatrix;'

/** Built from three's chunks and lit by its lamps, with a `map` of its own, as an avatar's toon shader is. */
function fromChunks() {
  const { vertexShader, fragmentShader, uniforms } = THREE.ShaderLib.lambert
  const material = new THREE.ShaderMaterial({ vertexShader, fragmentShader, lights: true })
  material.uniforms = THREE.UniformsUtils.clone(uniforms)
  material.map = material.uniforms.map.value = samplerTexture()
  return material
}

const kinds = [
  ['a plain one', plain],
  ["one of three's chunks", fromChunks],
  [
    'a raw one',
    () =>
      shaded(
        `${RAW} attribute vec3 position; attribute vec2 uv; ${VERTEX}`,
        `precision mediump float; ${FRAGMENT}`,
        {},
        THREE.RawShaderMaterial,
      ),
  ],
  [
    'a raw one in GLSL 3',
    () =>
      shaded(
        `${RAW} in vec3 position; in vec2 uv; ${VERTEX.replace('varying', 'out')}`,
        'precision highp float; in vec2 vUv; layout(location = 0) out vec4 ink; void main(void) { ink = vec4(vUv, 1, 1); }',
        { glslVersion: THREE.GLSL3 },
        THREE.RawShaderMaterial,
      ),
  ],
  [
    "one that returns early, and uses the names of three's functions and the layers'",
    () =>
      shaded(
        `#define PI 3.0\nfloat rand(vec2 p) { return p.x; } float transformed = 1.0;\n${VERTEX}`,
        `#define PI 3.0
        #define color 0.25
        varying vec2 vUv;
        float rand(vec2 p) { return p.x; }
        vec3 saturate(vec3 c) { return c; }
        void main() {
          gl_FragColor = vec4(rand(vUv), color, PI / 6.0, 1.0);
          if (vUv.x < 0.5) return;
          if (vUv.y < 0.2) discard;
        }`,
      ),
  ],
  ['a normal material', () => new THREE.MeshNormalMaterial()],
]

describe.each(kinds)('%s', (_, create) => {
  test('moves and goes with the object above it', () => {
    const mesh = tile(create())
    const scene = litScene(new THREE.Group().add(mesh))
    const [before, material, dissolve] = [draw(scene), mesh.material, cut({ progress: 0 })]
    const undo = applyLayers(mesh.parent, [new SwayLayer(sliding), dissolve])
    expect(mesh.material).toBe(material)
    expectAlike(draw(scene), draw(litScene(tile(material, SLIDE))))
    dissolve.progress = 1
    expectBlank(draw(scene))
    undo()
    expectSame(draw(scene), before)
  })

  test('takes a colour layer that is put on it', () => {
    const scene = litScene(tile(setLayers(create(), [new TintLayer({ color: [0.2, 0.4, 0.6], glow: 1 })])))
    pixelAt(draw(scene), 32, 32).forEach((value, index) => expect(value).toBeCloseTo([0.2, 0.4, 0.6, 1][index], 2))
  })
})

test.each(dealer(layerRows, 6)())('$name at strength 0 leaves a shader as it is', ({ Class, look }) => {
  for (const [, create] of kinds) {
    const layered = setLayers(create(), [new Class({ ...look, strength: 0 })])
    expectAlike(draw(litScene(tile(layered))), draw(litScene(tile(create()))))
  }
  expect(takeMessages().filter((message) => !/can't affect/.test(message))).toEqual([])
})

test('a Dissolve cuts a shader where it cuts a stock material, shadow and all', () => {
  const [shader, stock] = [plain({ side: THREE.DoubleSide }), new THREE.MeshBasicMaterial({ side: THREE.DoubleSide })]
  const silhouettes = [shader, stock].map((material) => silhouetteOf(draw(tile(setLayers(material, [cut()])))))
  expectAlike(...silhouettes)

  const [ofShader, ofStock] = [shader, stock].map((material) => {
    material.colorWrite = material.depthWrite = false
    const scene = shadowScene(Object.assign(tile(material), { castShadow: true }))
    return (draw(scene), draw(scene))
  })
  expectDifferent(ofShader, draw(shadowScene()))
  expectAlike(ofShader, ofStock)
})

test('a custom depth material that is a shader casts the layered shape', () => {
  const depth = new THREE.ShaderMaterial({ ...THREE.ShaderLib.depth, defines: { DEPTH_PACKING: 3201 } })
  const [own, stock] = [depth, undefined].map((customDepthMaterial) => {
    const material = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide })
    const mesh = Object.assign(tile(material), { castShadow: true, customDepthMaterial })
    applyLayers(mesh, [new SwayLayer(sliding), cut()])
    return draw(shadowScene(mesh))
  })
  expectAlike(own, stock)
})

test("a bend follows a shader's own skinning and instancing, in perspective", () => {
  const camera = perspectiveCamera()
  const bend = () => new SwayLayer({ ...sliding, mode: 'bend', root: undefined, amplitude: 0.3 })
  const skinned = (material) => {
    const { model, head } = rig(material)
    head.rotation.z = 0.4
    return model
  }
  const instanced = (material) => {
    const mesh = new THREE.InstancedMesh(new THREE.PlaneGeometry(0.3, 1, 1, 8), material, 2)
    for (const index of [0, 1])
      mesh.setMatrixAt(index, new THREE.Matrix4().makeRotationY(index).setPosition(index - 0.6, 0, 0))
    return mesh
  }
  const byHand = shaded(VERTEX.replace('modelViewMatrix', 'modelViewMatrix * instanceMatrix'), FRAGMENT)
  for (const [build, shader] of [
    [skinned, fromChunks()],
    [instanced, byHand],
  ]) {
    const [a, b] = [shader, new THREE.MeshBasicMaterial()].map((material) => {
      const model = build(material)
      applyLayers(model, [bend()])
      return silhouetteOf(draw(litScene(model), { camera }))
    })
    expectAlike(a, b)
    expectDifferent(a, silhouetteOf(draw(litScene(build(shader)), { camera })))
  }
})

test('a wide line keeps its width as it moves, and goes', () => {
  const create = () =>
    new Line2(new LineGeometry().setPositions([-0.4, -0.6, 0, 0, 0.6, 0]), new LineMaterial({ linewidth: 5 }))
  const [line, dissolve] = [create(), cut({ progress: 0 })]
  applyLayers(line, [new SwayLayer(sliding), dissolve])
  expectAlike(draw(line), draw(create().translateX(SLIDE)))
  dissolve.progress = 1
  expectBlank(draw(line))
})

test('a colour layer further up leaves a sky as it is, until it is aimed at it', () => {
  const sky = Object.assign(tile(plain(), -0.5), { name: 'sky' })
  const scene = litScene(sky, tile(new THREE.MeshBasicMaterial(), 0.5))
  const skyOf = () => pixelAt(draw(scene), 16, 32)
  const red = () => new TintLayer({ color: 'red' })
  const [before, layer] = [skyOf(), red()]
  const undo = applyLayers(scene, [layer])
  expect(skyOf()).toEqual(before)
  layer.only = 'sky'
  expect(skyOf()).toEqual([1, 0, 0, 1].map((value) => expect.closeTo(value, 1)))
  undo()
  applyLayers(sky, [red()])
  expect(skyOf()).toEqual([1, 0, 0, 1].map((value) => expect.closeTo(value, 1)))
})

test.each([
  ['converts its output', FRAGMENT.replace('}', '\n#include <colorspace_fragment>\n}')],
  ["doesn't", FRAGMENT],
])('on the canvas, a colour is the same as on a stock material if the shader %s', (_, fragmentShader) => {
  const renderer = sharedRenderer()
  const shown = (material) => (renderer.render(tile(material), flatCamera()), readCanvas(renderer))
  const layers = (strength) => [new TintLayer({ color: 'teal', strength })]
  expectSame(
    shown(setLayers(shaded(VERTEX, fragmentShader), layers(1))),
    shown(setLayers(new THREE.MeshBasicMaterial(), layers(1))),
  )
  expectSame(shown(setLayers(shaded(VERTEX, fragmentShader), layers(0))), shown(shaded(VERTEX, fragmentShader)))
})

test("a shader's own uniforms stay live and its own, and a change compiles nothing", () => {
  const [material, layer] = [plain(), new IridescentLayer({ strength: 0, time: 0 })]
  const mesh = tile(setLayers(material, [layer]))
  draw(mesh)
  const links = countLinks(sharedRenderer())
  material.uniforms.blue.value = 0.25
  expect(pixelAt(draw(mesh), 32, 32)[2]).toBeCloseTo(0.25)
  material.uniforms.blue = { value: 0.75 }
  expect(pixelAt(draw(mesh), 32, 32)[2]).toBeCloseTo(0.75)
  expect(links()).toBe(0)
  expect(Object.keys(material.uniforms)).toEqual(['blue'])
})

test("a shader that can't be patched is drawn as it is, with one warning that names it", () => {
  // Its positions are flat, where the layers need three numbers.
  const create = () =>
    shaded(
      `${RAW} attribute vec2 other, position; void main() { gl_Position = vec4(position, 0.0, 1.0); }`,
      'precision mediump float; void main() { gl_FragColor = vec4(1.0); }',
      { name: 'Banner' },
      THREE.RawShaderMaterial,
    )
  const mesh = tile(create())
  applyLayers(mesh, [cut({ progress: 1 })])
  for (let frame = 0; frame < 2; frame++) expectSame(draw(mesh), draw(tile(create())))
  expect(takeMessages()).toEqual([expect.stringMatching(/Dissolve.*"Banner".*can't be patched/)])
})

test("a shader's programs are freed with it", () => {
  const { info } = sharedRenderer()
  const mesh = tile(shaded(VERTEX, `${FRAGMENT} // Its own.`))
  draw(mesh)
  const before = info.programs.length
  applyLayers(mesh, [cut()])
  draw(mesh)
  expect(info.programs.length).toBe(before + 1)
  mesh.material.dispose()
  expect(info.programs.length).toBe(before - 1)
})
