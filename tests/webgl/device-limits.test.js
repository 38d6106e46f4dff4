import { setLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { expect, onTestFinished, test } from 'vitest'
import { usageOf } from '../compat/usage.js'
import { samplerTexture } from '../support/art.js'
import { compose, effectOptions } from '../support/composer.js'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, flatCamera, litScene, sharedRenderer } from '../support/gl.js'
import { effectRows, layerRows, outdoorRows } from '../support/rows.js'

failOnConsoleMessages()

/** The least that a WebGL2 device may offer. */
const guaranteed = { varyings: 15, vertexUniforms: 256, fragmentUniforms: 224, textures: 16, attributes: 16 }

const renderer = sharedRenderer()
const map = samplerTexture()

/** As a game has it: instances with three maps and vertex colours, in fog, with two kinds of shadow. */
function dressedScene(layers) {
  const material = new THREE.MeshStandardMaterial({ map, normalMap: map, roughnessMap: map, vertexColors: true })
  const geometry = new THREE.PlaneGeometry()
  geometry.setAttribute('color', geometry.attributes.normal)
  const mesh = new THREE.InstancedMesh(geometry, setLayers(material, layers), 1)
  const lights = [new THREE.DirectionalLight(), new THREE.PointLight()]
  for (const light of lights) light.position.z = 2
  for (const light of lights) light.shadow.mapSize.setScalar(16)
  for (const object of [mesh, ...lights]) object.castShadow = object.receiveShadow = true
  onTestFinished(() => material.dispose())
  return Object.assign(litScene(mesh, ...lights), { fog: new THREE.Fog('white') })
}

/** Of all the programs that a draw makes. */
function expectWithinLimits(draw) {
  const [gl, before] = [renderer.getContext(), new Set(renderer.info.programs)]
  draw()
  const programs = renderer.info.programs.filter((program) => !before.has(program))
  expect(programs.length).toBeGreaterThan(0)
  for (const { program } of programs) {
    const usage = usageOf(gl, program)
    for (const name in guaranteed) expect(usage[name], name).toBeLessThanOrEqual(guaranteed[name])
  }
}

test('the count of what a program uses follows the preprocessor, arrays and matrices', () => {
  const material = new THREE.RawShaderMaterial({
    uniforms: {},
    vertexShader: `attribute vec3 position; attribute mat2 turn; uniform mat4 bones[3];
      varying vec2 a, b; varying mat3 c;
      #if 0
      varying vec4 unused;
      #else
      varying float d[2];
      #endif
      void main() { gl_Position = bones[int(turn[1].x)] * vec4(position, 1.0); }`,
    fragmentShader: `uniform highp vec4 tint; uniform sampler2D maps[2];
      void main() { gl_FragColor = tint * texture2D(maps[0], tint.xy) * texture2D(maps[1], tint.xy); }`,
  })
  renderer.compile(new THREE.Mesh(new THREE.PlaneGeometry(), material), flatCamera())
  const usage = usageOf(renderer.getContext(), renderer.info.programs.at(-1).program)
  material.dispose()
  expect(usage).toEqual({ varyings: 7, vertexUniforms: 12, fragmentUniforms: 1, textures: 2, attributes: 3 })
})

// A layer alone uses no more than it does in a stack.
const stacks = {
  'paint and cut': layerRows.filter(({ lit, line }) => !lit && !line),
  'shade and draw lines': layerRows.filter(({ name, lit, line }) => lit || line || name === 'Dissolve'),
  'make water and air': [...outdoorRows, ...layerRows.filter(({ name }) => /Toon|Ink/.test(name))],
}

test.each(Object.entries(stacks))("a stack of the layers that %s stays within WebGL2's guaranteed limits", (_, rows) =>
  expectWithinLimits(() => draw(dressedScene(rows.map(({ Class }) => new Class())), { size: 4 })),
)

test.each(effectRows)("$name effect stays within WebGL2's guaranteed limits", ({ Class, depth }) => {
  const { draw, dispose } = compose(litScene(), [[new Class(effectOptions(depth))]], { size: 4 })
  onTestFinished(dispose)
  expectWithinLimits(draw)
})
