// Translated GLSL reads textures as it does on WebGLRenderer.
import * as THREE from 'three'
import { Fn, pass, rtt, screenCoordinate, uv, vec4 } from 'three/tsl'
import { beforeAll, describe, expect, test } from 'vitest'
import { BACK_ENDS, camera, difference, draw, drawCases, expectAlike, moduleOf, nodeMaterial, noiseTexture, quad, renderers, textureNode, WIDTH } from './support/glsl.js' // prettier-ignore

const { MirroredRepeatWrapping, NearestFilter, RepeatWrapping } = THREE
const nearest = { minFilter: NearestFilter, magFilter: NearestFilter }
const wraps = { wrapS: RepeatWrapping, wrapT: MirroredRepeatWrapping }

/** Its colour and its depth both change from bottom to top. */
function slope() {
  const mesh = quad(new THREE.MeshBasicMaterial({ map: noiseTexture(nearest) }))
  mesh.geometry.attributes.position.setZ(0, 0.5).setZ(1, 0.5)
  return mesh
}

function drawnTarget(side) {
  const target = new THREE.WebGLRenderTarget(8, 4, { depthTexture: new THREE.DepthTexture(8, 4) })
  renderers[side].setRenderTarget(target)
  renderers[side].render(slope(), camera)
  return target
}

function canvas() {
  const element = Object.assign(document.createElement('canvas'), { width: 8, height: 4 })
  const bytes = Uint8ClampedArray.from(noiseTexture().image.data, (byte, at) => (at % 4 === 3 ? 255 : byte))
  element.getContext('2d').putImageData(new ImageData(bytes, 8), 0, 0)
  return element
}

const bitmap = await createImageBitmap(canvas())
const unmipped = { generateMipmaps: false, minFilter: THREE.LinearFilter, needsUpdate: true }

function mipmapped() {
  const mipmaps = [8, 4, 2, 1].map((width, level) => {
    const height = Math.ceil(width / 2)
    return { width, height, data: noiseTexture().image.data.slice(8 * level, 8 * level + 4 * width * height) }
  })
  return noiseTexture({ mipmaps, minFilter: THREE.LinearMipmapLinearFilter })
}

function cube() {
  const faces = [0, 1, 2, 3, 4, 5].map(
    (face) => new THREE.DataTexture(noiseTexture().image.data.slice(8 * face, 8 * face + 64), 4, 4),
  )
  return Object.assign(new THREE.CubeTexture(faces), unmipped)
}

const POINTS =
  'vec2 p = (pixel - vec2(3.3, 0.6)) * vec2(0.107, 0.71) + vec2(0, 0.043 * pixel.x); ivec2 t = ivec2(pixel.x / 2.0, int(pixel.x + pixel.y) & 3);'
const FLAT_READS = {
  texture: 'texture2D(s, p) + texture(s, p.yx, 0.0)',
  textureLod: 'textureLod(s, p, 0.0)',
  textureGrad: 'textureGrad(s, p, vec2(0.01, 0), vec2(0, 0.01))',
  'the Proj forms':
    'textureProj(s, vec3(p, 2)) + textureProjLod(s, vec4(p, 9, 2), 0.0) + textureProjOffset(s, vec3(p, 2), ivec2(1))',
  'the Offset forms': `textureOffset(s, p, ivec2(1, -1)) + textureLodOffset(s, p, 0.0, ivec2(-2, 1))
    + textureGradOffset(s, p, vec2(0.01, 0), vec2(0, 0.01), ivec2(0, 2))`,
  texelFetch: 'texelFetch(s, t, 0) + texelFetchOffset(s, t / 2, 0, ivec2(2, 1))',
  textureSize: 'vec4(textureSize(s, 0), 0, 1)',
  'a sampler as a parameter': 'outer(other, s, p) + 2.0 * outer(s, other, p)',
}
const SOLID_READS = {
  texture: 'texture(s, vec3(p, 0.17 * pixel.x - 0.3))',
  textureLod: 'textureLod(s, vec3(p, 0.7), 0.0)',
  textureSize: 'vec4(textureSize(s, 0).xy, 0, 1)',
}
const STACK_READS = { ...SOLID_READS, texelFetch: 'texelFetch(s, ivec3(t, 1), 0) + float(textureSize(s, 0).z)' }
const MIP_READS = {
  textureLod: 'textureLod(s, p, pixel.x / 6.0) + textureLodOffset(s, p, 1.0, ivec2(1, 0))',
  bias: 'texture(s, pixel / vec2(8, 4), 1.0)',
  textureGrad: 'textureGrad(s, p, vec2(0.25, 0), vec2(0, 0.5))',
  'texelFetch and textureSize': 'texelFetch(s, t / 2, 1) + vec4(textureSize(s, 1), textureSize(s, 2))',
}

describe.each([
  ['a filtered texture', 'sampler2D', FLAT_READS, () => noiseTexture(wraps)],
  [
    'a nearest-filtered float texture',
    'sampler2D',
    FLAT_READS,
    () => noiseTexture({ ...nearest, ...wraps, type: THREE.FloatType }),
  ],
  ['a render target', 'sampler2D', FLAT_READS, (side) => drawnTarget(side).texture],
  ['a depth texture', 'sampler2D', FLAT_READS, (side) => drawnTarget(side).depthTexture],
  [
    'an ImageBitmap',
    'sampler2D',
    { texture: 'texture(s, p)' },
    () => Object.assign(new THREE.Texture(bitmap), unmipped),
  ],
  ['mipmaps', 'sampler2D', MIP_READS, mipmapped],
  ['a cube', 'samplerCube', SOLID_READS, cube],
  ['a 3D texture', 'sampler3D', STACK_READS, () => noiseTexture({}, THREE.Data3DTexture, [3])],
  [
    'a nearest-filtered 3D texture',
    'sampler3D',
    STACK_READS,
    () => noiseTexture({ ...nearest, wrapR: RepeatWrapping }, THREE.Data3DTexture, [3]),
  ],
  ['an array of textures', 'sampler2DArray', STACK_READS, () => noiseTexture({}, THREE.DataArrayTexture, [3])],
])('%s', (_, type, reads, create) => {
  let drawn
  beforeAll(async () => {
    const shared = `uniform ${type} s; uniform sampler2D other;
      vec4 inner(vec2 p, sampler2D a) { return texture(a, p); }
      vec4 outer(sampler2D a, sampler2D b, vec2 p) { return inner(p, a) - 0.5 * inner(p, b); }`
    const uniforms = (side) => ({ s: create(side), other: noiseTexture(nearest) })
    drawn = await drawCases(
      shared,
      Object.values(reads).map((read) => `${POINTS} return ${read};`),
      { uniforms },
    )
  })

  test.each(Object.keys(reads).map((name, at) => [name, at]))('%s', (_, at) => {
    expect(drawn[at].reference.flat().some(Boolean)).toBe(true)
    expectAlike(drawn[at], 2e-3)
  })
})

describe.each(BACK_ENDS)('on the %s back end', (side) => {
  const READ = `uniform sampler2D a, b;
    vec4 probe() { return vec4(texture(a, gl_FragCoord.xy / vec2(${WIDTH}, 4)).rg, texelFetch(b, ivec2(gl_FragCoord), 0).rg); }`
  const reading = (nodes, code = READ) => {
    const module = moduleOf(code, ({ name }) => nodes[name])
    return quad(nodeMaterial({ fragmentNode: Fn(() => module.call('probe'))() }))
  }

  test('samplers that start with one texture can each be given another, a render target too', async () => {
    const first = noiseTexture({ flipY: true })
    const nodes = { a: textureNode(first), b: textureNode(first) }
    const mesh = reading(nodes)
    const before = await draw(side, mesh, 4)
    nodes.a.value = drawnTarget(side).texture
    const after = await draw(side, mesh, 4)
    expect(difference(after, before)).toBeDefined()
    const fresh = reading({ a: textureNode(nodes.a.value), b: textureNode(first) })
    expect(difference(after, await draw(side, fresh, 4))).toBeUndefined()
  })

  test.each([0, 4])(
    'a pass with %i samples is drawn, and its colour and depth are the right way up',
    async (samples) => {
      renderers[side].setSize(WIDTH, 4)
      const scene = new THREE.Scene().add(slope())
      scene.children[0].material = nodeMaterial({ fragmentNode: vec4(uv(), 0, 1) })
      const input = pass(scene, camera, { samples })
      const rows = await draw(side, reading({ a: input.getTextureNode(), b: input.getTextureNode('depth') }), 4)
      rows.forEach(([, v, depth], row) => {
        expect(v).toBeCloseTo((row + 0.5) / 4, 2)
        expect(depth).toBeCloseTo(0.5 - (row + 0.5) / 16, 1)
      })
      expect(rows[3][2]).toBeLessThan(rows[0][2])
    },
  )

  test('an RTT node is drawn, and is the right way up', async () => {
    const input = rtt(vec4(screenCoordinate, 0, 1), WIDTH, 4)
    const rows = await draw(side, reading({ a: input, b: input }), 4)
    expect(rows.map(([, sampled, , fetched]) => [sampled, fetched])).toEqual([3.5, 2.5, 1.5, 0.5].map((y) => [y, y]))
  })

  test('an sRGB video arrives decoded', async () => {
    const video = Object.assign(new THREE.VideoFrameTexture(), { colorSpace: THREE.SRGBColorSpace })
    video.setFrame(new VideoFrame(canvas(), { timestamp: 0 }))
    const still = Object.assign(new THREE.CanvasTexture(canvas()), unmipped, { colorSpace: THREE.SRGBColorSpace })
    const code = 'uniform sampler2D a; vec4 probe() { return texture(a, gl_FragCoord.xy / vec2(8, 4)); }'
    const expected = await draw(side, reading({ a: textureNode(still) }, code), 4)
    expect(difference(await draw(side, reading({ a: textureNode(video) }, code), 4), expected, 5e-3)).toBeUndefined()
    video.image.close()
  })
})
