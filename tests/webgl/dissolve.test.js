import { applyLayers, attachShadows, BreatheLayer, DissolveLayer, setLayers } from 'rennet/vanilla'
import { DissolveEffect } from 'rennet/vanilla/effects'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { createRandom } from '../../src/techniques/lib/random.js'
import { samplerTexture, swatches } from '../support/art.js'
import { compose, drawWithEffects } from '../support/composer.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { createRenderer, draw, flatCamera, quad, readCanvas } from '../support/gl.js'
import {
  changedShare,
  expectAlike,
  expectDifferent,
  expectSame,
  mean,
  pixelAt,
  pixelsOf,
  shareOf,
} from '../support/pictures.js'

failOnConsoleMessages()

const white = (layer, options) => setLayers(new THREE.MeshBasicMaterial(options), [layer])
const reds = (picture) => pixelsOf(picture).map(([r]) => r)
const coverage = (picture) => mean(reds(picture))
const within3Points = (actual, expected) =>
  expect(Math.abs(actual - expected), `${actual} for ${expected}`).toBeLessThan(0.03)
const spaces = ['uv', 'screen', 'object', 'world']

test('the tile is made on first use, and shared', () => {
  const renderer = createRenderer()
  const count = (...layers) => {
    for (const layer of layers) renderer.render(quad(white(layer, { map })), flatCamera())
    return renderer.info.memory.textures
  }
  const map = samplerTexture()
  const layers = [new DissolveLayer(), new DissolveLayer({ space: 'world' }), new BreatheLayer()]
  renderer.render(quad(new THREE.MeshBasicMaterial({ map })), flatCamera())
  const before = count()
  expect([count(layers[0]), count(...layers)]).toEqual([before + 1, before + 1])
  renderer.dispose()
})

describe('coverage is alpha · (1 − progress)', () => {
  const cases = [0, 13.7, 1e6].flatMap((time) =>
    [
      [1, 0.1],
      [1, 0.3],
      [1, 0.5],
      [1, 0.9],
      [0.7, 0],
      [0.5, 0.5],
    ].map((pair) => [...pair, time]),
  )

  test.each(
    spaces.flatMap((space) => [
      [space, 0],
      [space, 4],
    ]),
  )('in %s space with %i samples', (space, samples) => {
    const layer = new DissolveLayer({ space, cells: ['uv', 'screen'].includes(space) ? 48 : 24 })
    const mesh = quad(white(layer))
    const at = (opacity, progress, time) => {
      mesh.material.opacity = opacity
      layer.setValues({ progress, time })
      return coverage(draw(mesh, { size: 160, samples }))
    }
    for (const [alpha, progress, time] of cases) within3Points(at(alpha, progress, time), alpha * (1 - progress))
    expect([at(1, 0, 3), at(1, 1, 3), at(0, 0, 3)]).toEqual([1, 0, 0])
  })

  const lit = (caster) => {
    const light = Object.assign(new THREE.DirectionalLight('white', Math.PI), { castShadow: true })
    light.position.set(0, 0, 5)
    Object.assign(light.shadow.camera, { left: -1.1, right: 1.1, top: 1.1, bottom: -1.1 })
    const wall = Object.assign(quad(new THREE.MeshLambertMaterial()), { receiveShadow: true })
    attachShadows(Object.assign(caster, { castShadow: true }))
    return new THREE.Scene().add(light, caster, wall.translateZ(-1))
  }
  const unseen = { colorWrite: false, depthWrite: false, side: THREE.DoubleSide }

  test.each(spaces)("in a shadow, in %s space, with a map's, a material's and a vertex's alpha", (space) => {
    const layer = new DissolveLayer({ space })
    const caster = quad(white(layer, { ...unseen, map: swatches([[1, 1, 1, 0.9]]), opacity: 0.8, vertexColors: true }))
    caster.geometry.setAttribute('color', new THREE.Float32BufferAttribute(Array(16).fill(0.75), 4))
    const scene = lit(caster)
    for (const progress of [0, 0.4, 1]) {
      layer.progress = progress
      within3Points(1 - coverage(draw(scene, { size: 128 })), 0.9 * 0.8 * 0.75 * (1 - progress))
    }
  })

  test("in the shadow of each of a mesh's materials", () => {
    const materials = [
      white(new DissolveLayer({ progress: 0.7 }), unseen),
      new THREE.MeshBasicMaterial(unseen),
      white(new DissolveLayer({ progress: 1 }), unseen),
    ]
    const caster = new THREE.Mesh(new THREE.PlaneGeometry(2, 2, 3, 1), materials)
    materials.forEach((_, index) => caster.geometry.addGroup(index * 6, 6, index))
    const scene = lit(caster)
    for (let frame = 0; frame < 2; frame++) {
      const light = reds(draw(scene, { size: 192 }))
      ;[0.7, 0, 1].forEach((expected, third) =>
        within3Points(mean(light.filter((_, index) => Math.floor((index % 192) / 64) === third)), expected),
      )
    }
  })

  test("with the user's own noise, whatever its contrast", () => {
    const random = createRandom(3)
    const noiseMap = swatches(
      Array.from({ length: 4096 }, () => [0.2 + 0.1 * random(), 0, 0]),
      64,
    )
    const picture = (props) =>
      draw(quad(white(new DissolveLayer({ progress: 0.3, cells: 64, ...props }))), { size: 192 })
    within3Points(coverage(picture({ noiseMap })), 0.7)
    expectDifferent(picture({ noiseMap }), picture())
    expectSame(picture({ noiseMap: new THREE.WebGLRenderTarget().texture }), picture())
    expect(takeMessages()).toEqual([expect.stringContaining("noiseMap's pixels can't be read")])
  })
})

describe.each(['uniform', 'radial', 'wipe'])('the %s shape starts whole, only loses pixels and ends empty', (shape) => {
  const props = { shape, direction: [1, -2, 0.5], origin: [0.2, 0.9, 0] }

  function expectToShrink(pictureAt) {
    const steps = Array.from({ length: 13 }, (_, step) => reds(pictureAt(step / 12)))
    expect([mean(steps[0]), mean(steps[12])]).toEqual([1, 0])
    steps.slice(1).forEach((step, index) => {
      expect(step.filter((value, pixel) => value > steps[index][pixel] + 1e-4)).toEqual([])
      // No stretch of the slider is dead, but for its ends.
      if (index > 0 && index < 11) expect(mean(step)).toBeLessThan(mean(steps[index]))
    })
  }

  test.each(spaces)('in %s space', (space) => {
    const layer = new DissolveLayer({ ...props, space, cells: 10 })
    const mesh = quad(white(layer))
    expectToShrink((progress) => layer.setValues({ progress }) && draw(mesh, { samples: 4 }))
  })

  test('as an effect, on a wide frame', () => {
    const effect = new DissolveEffect(props)
    const { draw, dispose } = compose(new THREE.Scene().add(quad(new THREE.MeshBasicMaterial())), [[effect]], {
      size: [96, 48],
    })
    expectToShrink((progress) => effect.setValues({ progress }) && draw())
    dispose()
  })
})

describe('the edge', () => {
  const frame = (props, options) =>
    draw(quad(white(new DissolveLayer({ progress: 0.5, cells: 12, ...props }))), { size: 128, ...options })
  const isPartial = ([r]) => r > 0 && r < 1

  test('is hard without MSAA, and with it soft only beside the cut', () => {
    const [hard, soft] = [frame(), frame({}, { samples: 4 })]
    expect(shareOf(hard, isPartial)).toBe(0)
    expect(shareOf(soft, isPartial)).toBeGreaterThan(0.02)
    let strays = 0
    for (let y = 1; y < 127; y++) {
      for (let x = 1; x < 127; x++) {
        const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => pixelAt(hard, x + dx, y + dy)[0]))
        if (isPartial(pixelAt(soft, x, y)) && new Set(around).size === 1) strays++
      }
    }
    expect(strays).toBeLessThan(10)
  })

  test('leaves an antialiased canvas opaque', () => {
    const renderer = createRenderer({ antialias: true })
    const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color('black') })
    renderer.render(scene.add(quad(white(new DissolveLayer({ progress: 0.5, cells: 12 })))), flatCamera())
    const picture = readCanvas(renderer)
    expect(shareOf(picture, isPartial)).toBeGreaterThan(0.02)
    expect(shareOf(picture, ([, , , alpha]) => alpha === 1)).toBe(1)
    renderer.dispose()
  })

  test('changes shape: no shift of an earlier frame matches a later one', () => {
    const [early, late] = [frame({ time: 0 }), frame({ time: 2 })].map(reds)
    let best = 1
    for (let dy = -20; dy <= 20; dy += 2) {
      for (let dx = -20; dx <= 20; dx += 2) {
        let differing = 0
        for (let y = 20; y < 108; y++)
          for (let x = 20; x < 108; x++) differing += early[y * 128 + x] !== late[(y + dy) * 128 + x + dx]
        best = Math.min(best, differing / 88 ** 2)
      }
    }
    expect(best).toBeGreaterThan(0.2)
  })

  test('never pops, even where a scroll wraps', () => {
    const layer = new DissolveLayer({ progress: 0.5, cells: 16 })
    const mesh = quad(white(layer))
    const at = (time) => layer.setValues({ time }) && draw(mesh)
    const times = [
      0,
      ...[0.6, 0.35, 0.45, 0.55].map((velocity) => 64 / velocity),
      ...Array.from({ length: 40 }, (_, step) => step * 3.3),
    ]
    const changes = times.map((time) => changedShare(at(time - 0.02), at(time + 0.02)))
    expect(Math.max(...changes)).toBeLessThan(2 * mean(changes))
  })

  test('has a rim only once it has begun', () => {
    const isRim = ([r, g]) => r > 1 && g === 0
    const rim = { edgeWidth: 0.2, edgeColor: 'red', glow: 4 }
    expect(shareOf(frame({ ...rim, progress: 0 }), isRim)).toBe(0)
    within3Points(mean(pixelsOf(frame({ ...rim, cells: 24 })).map(([, g, , alpha]) => alpha - g)), 0.2)
  })
})

describe('solid spaces', () => {
  test('are unstretched on a face in any direction', () => {
    for (const turn of [
      [0, 0, 0],
      [Math.PI / 2, 0, 0],
      [0, Math.PI / 2, 0],
      [0.55, 0, 0],
      [0.7, 0.6, 0.2],
    ]) {
      const rotation = new THREE.Quaternion().setFromEuler(new THREE.Euler(...turn))
      const mesh = quad(white(new DissolveLayer({ space: 'object', progress: 0.5, cells: 14 })))
      mesh.geometry.applyQuaternion(rotation)
      mesh.quaternion.copy(rotation).invert()
      const pixels = reds(draw(mesh, { size: 192 }))
      const crossings = (step) => pixels.filter((value, index) => value !== pixels[index + step]).length
      expect(Math.abs(Math.log(crossings(1) / crossings(192)))).toBeLessThan(0.15)
    }
  })

  test('take over from UVs on a mesh without them, even beside one that shares its material', () => {
    const material = white(new DissolveLayer({ progress: 0.5, cells: 8 }))
    const [mapped, bare] = [quad(material).translateZ(1), quad(material)]
    mapped.scale.setScalar(1e-4)
    bare.geometry.deleteAttribute('uv')
    const expected = draw(quad(white(new DissolveLayer({ progress: 0.5, cells: 8, space: 'object' }))))
    expectSame(draw(new THREE.Scene().add(mapped, bare)), expected)
  })

  test.each(['object', 'world'])('carry one front across the parts of an object, in %s space', (space) => {
    const layer = new DissolveLayer({ space, shape: 'wipe', progress: 0.5, cells: 8 })
    const halves = [-0.5, 0.5].map((x) => quad(new THREE.MeshBasicMaterial()).translateX(x))
    for (const half of halves) half.scale.x = 0.5
    const group = new THREE.Group().add(...halves)
    applyLayers(group, [layer])
    expectAlike(draw(group), draw(quad(white(layer))))
  })
})

test('the effect eats through to a colour, or to a map', () => {
  const scene = new THREE.Scene().add(quad(new THREE.MeshBasicMaterial()))
  const map = swatches([
    [1, 0, 0],
    [0, 0, 1],
  ])
  const end = (props) => drawWithEffects(scene, [[new DissolveEffect({ progress: 1, ...props })]])
  expect(shareOf(end({ color: 'lime' }), (pixel) => pixel.join() === '0,1,0,1')).toBe(1)
  expectSame(end({ map }), draw(quad(new THREE.MeshBasicMaterial({ map }))))
  within3Points(coverage(drawWithEffects(scene, [[new DissolveEffect({ progress: 0.3 })]], { size: 160 })), 0.7)
})
