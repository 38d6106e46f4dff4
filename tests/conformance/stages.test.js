// What a `glsl` body can read, write and call. It runs on both renderers, so each has to give these values.
import { applyLayers, boundsIn, defineLayer, defineMask, describeLayer, param, ToonLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { fieldsOf, STAGES, typeOf } from '../../src/core/stages.js'
import { samplerTexture, swatches } from '../support/art.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { draw, litScene, quad } from '../support/gl.js'
import { ball, blind, expectBall, lamp, PAINT, wall } from '../support/lamps.js'
import { expectAlike, expectDifferent, expectSame, mean, pixelAt, pixelsOf } from '../support/pictures.js'

failOnConsoleMessages()

const layerOf = (glsl, more, props) => new (defineLayer({ name: 'Probe', glsl, ...more }))(props)
const basic = (options) => new THREE.MeshBasicMaterial(options)
const under = (object, ...layers) => (applyLayers(object, layers), object)
const sceneOf = (...objects) => new THREE.Scene().add(...objects)
const at = (scene, x = 32, y = 32) => pixelAt(draw(scene), x, y).slice(0, 3)
const expectNear = (actual, expected) => expect(actual).toEqual(expected.map((value) => expect.closeTo(value, 1.7)))

/** The value of some GLSL at the middle of a mesh. It may be negative. */
function valueOn(mesh, expression, more, props) {
  const layer = layerOf({ light: `surface.light = ${expression} + 10.0;` }, more, props)
  return at(litScene(under(mesh, layer))).map((value) => value - 10)
}

test.each(STAGES.filter((stage) => stage !== 'output'))(
  'the %s stage can read every field that it is said to have',
  (stage) => {
    const asNumber = (name) => `float(surface.${name}${typeOf(name) === 'mat4' ? '[0]' : ''})`
    const sum = fieldsOf(stage).map(asNumber).join(' + ')
    const isVertex = stage === 'varyings' || stage === 'vertex'
    const layer = layerOf({
      vertexHead: isVertex ? 'varying float $sum;' : '',
      fragmentHead: isVertex ? 'varying float $sum;' : 'float $sum = -1e9;',
      [stage]: `$sum = ${sum};`,
      light: `${stage === 'light' ? `$sum = ${sum};` : ''} surface.light = vec3(abs($sum) < 1e4, 0.5, 0.0);`,
    })
    const mesh = under(ball('Standard', { map: samplerTexture() }), layer)
    const scene = litScene(Object.assign(mesh, { castShadow: true }))
    scene.children[0].castShadow = true
    expectNear(at(scene), [1, 0.5, 0])
  },
)

describe('the normal stage', () => {
  const tip = () => layerOf({ normal: 'surface.worldNormal = vec3(0.6, 0.0, 0.8);' })
  const sun = () => lamp('Directional', 'white', [1, 0, 0])

  test.each(['Lambert', 'Phong', 'Standard'])('is lit on a %s material as a modelled normal is', (kind) => {
    const modelled = wall(kind)
    for (let index = 0; index < 4; index++) modelled.geometry.attributes.normal.setXYZ(index, 0.6, 0, 0.8)
    const layered = draw(sceneOf(sun(), under(wall(kind), tip())))
    expectAlike(layered, draw(sceneOf(sun(), modelled)))
    expectDifferent(layered, draw(sceneOf(sun(), wall(kind))))
  })

  test.each(['Basic', 'Lambert'])('is seen by an earlier layer’s later stages on a %s material', (kind) => {
    const reader = layerOf({ light: 'surface.light = surface.worldNormal;' })
    const layer = tip()
    const scene = litScene(under(wall(kind), reader, layer))
    expectNear(at(scene), [0.6, 0, 0.8])
    layer.strength = 0.5
    expectNear(at(scene), new THREE.Vector3(0.3, 0, 0.9).normalize().toArray())
  })

  test('starts from the normal map', () => {
    const layer = layerOf({ normal: 'surface.worldNormal.x *= -1.0;', light: 'surface.light = -surface.worldNormal;' })
    expect(at(litScene(under(wall('Standard', { normalMap: swatches([[0.8, 0.5, 0.9]]) }), layer)))[0]).toBeCloseTo(
      0.6,
      1,
    )
  })

  test('gives a face the normals of a sphere round a bone, as that moves', () => {
    const bone = new THREE.Bone()
    const layer = layerOf(
      { normal: 'surface.worldNormal = normalize(surface.worldPosition - $head);' },
      { parameters: { head: param.target() } },
      { head: bone },
    )
    const scene = sceneOf(sun(), bone, under(ball(), layer))
    bone.position.x = -0.5
    expectBall(draw(scene), (normal) =>
      PAINT.clone().multiplyScalar(Math.max(normal.sub(bone.position).normalize().x, 0)),
    )
  })
})

describe('the shadow stage', () => {
  const cloud = (props) => layerOf({ shadow: 'surface.shadow *= step(0.0, surface.worldPosition.x);' }, {}, props)
  const sun = (kind = 'Directional') => Object.assign(lamp(kind, 'white', [0, 0, 3], 2), { castShadow: true })
  const ambient = () => new THREE.AmbientLight('white', 0.5)
  /** Away from the edge, which a shadow map blurs. */
  const halves = (...objects) => [12, 52].flatMap((x) => at(sceneOf(ambient(), ...objects), x))

  test.each(['Directional', 'Point', 'Spot'])(
    "darkens a material's own lighting as a cast shadow of a %s lamp does",
    (kind) => {
      const cast = halves(sun(kind), blind(), wall('Standard'))
      expectNear(halves(sun(kind), under(wall('Standard'), cloud())), cast)
      expect(cast[3]).toBeGreaterThan(cast[0] + 0.1)
    },
  )

  test('comes before any lamp stage, so that Toon gives it its shade', () => {
    const cast = halves(sun(), blind(), under(wall(), new ToonLayer()))
    expectNear(halves(sun(), under(wall(), new ToonLayer(), cloud())), cast)
  })

  test('merges with a cast shadow, and fades with strength', () => {
    const [shade, , , lit] = halves(sun(), blind(), wall())
    const right = layerOf({ shadow: 'surface.shadow *= step(surface.worldPosition.x, 0.0);' }, {}, { strength: 0.5 })
    const [left, , , half] = halves(sun(), blind(), under(wall(), right))
    expectNear([left, half], [shade, (shade + lit) / 2])
  })
})

describe('worldTangent', () => {
  const turned = (material, geometry = new THREE.PlaneGeometry(2, 2)) => new THREE.Mesh(geometry, material).rotateZ(0.5)
  const [cos, sin] = [Math.cos(0.5), Math.sin(0.5)]

  test.each(['Basic', 'Standard'])('follows u on a %s material, also where the UVs are mirrored', (kind) => {
    const material = () => new THREE[`Mesh${kind}Material`]()
    expectNear(valueOn(turned(material()), 'surface.worldTangent'), [cos, sin, 0])
    const mirrored = turned(material())
    const { uv } = mirrored.geometry.attributes
    for (let index = 0; index < uv.count; index++) uv.setX(index, 1 - uv.getX(index))
    expectNear(valueOn(mirrored, 'surface.worldTangent'), [-cos, -sin, 0])
  })

  test.each([[{}], [{ normalMap: swatches([[0.5, 0.5, 1]]) }]])('takes the tangent attribute (%#)', (options) => {
    const geometry = new THREE.PlaneGeometry(2, 2)
    geometry.setAttribute('tangent', new THREE.Float32BufferAttribute(Array(4).fill([0, 1, 0, 1]).flat(), 4))
    expectNear(valueOn(turned(new THREE.MeshStandardMaterial(options), geometry), 'surface.worldTangent'), [
      -sin,
      cos,
      0,
    ])
  })
})

describe('the vertex stage', () => {
  const small = () => new THREE.Mesh(new THREE.PlaneGeometry(0.5, 0.5), new THREE.MeshLambertMaterial())

  test.each([
    [2, 3, 1],
    [2, 3, 0],
  ])('moves by worldOffset at a scale of %d, %d, %d', (...scale) => {
    const placed = () => ((mesh) => (mesh.scale.set(...scale), mesh.rotateZ(0.5)))(quad(basic()))
    const [moved, byHand] = [placed(), placed()]
    for (const { geometry } of [moved, byHand]) geometry.scale(0.1, 0.1, 1)
    byHand.position.set(0.5, -0.25, 0)
    const layer = layerOf({ vertex: 'surface.worldOffset = vec3(0.5, -0.25, 0.0);' })
    expectAlike(draw(sceneOf(under(moved, layer))), draw(sceneOf(byHand)))
  })

  test('turns the normal by rotation', () => {
    const layer = layerOf({
      vertex: 'surface.rotation = vec3(0.0, 1.0, 0.0);',
      light: 'surface.light = surface.worldNormal;',
    })
    expectNear(at(litScene(under(small().rotateZ(1), layer))), [Math.sin(1), 0, Math.cos(1)])
  })
})

test('the map stage replaces the sample, before the material’s colour tints it', () => {
  const layer = layerOf({ map: 'surface.texel.rgb = surface.texel.gbr;' })
  const material = basic({ map: swatches([[0.2, 0.4, 0.8]]), color: new THREE.Color(1, 0.5, 1) })
  expectNear(at(sceneOf(under(quad(material), layer))), [0.4, 0.4, 0.2])
})

describe('param.target', () => {
  const more = { parameters: { aim: param.target(1, 2, 3) } }

  test('is a point, or the place of an object or a ref, and its default while the ref is empty', () => {
    const object = new THREE.Object3D().translateY(2)
    new THREE.Group().translateX(-1).add(object)
    const valueOf = (aim) => valueOn(quad(basic()), '$aim * ($aim.isSet ? 1.0 : -1.0)', more, { aim })
    expectNear(valueOf([3, 2, 1]), [3, 2, 1])
    expectNear(valueOf(object), [-1, 2, 0])
    expectNear(valueOf({ current: object }), [-1, 2, 0])
    expectNear(valueOf({ current: null }), [-1, -2, -3])
  })

  test('refuses what is none of these', () => {
    expectNear(valueOn(quad(basic()), '$aim', more, { aim: 'head' }), [1, 2, 3])
    expect(takeMessages()).toEqual([expect.stringMatching(/ProbeLayer: aim can't be 'head'.*an object or a ref/)])
  })
})

describe('the helpers', () => {
  const channelsOf = (expression) => {
    const pixels = pixelsOf(draw(sceneOf(under(quad(basic()), layerOf({ light: `surface.light = ${expression};` })))))
    return [0, 1, 2].map((channel) => pixels.map((pixel) => pixel[channel]))
  }
  const steps = (values) =>
    values.slice(1).flatMap((value, index) => ((index + 1) % 64 ? Math.abs(value - values[index]) : []))

  test('value noise is smooth, fills 0 to 1, and is the same in two dimensions as where z is 0', () => {
    const [flat, slice, other] = channelsOf(
      'vec3($valueNoise(surface.uv * 8.0 - 4.0), $valueNoise(vec3(surface.uv * 8.0 - 4.0, 0.0)), $valueNoise(vec3(surface.uv * 8.0 - 4.0, 2.5)))',
    )
    expect(mean(flat)).toBeCloseTo(0.5, 1)
    expect([Math.min(...flat) < 0.1, Math.max(...flat) > 0.9, Math.max(...flat) <= 1]).toEqual([true, true, true])
    // An eased step of 1 over 8 pixels is at most 1.5 / 8 steep.
    expect(Math.max(...steps(flat), ...steps(other))).toBeLessThan(0.19)
    expect(Math.max(...flat.map((value, index) => Math.abs(value - slice[index])))).toBeLessThan(1e-4)
    expect(mean(flat.map((value, index) => Math.abs(value - other[index])))).toBeGreaterThan(0.1)
  })

  test.each(['surface.uv * 4.0 - 2.0', 'vec3(surface.uv * 4.0 - 2.0, 0.3)'])(
    'cell noise of %s gives two distances and a cell',
    (point) => {
      const [nearest, next, cell] = channelsOf(`$cellNoise(${point})`)
      expect(nearest.every((value, index) => value <= next[index])).toBe(true)
      // A distance changes no faster than the point moves.
      expect(Math.max(...steps(nearest))).toBeLessThanOrEqual(1 / 16 + 1e-4)
      expect(new Set(cell).size).toBeGreaterThan(12)
      expect(new Set(cell).size).toBeLessThan(50)
    },
  )

  test('a triplanar fetch shows the picture that a surface faces', () => {
    const more = { parameters: { art: param.texture() } }
    const art = swatches(
      [
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
        [1, 1, 1],
      ],
      2,
    )
    const facing = (normal) =>
      valueOn(quad(basic()), `$triplanar($art, vec3(0.2, 0.2, 0.8), vec3(${normal})).rgb`, more, { art })
    expectNear(
      [
        [-1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
        [1, 0, 1],
      ].flatMap(facing),
      [0, 1, 0, 0, 0, 1, 1, 0, 0, 0.5, 0.5, 0],
    )
  })

  test('work at a vertex, in a head and in a mask', () => {
    const Patches = defineMask({ name: 'Patches', glsl: { mask: 'surface.mask = $valueNoise(surface.uv * 4.0);' } })
    const glsl = {
      vertexHead: 'float $lift(vec2 at) { return $cellNoise(at).x; }',
      vertex: 'surface.position.y -= $lift(surface.uv * 4.0);',
    }
    const drawn = (...layers) =>
      draw(sceneOf(under(new THREE.Mesh(new THREE.PlaneGeometry(2, 1, 16), basic()), ...layers)))
    const [plain, lifted, masked] = [
      drawn(),
      drawn(layerOf(glsl)),
      drawn(layerOf(glsl, {}, { masks: [new Patches()] })),
    ]
    for (const other of [plain, lifted]) expectDifferent(masked, other)
  })

  test('give way to a function of the same name', () => {
    const layer = layerOf({
      fragmentHead: 'float $valueNoise(vec2 at) { return 0.25; }',
      light: 'surface.light = vec3($valueNoise(surface.uv));',
    })
    expectNear(at(sceneOf(under(quad(basic()), layer))), [0.25, 0.25, 0.25])
  })
})

describe('a definition', () => {
  test('works out uniforms for a material, and for each mesh that shares it', () => {
    const layer = layerOf(
      { color: 'surface.albedo = vec3($twice, $height, $reach);' },
      {
        parameters: { level: param.number(0.2) },
        uniforms: { twice: ['float', ({ level }, { material }) => 2 * level * material.opacity] },
        meshUniforms: {
          height: ['float', (_, { mesh }) => mesh.userData.height],
          reach: ['float', (_, draw) => boundsIn('world', draw, 'mesh').box.max.x],
        },
      },
    )
    const material = basic({ opacity: 0.5 })
    const pair = [0.25, 0.75].map((height, side) =>
      Object.assign(quad(material).translateX(2 * side - 1), { userData: { height } }),
    )
    const scene = sceneOf(under(new THREE.Group().add(...pair), layer))
    expectNear([...at(scene, 10), ...at(scene, 50)], [0.2, 0.25, 0, 0.2, 0.75, 2])
  })

  test('writes a stage anew for each mode, and shares the equal items of its heads', () => {
    const definition = describeLayer({
      name: 'Probe',
      parameters: { channel: param.mode('r', 'g', 'b') },
      glsl: {
        fragmentHead: ['float calls = 0.0;\nfloat count() { return ++calls; }', 'const float $STEP = 0.25;'],
        color: ({ channel }) => `surface.albedo.${channel} = $STEP * count();`,
      },
    })
    const layers = [0, 1].map(() => new (defineLayer(definition))())
    const scene = sceneOf(under(quad(basic()), ...layers))
    expectNear(at(scene), [0.5, 1, 1])
    layers[1].channel = 'b'
    expectNear(at(scene), [0.25, 1, 0.5])
  })

  test('that applies its strength is not mixed again', () => {
    const layer = layerOf(
      { color: 'surface.albedo = vec3(surface.share, surface.aim, 0.0);' },
      { appliesStrength: true },
      { strength: 0.25 },
    )
    expectNear(at(sceneOf(under(quad(basic()), layer))), [0.25, 1, 0])
  })

  test('that covers the map draws the same', () => {
    const drawn = (coversMap, strength) =>
      draw(
        litScene(
          under(
            ball('Standard', { map: samplerTexture() }),
            layerOf({ color: 'surface.albedo = vec3(0.3);' }, { coversMap }, { strength }),
          ),
        ),
      )
    for (const strength of [1, 0.5]) expectSame(drawn(true, strength), drawn(false, strength))
  })

  test("keeps three's unrolled loops", () => {
    const color = `surface.albedo = vec3(0.0);
      #pragma unroll_loop_start
      for (int i = 0; i < 3; i++) {
        surface.albedo[i] = 0.25 * float(UNROLLED_LOOP_INDEX);
      }
      #pragma unroll_loop_end`
    expectNear(at(sceneOf(under(quad(basic()), layerOf({ color })))), [0, 0.25, 0.5])
  })

  test.each([
    [{ uniforms: { tone: () => 1 } }, /ProbeLayer: uniform tone is the function/],
    [{ meshUniforms: { tone: ['double', () => 1] } }, /ProbeLayer: uniform tone is .*float/],
    [{ speed: NaN, period: 1 }, /ProbeLayer: speed can't be NaN/],
    [{ parameters: { ink: param.color(null) } }, /ProbeLayer: the default of ink can't be null/],
  ])('is refused by name (%#)', (more, message) =>
    expect(() => layerOf({ color: 'surface.mask = 1.0;' }, more)).toThrow(message),
  )
})
