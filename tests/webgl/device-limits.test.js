import { attachShadows, setLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { expect, onTestFinished, test } from 'vitest'
import { usageOf } from '../compat/usage.js'
import { samplerTexture } from '../support/art.js'
import { compose } from '../support/composer.js'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, flatCamera, litScene, sharedRenderer } from '../support/gl.js'
import { effectRows, layerRows } from '../support/rows.js'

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
  attachShadows(mesh)
  const lights = [new THREE.DirectionalLight(), new THREE.PointLight()]
  for (const light of lights) light.position.z = 2
  for (const light of lights) light.shadow.mapSize.setScalar(16)
  for (const object of [mesh, ...lights]) object.castShadow = object.receiveShadow = true
  onTestFinished(() => material.dispose())
  return Object.assign(litScene(mesh, ...lights), { fog: new THREE.Fog('white') })
}

/** Of the programs that hold the kit's code. */
function expectWithinLimits(count) {
  const gl = renderer.getContext()
  const programs = renderer.info.programs.filter(({ program }) =>
    gl.getAttachedShaders(program).some((shader) => /RN_LAYERS|Rn_/.test(gl.getShaderSource(shader))),
  )
  expect(programs).toHaveLength(count)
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

const isShading = ({ name, lit, line }) => lit || line || name === 'Hatch'

const stacks = [
  ...layerRows.map((row) => [`${row.name} layer`, [row]]),
  ['a stack of every layer that neither shades nor outlines', layerRows.filter((row) => !isShading(row))],
  ['a stack of the others over Dissolve', layerRows.filter((row) => isShading(row) || row.name === 'Dissolve')],
]

test.each(stacks)("%s stays within WebGL2's guaranteed limits, shadows included", (_, rows) => {
  draw(dressedScene(rows.map(({ Class }) => new Class())), { size: 4 })
  const lines = rows.filter(({ line }) => line).length
  expectWithinLimits(lines + (rows.some(({ shadows, cuts }) => shadows || cuts) ? 3 : 1))
})

test("a pass of every effect stays within WebGL2's guaranteed limits", () => {
  const camera = flatCamera()
  const effects = effectRows.map(({ Class, depth }) => new Class(depth ? { camera } : {}))
  const { draw, dispose } = compose(litScene(), [effects], { camera, size: 4 })
  onTestFinished(dispose)
  draw()
  expectWithinLimits(1)
})
