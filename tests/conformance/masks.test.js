import * as kit from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { samplerTexture, swatches } from '../support/art.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { dealer } from '../support/deal.js'
import { draw, litScene, programIdsOf, quad, sharedRenderer } from '../support/gl.js'
import { extremeValues } from '../support/extremes.js'
import { quantiseUvs } from '../support/models.js'
import {
  expectAlike,
  expectDifferent,
  expectSame,
  expectValidLight,
  pixelAt,
  pixelsOf,
  shareOf,
} from '../support/pictures.js'
import { addRamp, layerRows, maskRows } from '../support/rows.js'

failOnConsoleMessages()

const { applyLayers, AttributeMask, ColorMask, DissolveLayer, DissolveMask, FacingMask, PlaneMask, SphereMask } = kit
const { SwayLayer, TextureMask, TintLayer } = kit
const map = samplerTexture()
const basic = (options) => new THREE.MeshBasicMaterial(options)
const ball = (material) => new THREE.Mesh(addRamp(new THREE.SphereGeometry(0.9, 24, 16).rotateY(0.6)), material)
const over = (object, ...layers) => (applyLayers(object, layers), litScene(object))

/** The product of some masks, as a picture. */
const valuesOf = (masks, mesh = quad(basic())) => draw(over(mesh, new TintLayer({ view: 'mask', masks })))

/** `formula` takes a pixel's x and y in the world. */
function expectFormula(picture, formula) {
  const expected = pixelsOf(picture).flatMap((_, index) => {
    const value = formula(((index % 64) + 0.5) / 32 - 1, (Math.floor(index / 64) + 0.5) / 32 - 1)
    return [value, value, value, 1]
  })
  expectAlike(picture, { data: expected })
}
const edge = (inside, width) => THREE.MathUtils.smoothstep(inside / width, -0.5, 0.5)

describe('the formula of', () => {
  test('a sphere, inverted too', () => {
    const mask = new SphereMask({ center: [0.2, -0.1, 0.3], radius: 0.7, softness: 0.5 })
    const formula = (x, y) => edge(0.7 - Math.hypot(x - 0.2, y + 0.1, 0.3), 0.35)
    expectFormula(valuesOf([mask]), formula)
    expectFormula(valuesOf([mask.setValues({ invert: true })]), (x, y) => 1 - formula(x, y))
  })

  test.each(['world', 'object', 'model', 'screen'])(
    'a sphere that follows an object or a ref, in %s space',
    (space) => {
      const [player, ref] = [new THREE.Object3D(), { current: null }]
      const unit = { world: 1, object: 2, model: 4, screen: 2 }[space]
      const mask = new SphereMask({ center: ref, radius: 0.5 / unit, softness: 1, space })
      const wall = quad(basic()).translateY(0.5)
      wall.scale.setScalar(2)
      const scene = over(wall, new TintLayer({ view: 'mask', masks: [mask] }))
      expectFormula(draw(scene), () => 0)
      ref.current = player
      for (const at of [0.4, -0.3]) {
        player.position.x = at
        expectFormula(draw(scene), (x, y) => edge(0.5 - Math.hypot(x - at, y), 0.5))
        mask.center = player
      }
      mask.center = [9, 9, 9]
      expectFormula(draw(scene), () => 0)
      expect(player.position.x).toBe(-0.3)
    },
  )

  test('two planes, which multiply', () => {
    const masks = [
      new PlaneMask({ origin: [0.2, 0, 0], direction: [3, 4, 0], softness: 0.5 }),
      new PlaneMask({ direction: [-1, 0, 0], softness: 2 }),
    ]
    expectFormula(valuesOf(masks), (x, y) => edge(0.6 * (x - 0.2) + 0.8 * y, 0.5) * edge(-x, 2))
  })

  test('a facing, of a direction or of the eye', () => {
    const dome = () => new THREE.Mesh(new THREE.SphereGeometry(2, 96, 96).rotateX(1), basic()).rotateZ(1)
    const mask = new FacingMask({ direction: [0, 2, 0], angle: 1.4, softness: 0.5 })
    expectFormula(valuesOf([mask], dome()), (x, y) => edge(1.4 - Math.acos(y / 2), 0.5))
    mask.setValues({ direction: undefined, angle: 0.4 })
    expectFormula(valuesOf([mask], dome()), (x, y) => edge(0.4 - Math.asin(Math.hypot(x, y) / 2), 0.5))
  })

  test('a colour, which takes in its shades and no other hue, grey or black', () => {
    const red = [0.6, 0.05, 0.03]
    const colors = [
      red,
      red.map((value) => value / 6),
      [0.6, 0.5, 0.03],
      [0.3, 0.3, 0.3],
      [0, 0, 0],
      [0, 0, 1],
      [1, 0.6, 0.6],
      red,
    ]
    const picture = valuesOf([new ColorMask({ color: red })], quad(basic({ map: swatches(colors) })))
    expect(colors.map((_, index) => pixelAt(picture, 8 * index + 4, 32)[0])).toEqual([1, 1, 0, 0, 0, 0, 0, 1])
  })

  test('a texture, with its channel, its transform and its set of UVs, on packed UVs too', () => {
    const texture = swatches([
      [0.25, 1, 0],
      [1, 0.5, 0],
    ])
    const sides = (mask, mesh) => [8, 56].map((x) => +pixelAt(valuesOf([mask], mesh?.()), x, 32)[0].toFixed(3))
    expect(sides(new TextureMask())).toEqual([1, 1])
    expect(sides(new TextureMask({ map: texture }))).toEqual([0.25, 1])
    expect(sides(new TextureMask({ map: texture, channel: 'g' }))).toEqual([1, 0.5])
    expect(sides(new TextureMask({ map: texture, softness: 0 }))).toEqual([0, 1])

    const turned = Object.assign(texture.clone(), { rotation: Math.PI })
    turned.center.setScalar(0.5)
    expect(sides(new TextureMask({ map: turned }))).toEqual([1, 0.25])

    function mirrored() {
      const mesh = quad(basic())
      mesh.geometry.setAttribute('uv1', new THREE.Float32BufferAttribute([1, 1, 0, 1, 1, 0, 0, 0], 2))
      return mesh
    }
    expect(sides(new TextureMask({ map: Object.assign(texture.clone(), { channel: 1 }) }), mirrored)).toEqual([1, 0.25])

    function packed() {
      const mesh = quad(basic())
      mesh.material.map = quantiseUvs(mesh.geometry, texture)
      return mesh
    }
    expect(sides(new TextureMask({ map: texture }), packed)).toEqual([0.25, 1])
    expect(sides(new TextureMask({ map: packed().material.map }), packed)).toEqual([0.25, 1])
  })

  test('an attribute: of instances, of vertex colours, or missing', () => {
    const mesh = new THREE.InstancedMesh(new THREE.PlaneGeometry(1, 2), basic(), 2)
    for (const index of [0, 1]) mesh.setMatrixAt(index, new THREE.Matrix4().setPosition(index - 0.5, 0, 0))
    mesh.geometry.setAttribute('_life', new THREE.InstancedBufferAttribute(Float32Array.of(0, 0.25, 0, 0.75), 2))
    expectFormula(valuesOf([new AttributeMask({ name: '_life', channel: 'g' })], mesh), (x) => (x < 0 ? 0.25 : 0.75))

    for (const vertexColors of [false, true]) {
      const painted = quad(basic({ vertexColors }))
      painted.geometry.setAttribute('color', new THREE.Float32BufferAttribute([0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1], 3))
      expectFormula(valuesOf([new AttributeMask({ name: 'color', channel: 'b' })], painted), (x) => (x + 1) / 2)
    }

    expectFormula(valuesOf([new AttributeMask({ name: 'lief' })]), () => 0)
    expect(takeMessages()).toEqual([expect.stringMatching(/AttributeMask: .*'lief'.*position/)])
  })

  test.each([{}, { space: 'model', shape: 'wipe' }, { space: 'screen', shape: 'radial' }])(
    'a dissolve, which is what a Dissolve with %o removes',
    (more) => {
      const props = { progress: 0.45, cells: 5, time: 1.3, ...more }
      const gone = pixelsOf(draw(over(quad(basic()), new DissolveLayer(props)))).map(([, , , alpha]) => !alpha)
      const masked = pixelsOf(valuesOf([new DissolveMask(props)])).map(([value]) => value > 0.5)
      expect(gone.filter(Boolean).length).toBeGreaterThan(1000)
      expect(gone.filter((each, index) => each !== masked[index]).length).toBeLessThan(5)
    },
  )

  test("a user's own, which gets invert and softness, in a vertex stage too", () => {
    const Ramp = kit.defineMask({
      name: 'Ramp',
      parameters: { gain: kit.param.number(1) },
      glsl: {
        fragmentHead: 'float $ramp(vec2 uv) { return uv.x * $gain; }',
        mask: 'surface.mask = $ramp(surface.uv);',
      },
      tsl: { mask: (surface, { gain }) => (surface.mask = surface.uv.x.mul(gain)) },
    })
    expectFormula(valuesOf([new Ramp({ gain: 2 })]), (x) => Math.min(x + 1, 1))
    expectFormula(valuesOf([new Ramp({ invert: true, softness: 0.5 })]), (x) => THREE.MathUtils.clamp(0.5 - x, 0, 1))
    const swayed = (masks) => draw(over(ball(basic({ map })), new SwayLayer({ time: 1, amplitude: 0.5, masks })))
    expectAlike(swayed([new Ramp({ gain: 0, invert: true })]), swayed([]))
    expectDifferent(swayed([new Ramp({ gain: 0 })]), swayed([]))
  })
})

describe.each(dealer(layerRows, 5)())('$name layer', ({ name, Class, look }) => {
  test('shows as far as its masks say', () => {
    const mesh = () => new THREE.Mesh(new THREE.PlaneGeometry(1.4, 1.4, 4, 8), new THREE.MeshLambertMaterial({ map }))
    // A plane that is so soft is even over the mesh, and its value is a matter of uniforms.
    const even = new PlaneMask({ direction: [0, 0, 1], softness: 1e4 })
    const free = new Class(look)
    const [scene, reference] = [over(mesh(), new Class({ ...look, masks: [even] })), over(mesh(), free)]
    for (const [z, share] of [
      [1e5, 0],
      [0, 0.5],
      [-1e5, 1],
    ]) {
      even.origin = [0, 0, z]
      free.setValues(name === 'Dissolve' ? { progress: share * look.progress } : { strength: share })
      expectAlike(draw(scene), draw(reference))
    }
  })
})

describe.each(dealer(maskRows, 4)())('$name mask', ({ name, Class, look, change, parameters, atVertices }) => {
  test('moves by uniforms alone, and gives valid light at any value', () => {
    const mask = new Class({ ...look, ragged: 0 })
    const scene = over(ball(basic({ map })), new TintLayer({ color: 'red', masks: [mask] }))
    const first = draw(scene)
    const programs = programIdsOf(sharedRenderer())
    mask.setValues(change)
    expectDifferent(draw(scene), first)
    for (const values of extremeValues(parameters, 8)) {
      mask.setValues({ ...values, ragged: values.ragged ?? 0 })
      expectValidLight(draw(scene, { size: 16 }), JSON.stringify(values))
    }
    expect(programIdsOf(sharedRenderer())).toEqual(programs)
  })

  // The camera stands where the light does, so a true shadow is the mesh's own outline.
  test('cuts the shadow as it cuts the mesh', () => {
    const light = Object.assign(new THREE.DirectionalLight('white', Math.PI), { castShadow: true })
    light.position.set(0, 0, 5)
    Object.assign(light.shadow.camera, { left: -1, right: 1, top: 1, bottom: -1 })
    const geometry = addRamp(new THREE.SphereGeometry(0.9, 24, 16, 0, Math.PI))
    const caster = Object.assign(new THREE.Mesh(geometry, basic({ map, shadowSide: THREE.FrontSide })), {
      castShadow: true,
    })
    const wall = Object.assign(quad(new THREE.MeshLambertMaterial()).translateZ(-1), { receiveShadow: true })
    const scene = new THREE.Scene().add(light, caster)
    const outline = () => pixelsOf(draw(scene)).map(([, , , alpha]) => alpha > 0.5)

    const plain = outline()
    applyLayers(caster, [new DissolveLayer({ progress: 1, amount: 0, masks: [new Class(look)] })])
    const layered = outline()
    Object.assign(caster.material, { colorWrite: false, depthWrite: false })
    const shadow = pixelsOf(draw(scene.add(wall))).map(([r]) => r < 0.5)
    const mismatches = (other) => shadow.filter((dark, index) => dark !== other[index]).length
    expect(mismatches(layered)).toBeLessThan(mismatches(plain) / 4)
  })

  test(atVertices ? 'aims a sway' : "says that it can't aim a sway", () => {
    const swayed = (masks) => draw(over(ball(basic({ map })), new SwayLayer({ time: 1, amplitude: 0.5, masks })))
    if (atVertices) return expectDifferent(swayed([new Class(look)]), swayed([]))
    expectSame(swayed([new Class(look)]), swayed([]))
    expect(takeMessages()).toEqual([expect.stringMatching(`${name}Mask: .*albedo.*SwayLayer`)])
  })
})

test("a layer's view shows its number times its masks", () => {
  const shown = (masks) => draw(over(quad(basic()), new DissolveLayer({ view: 'mask', progress: 0.5, masks })))
  const { data } = shown([])
  const half = data.map((value, index) => (index % 4 === 3 ? value : value / 2))
  expectAlike(shown([new TextureMask({ map: swatches([[0.5, 0, 0]]) })]), { data: half })
})

test('masks are cloned with their layer, keep its time, and are checked', () => {
  const layer = new TintLayer({ color: 'red', masks: [new DissolveMask({ progress: 0.5 })] })
  layer.update(2)
  expect(layer.masks[0].time).toBe(2)
  const clone = layer.clone()
  clone.masks[0].progress = 1
  expect(shareOf(draw(over(quad(basic()), clone)), ([, g]) => g === 0)).toBe(1)
  expect(layer.masks[0].progress).toBe(0.5)

  layer.masks = [new TintLayer()]
  expect(takeMessages()).toEqual([expect.stringMatching(/TintLayer: masks can't be/)])
  expect(() => (layer.masks = Array(17).fill(new PlaneMask()))).toThrow(/TintLayer: .*at most 16 masks/)
  expect(layer.masks).toHaveLength(1)
})
