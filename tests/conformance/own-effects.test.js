import { defineEffect, param } from 'rennet/vanilla/effects'
import * as THREE from 'three'
import { expect, test } from 'vitest'
import { swatches } from '../support/art.js'
import { drawWithEffects, effectOptions } from '../support/composer.js'
import { failOnConsoleMessages } from '../support/console.js'
import { flatCamera, quad } from '../support/gl.js'
import { pixelAt } from '../support/pictures.js'
import { newRenderer } from '../support/renderer.js'

failOnConsoleMessages()

const halves = new THREE.Scene().add(
  quad(
    new THREE.MeshBasicMaterial({
      map: swatches([
        [1, 0, 0],
        [0, 0, 1],
      ]),
    }),
  ),
)
const expectNear = (actual, expected, most = 0.01) =>
  expected.forEach((value, index) =>
    expect(Math.abs(actual[index] - value), `${actual} for ${expected}`).toBeLessThan(most),
  )

test('a body reads its props and other pixels, and the kit applies strength', () => {
  const Mirror = defineEffect({
    name: 'Mirror',
    parameters: { green: param.number(0) },
    glsl: { color: 'frame.color = frame.colorAt(vec2(1.0 - frame.uv.x, frame.uv.y)) + vec4(0.0, $green, 0.0, 0.0);' },
  })
  const picture = drawWithEffects(halves, [[new Mirror({ ...effectOptions(), green: 0.4, strength: 0.75 })]])
  expectNear(pixelAt(picture, 8, 30), [0.25, 0.3, 0.75, 1])
})

test('screen is in frame heights, and a pixel that is not a number keeps its colour', () => {
  const Place = defineEffect({
    name: 'Place',
    parameters: { below: param.number(-1) },
    glsl: {
      color: 'frame.color.rgb = vec3(frame.screen, frame.uv.x < 0.5 ? sqrt($below) : 0.0 * $valueNoise(frame.uv));',
    },
  })
  const picture = drawWithEffects(halves, [[new Place(effectOptions())]], { size: [128, 64] })
  expectNear(pixelAt(picture, 96, 16), [1.5, 0.25, 0])
  expectNear(pixelAt(picture, 8, 16), [1, 0, 0])
})

const Probe = defineEffect({
  name: 'Probe',
  glsl: {
    color: `frame.color.rgb = frame.texel.x < 21.0 ? vec3(frame.depth) : 20.0 + (frame.texel.x < 42.0 ? frame.worldPosition : frame.worldNormal);`,
  },
})

test.each([{}, { logarithmicDepthBuffer: true }, { reversedDepthBuffer: true }])(
  'depth, position and normal are true for both cameras with %j',
  async (buffer) => {
    const renderer = await newRenderer(buffer)
    const wall = new THREE.Mesh(new THREE.PlaneGeometry(60, 60), new THREE.MeshBasicMaterial())
      .rotateX(-0.5)
      .rotateY(0.3)
    const scene = new THREE.Scene().add(wall)
    for (const camera of [
      new THREE.PerspectiveCamera(40, 1, 1, 50),
      new THREE.OrthographicCamera(-1, 3, 2, -2, 1, 50),
    ]) {
      camera.position.set(2, 3, 8)
      camera.lookAt(0, 1, 0)
      camera.updateMatrixWorld()
      const caster = new THREE.Raycaster()
      const [first, second] = [10, 30].map((x) => {
        caster.setFromCamera(new THREE.Vector2((x + 0.5) / 32 - 1, 40.5 / 32 - 1), camera)
        wall.updateMatrixWorld()
        return caster.intersectObject(wall)[0].point
      })
      const picture = drawWithEffects(scene, [[new Probe({ ...effectOptions(), camera })]], { camera, renderer })
      expectNear(pixelAt(picture, 10, 40), [-first.applyMatrix4(camera.matrixWorldInverse).z], 0.02)
      expectNear(pixelAt(picture, 30, 40), second.addScalar(20).toArray(), 0.03)
      expectNear(pixelAt(picture, 50, 40), wall.getWorldDirection(first).addScalar(20).toArray(), 0.03)
    }
    renderer.dispose()
  },
)

test("the empty part of a sprite has the depth of what is behind it, and the sprite's material is left as it was", () => {
  const camera = flatCamera()
  const sprite = new THREE.Sprite(
    new THREE.SpriteMaterial({
      map: swatches([
        [1, 1, 1, 0],
        [1, 1, 1, 1],
      ]),
    }),
  )
  const Depth = defineEffect({ name: 'Depth', glsl: { color: 'frame.color.rgb = vec3(frame.depth);' } })
  const picture = drawWithEffects(new THREE.Scene().add(sprite), [[new Depth({ ...effectOptions(), camera })]], {
    camera,
  })
  expectNear(pixelAt(picture, 20, 32), [camera.far])
  expectNear(pixelAt(picture, 44, 32), [camera.position.z])
  expect(sprite.material.alphaTest).toBe(0)
})

test.each([
  [{ glsl: { color: 'frame.color.r = frame.dept;' } }, /OddEffect: glsl has frame\.dept.*depth/],
  [{ glsl: { color: 'frame.color.r = $amount;' } }, /OddEffect: glsl has \$amount/],
  [{ glsl: { light: ' ' } }, /OddEffect: glsl has no stage light/],
  [{ parameters: { strength: param.number(1) }, glsl: { color: ' ' } }, /shared prop/],
  [{ parameters: { input: param.number(1) }, glsl: { color: ' ' } }, /can't be called input/],
])('a mistake in a definition is named: %#', (source, message) => {
  expect(() => defineEffect({ name: 'Odd', ...source })).toThrow(message)
})
