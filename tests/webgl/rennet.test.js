import fc from 'fast-check'
import { pickColor, RennetLayer, rennetPresets, setLayers } from 'rennet/vanilla'
import { RennetEffect, rennetEffectPresets } from 'rennet/vanilla/effects'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { paint, sampler, swatches, textureOf } from '../support/art.js'
import { drawWithEffects } from '../support/composer.js'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, quad } from '../support/gl.js'
import { expectDifferent, expectSame, pixelAt, pixelsOf, shareOf, toLinear } from '../support/pictures.js'
import { runs } from '../support/random.js'

failOnConsoleMessages()

const PUBLISHED = {
  top: [0.1, 0.5, 0.8].map(toLinear),
  bottom: [0.9, 0.5, 0.2].map(toLinear),
  colFlip: 0.5,
  minDist: 0.2,
  scale: 5,
  mixy: 0.5,
}

function formula(c, { center, top, bottom, colFlip, minDist, scale, mixy, brightness, saturation }) {
  const d = Math.hypot(...c.map((value, index) => value - center[index]))
  if (d >= minDist) return c
  const level = brightness === 'luminance' ? 0.2126 * c[0] + 0.7152 * c[1] + 0.0722 * c[2] : (c[0] + c[1] + c[2]) / 3
  const pole = level < colFlip ? bottom : top
  const size = saturation === 'preserve' ? Math.min(Math.hypot(...c), 1) : Math.hypot(...c)
  return c.map((value, index) => {
    const goal = (size ? value / size : 0) * (1 - mixy) + pole[index] * mixy
    return Math.max(0, value + ((goal - value) * 10 * scale * d) / minDist)
  })
}

const between = (min, max) =>
  fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((step) => Math.fround(min + ((max - min) * step) / 1e6))
const rgb = (min = 0, max = 1) => fc.tuple(between(min, max), between(min, max), between(min, max))
const unlit = (map, layers = [], options) =>
  new THREE.Scene().add(quad(setLayers(new THREE.MeshBasicMaterial({ map, ...options }), layers)))

const routes = {
  layer: (map, props, size) => draw(unlit(map, [new RennetLayer({ ...rennetPresets.original, ...props })]), { size }),
  effect: (map, props, size) =>
    drawWithEffects(unlit(map), [[new RennetEffect({ ...rennetEffectPresets.original, ...props })]], { size }),
}

describe.each(Object.keys(routes))('original, as %s', (route) => {
  function expectFormula(props, offsets) {
    const near = offsets.map((offset) =>
      offset.map((value, index) => Math.fround(Math.max(props.center[index] + value, 0))),
    )
    const colors = [[0, 0, 0], [1, 1, 1], props.center, ...near]
    const picture = routes[route](swatches(colors), props, [colors.length, 1])
    colors.forEach((color, x) => {
      const expected = formula(color, { ...PUBLISHED, ...props })
      const errors = expected.map((value, channel) => Math.abs(value - pixelAt(picture, x, 0)[channel]))
      expect(Math.max(...errors), `error at ${color}`).toBeLessThan(1 / 255)
    })
  }
  const offsets = fc.array(rgb(-0.15, 0.15), { minLength: 61, maxLength: 61 })
  const center = fc.oneof(rgb(), rgb(0, 0.05), fc.constant([0, 0, 0]))

  test('has the published values', () => {
    fc.assert(fc.property(fc.record({ center }), offsets, expectFormula), { seed: 1, numRuns: runs(15) })
  })

  test('matches the formula at random parameters and in every mode', () => {
    const props = fc.record({
      center,
      top: rgb(),
      bottom: rgb(),
      colFlip: between(0, 1),
      minDist: between(0.02, 0.6),
      scale: between(0, 8),
      mixy: between(0, 1),
      brightness: fc.constantFrom('average', 'luminance'),
      saturation: fc.constantFrom('sphere', 'preserve'),
    })
    fc.assert(fc.property(props, offsets, expectFormula), { seed: 2, numRuns: runs(40) })
  })
})

describe('the default centre', () => {
  const shades = (base) =>
    Array.from({ length: 64 }, (_, index) => base.map((value) => value * (0.75 + (index * index) / 8192)))

  test.each([
    ['dark', [0.03, 0.035, 0.05]],
    ['bright', [0.75, 0.7, 0.62]],
    ['saturated', [0.7, 0.04, 0.1]],
  ])('brings out both poles on a %s map, in its first frame', (_, base) => {
    const map = swatches(shades(base))
    const poles = { top: [0, 1, 0], bottom: [0, 0, 1], mixy: 1 }
    const [plain, curdled] = [[], [new RennetLayer(poles)]].map((layers) =>
      pixelsOf(draw(unlit(map, layers), { size: [64, 1] })),
    )
    for (const channel of [1, 2])
      expect(curdled.some((pixel, x) => pixel[channel] > plain[x][channel] + 0.05)).toBe(true)
  })

  const mostlyTeal = () =>
    paint(32, (context) => {
      context.fillStyle = '#208080'
      context.fillRect(0, 0, 32, 8)
      context.fillStyle = '#c03020'
      context.fillRect(0, 8, 32, 4)
    })
  const maskOf = (map, props, options) =>
    draw(unlit(map, [new RennetLayer({ view: 'mask', minDist: 0.02, ...props })], options))

  test('is the most common colour that shows, as tinted by the material', () => {
    const map = textureOf(mostlyTeal())
    expectSame(maskOf(map), maskOf(map, { center: '#208080' }))
    expect(shareOf(maskOf(map, {}, { color: 'orange' }), ([r]) => r > 0.5)).toBeCloseTo(0.25, 1)
  })

  test('is found once a late image arrives', () => {
    const map = Object.assign(new THREE.Texture(), { colorSpace: THREE.SRGBColorSpace })
    maskOf(map)
    Object.assign(map, { image: mostlyTeal(), needsUpdate: true })
    expectSame(maskOf(map), maskOf(map, { center: '#208080' }))
  })

  test('is mid-grey for a map that lives on the GPU', () => {
    const { texture } = new THREE.WebGLRenderTarget(4, 4)
    const props = { view: 'result', minDist: 0.5 }
    expectSame(maskOf(texture, props), maskOf(texture, { ...props, center: 'rgb(50%, 50%, 50%)' }))
    expectDifferent(maskOf(texture, props), maskOf(texture, { ...props, center: 'black' }))
  })
})

describe('beyond the original', () => {
  const ramp = swatches(Array.from({ length: 64 }, (_, x) => [x / 64, x / 64, x / 64]))
  const row = (props, scene = unlit(ramp, [new RennetLayer({ center: [0.5, 0.5, 0.5], minDist: 0.4, ...props })])) =>
    pixelsOf(draw(scene, { size: [64, 1] }))

  test('softness feathers the mask', () => {
    const partial = (softness) => row({ view: 'mask', softness }).filter(([r]) => r > 0 && r < 1).length
    expect(partial(0)).toBe(0)
    expect(partial(0.5)).toBeGreaterThan(10)
  })

  test('clamp caps the result', () => {
    expect(Math.max(...row({ scale: 5 }).flat())).toBe(1)
    expect(Math.max(...row({ scale: 5, clamp: false }).flat())).toBeGreaterThan(2)
  })

  test('pulse swells minDist a quarter of the way through a unit of time', () => {
    const mask = (props) => row({ view: 'mask', softness: 0, ...props })
    expect(mask({ pulse: 0.5, time: 3.25 })).toEqual(mask({ minDist: 0.6 }))
    expect(mask({ pulse: 0.5, time: 3.75 })).toEqual(mask({ minDist: 0.2 }))
  })

  test('only curdled colours glow in the dark', () => {
    const layer = new RennetLayer({ center: [0.5, 0.5, 0.5], minDist: 0.4, glow: 1 })
    const light = row(
      {},
      new THREE.Scene().add(quad(setLayers(new THREE.MeshLambertMaterial({ map: ramp }), [layer]))),
    ).map(([r, g, b]) => r + g + b)
    expect([light[0], light[32], light[63]]).toEqual([0, 0, 0])
    expect(Math.min(light[24], light[40])).toBeGreaterThan(0.5)
  })
})

describe('pickColor', () => {
  const sources = {
    canvas: async () => textureOf(sampler()),
    JPEG: async () =>
      Object.assign(await new THREE.TextureLoader().loadAsync(sampler().toDataURL('image/jpeg')), {
        colorSpace: THREE.SRGBColorSpace,
      }),
    bitmap: async () => textureOf(await createImageBitmap(sampler())),
    'data texture': async () =>
      swatches(
        [
          [1, 0, 0],
          [0, 0.5, 0],
          [0, 0, 0.25],
          [0.1, 0.2, 0.3],
        ],
        2,
      ),
  }

  test.each(Object.keys(sources))('gives the colour that a moved %s draws', async (source) => {
    const map = Object.assign(await sources[source](), { magFilter: THREE.NearestFilter, wrapS: THREE.RepeatWrapping })
    map.repeat.set(1.5, 1)
    map.offset.set(0.25, 0)
    const picture = draw(unlit(map))
    for (let step = 1; step < 64; step += 5) {
      const [x, y] = [step, (step * 7) % 64]
      const picked = pickColor(map, { x: (x + 0.5) / 64, y: (y + 0.5) / 64 }).toArray()
      picked.forEach((value, channel) => expect(value).toBeCloseTo(pixelAt(picture, x, y)[channel], 2))
    }
  })

  test('says why it cannot pick', () => {
    const uv = { x: 0.5, y: 0.5 }
    expect(() => pickColor(new THREE.Texture(), uv)).toThrow(/no image yet/)
    expect(() => pickColor(new THREE.WebGLRenderTarget(4, 4).texture, uv)).toThrow(/render target/)
    expect(() => pickColor(textureOf(sampler()), undefined)).toThrow(/UVs/)
  })
})
