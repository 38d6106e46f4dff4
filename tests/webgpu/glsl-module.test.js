// How a module sits in a TSL stack.
import { BackSide, DoubleSide, FrontSide, InstancedMesh, Matrix4, PlaneGeometry } from 'three'
import { bool, cameraProjectionMatrix, float, Fn, If, int, Loop, mat3, positionGeometry, property, screenCoordinate, uniform, varyingProperty, vec2, vec3, vec4 } from 'three/tsl' // prettier-ignore
import { describe, expect, test } from 'vitest'
import { BACK_ENDS, draw, moduleOf, nodeMaterial, noiseTexture, quad, textureNode } from './support/glsl.js'

describe.each(BACK_ENDS)('on the %s back end', (side) => {
  /** The first and the last pixel of the bottom row. */
  async function endsOf(object) {
    const [row] = await draw(side, object)
    return [row.slice(0, 4), row.slice(-4)]
  }
  const shade = (write) => endsOf(quad(nodeMaterial({ fragmentNode: Fn(write)() })))

  test('calls run in order, and assign their out and inout arguments', async () => {
    const module = moduleOf(`
      float twice(inout vec2 a, out int b) { a *= 2.0; b = int(a.y); return a.x; }
      void turn(inout vec2 a, bool flips, mat3 by) { if (flips) a = (by * vec3(a, 0)).yx; }`)
    const [pixel] = await shade(() => {
      const [a, b] = [vec2(1, 2).toVar(), property('int')]
      const first = module.call('twice', a, b)
      a.addAssign(1)
      module.call('twice', a, b)
      expect(module.call('turn', a, bool(true), mat3(vec3(1, 0, 0), vec3(0, 3, 0), vec3(0)))).toBeUndefined()
      return vec4(a, b, first)
    })
    expect(pixel).toEqual([30, 6, 10, 2])
  })

  test('a global is set before the first call that runs, and keeps its value', async () => {
    const code =
      'uniform float start; float total = start; void add(float a) { total += a; } float read() { return total; }'
    const module = moduleOf(code, () => uniform(100))
    const ends = await shade(() => {
      If(screenCoordinate.x.greaterThan(8), () => void module.call('add', float(10)))
      Loop(3, () => void module.call('add', float(1)))
      return vec4(module.call('read'))
    })
    expect(ends.map(([red]) => red)).toEqual([103, 113])
  })

  test('resolve is asked once, only for what is reached, and may give any node', async () => {
    const asked = []
    const nodes = { lens: cameraProjectionMatrix, place: screenCoordinate.mul(2), mode: int(3), isOn: uniform(true) }
    const code = `uniform mat4 lens; uniform mat4 lens; flat in int mode; varying vec2 place; uniform bool isOn; uniform vec3 spare[4];
      vec3 unused() { return spare[0]; }
      vec4 read() { return vec4(lens[3].w, place.x, mode, isOn); }`
    const module = moduleOf(code, (declaration) => asked.push(declaration) && nodes[declaration.name])
    const ends = await shade(() => {
      const sum = vec4(0).toVar()
      If(screenCoordinate.x.greaterThan(8), () => void sum.assign(module.call('read')))
      return sum.add(module.call('read'))
    })
    expect(ends.flat()).toEqual([1, 1, 3, 1, 2, 62, 6, 2])
    expect(asked.map(({ qualifier, type, name }) => `${qualifier} ${type} ${name}`)).toEqual([
      'uniform mat4 lens',
      'varying vec2 place',
      'varying int mode',
      'uniform bool isOn',
    ])
  })

  test('two modules with the same names share a shader, and a module serves two materials', async () => {
    const code = (value) => `struct S { float a; }; S s = S(${value}); float read() { return s.a++; }`
    const [one, two] = [moduleOf(code('1.0'), null, 'fragment', 'one'), moduleOf(code('5.0'), null, 'fragment', 'two_')]
    expect((await shade(() => vec4(one.call('read'), two.call('read'), one.call('read'), 1)))[0]).toEqual([1, 5, 2, 1])
    expect((await shade(() => vec4(two.call('read'))))[0]).toEqual([5, 5, 5, 5])
  })

  test("a source's own function, constant or macro wins over three's", async () => {
    const module = moduleOf(`const float PI = 3.0;
      float saturate(float x) { return 7.0; }
      #define pow2(x) 8.0
      vec4 read() { return vec4(PI, saturate(2.0), pow2(2.0), whiteComplement(2.0) + floor(PI2 * 10.0)); }`)
    expect((await shade(() => module.call('read')))[0]).toEqual([3, 7, 8, 62])
  })

  test('a vertex module reads attributes and textures, and writes varyings', async () => {
    const texture = noiseTexture()
    const nodes = { position: positionGeometry, map: textureNode(texture), seen: varyingProperty('vec4') }
    const resolve = ({ name }) => nodes[name]
    const code = `in vec3 position; uniform sampler2D map; out vec4 seen;
      void first() { seen = vec4(position.x, texture(map, vec2(0)).r, dFdx(position.x) + fwidth(position.y), gl_InstanceID); }
      vec4 second() { seen.z += float(gl_VertexID < 4) + 1.0; return vec4(position, 1); }`
    const [vertex, fragment] = [
      moduleOf(code, resolve, 'vertex'),
      moduleOf('in vec4 seen; vec4 read() { return seen; }', resolve),
    ]
    const material = nodeMaterial({
      vertexNode: Fn(() => vertex.call('first') ?? vertex.call('second'))(),
      fragmentNode: Fn(() => fragment.call('read'))(),
    })
    const mesh = new InstancedMesh(new PlaneGeometry(2, 2), material, 4)
    for (let at = 0; at < 4; at++) mesh.setMatrixAt(at, new Matrix4())
    const expected = (x) => [x, texture.image.data[0] / 255, 2, 3].map((value) => expect.closeTo(value, 4))
    expect(await endsOf(mesh)).toEqual([expected(-15 / 16), expected(15 / 16)])
  })

  test.each([
    ['FrontSide', FrontSide, 0, 1],
    ['DoubleSide', DoubleSide, Math.PI, 0],
    // WebGLRenderer draws BackSide by swapping the winding.
    ['BackSide', BackSide, Math.PI, 1],
  ])("gl_FrontFacing is WebGLRenderer's with %s", async (_, faces, turn, expected) => {
    const module = moduleOf('vec4 read() { return vec4(gl_FrontFacing, 1, 1, 1); }')
    const mesh = quad(nodeMaterial({ side: faces, fragmentNode: Fn(() => module.call('read'))() })).rotateY(turn)
    expect((await endsOf(mesh))[0]).toEqual([expected, 1, 1, 1])
  })
})

// SwiftShader's WebGL never leaves such a loop, so there is no picture to compare with.
test('on WebGPU, a discard ends a loop that nothing else ends', async () => {
  const module = moduleOf('vec4 read(float x) { while (x > 9.0) { if (x++ > 20.0) discard; } return vec4(x); }')
  const [row] = await draw(
    'WebGPU',
    quad(nodeMaterial({ fragmentNode: Fn(() => module.call('read', screenCoordinate.x))() })),
  )
  expect([row[0], row.at(-4)]).toEqual([0.5, 0])
})
