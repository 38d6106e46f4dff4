import fc from 'fast-check'
import { PointillismEffect, pointillismPresets } from 'rennet/vanilla/effects'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { createRandom } from '../../src/techniques/lib/random.js'
import { swatches } from '../support/art.js'
import { compose, drawWithEffects } from '../support/composer.js'
import { failOnConsoleMessages } from '../support/console.js'
import { createRenderer } from '../support/gl.js'
import { expectDifferent, expectSame, mean, pixelAt, pixelsOf, shareOf } from '../support/pictures.js'
import { runs } from '../support/random.js'

failOnConsoleMessages()

const perspective = (aspect = 1) => new THREE.PerspectiveCamera(50, aspect, 0.5, 200)
const orthographic = () => new THREE.OrthographicCamera(-1, 1, 1, -1, 0.5, 200)
const painted = (scene, props, options) =>
  drawWithEffects(scene, props ? [[new PointillismEffect({ camera: options.camera, ...props })]] : [], options)

function speckles(side, seed = 1) {
  const random = createRandom(seed)
  return swatches(
    Array.from({ length: side * side }, () => [random(), random(), random()]),
    side,
  )
}

/** Upright strips that fill the frame from left to right, each at its own depth. */
function strips(camera, depths, materialFor = () => new THREE.MeshBasicMaterial({ map: speckles(16) })) {
  const meshes = depths.map((depth, index) => {
    const half = camera.isPerspectiveCamera ? depth * Math.tan(THREE.MathUtils.degToRad(camera.fov / 2)) : 1
    const width = (2 * half) / depths.length
    const mesh = new THREE.Mesh(new THREE.PlaneGeometry(width, 2 * half), materialFor(index))
    mesh.position.set((index + 0.5) * width - half, 0, -depth)
    return mesh
  })
  return new THREE.Scene().add(...meshes)
}

const DEPTHS = [1, 4, 15, 60]
const maskOf = (z, base, intensity) => (z * base === 0 && intensity <= 0 ? 1 : Math.min((z * base) ** intensity, 1))

function bilinear(picture, u, v) {
  const [x, y] = [u * picture.width - 0.5, v * picture.height - 0.5]
  const at = (dx, dy) =>
    pixelAt(
      picture,
      THREE.MathUtils.clamp(Math.floor(x) + dx, 0, picture.width - 1),
      THREE.MathUtils.clamp(Math.floor(y) + dy, 0, picture.height - 1),
    )
  const lerp = (a, b, t) => a.map((value, channel) => value + (b[channel] - value) * t)
  return lerp(
    lerp(at(0, 0), at(1, 0), x - Math.floor(x)),
    lerp(at(0, 1), at(1, 1), x - Math.floor(x)),
    y - Math.floor(y),
  )
}

test('original matches the seven taps and the mask', () => {
  const camera = perspective()
  const scene = strips(camera, DEPTHS)
  const options = { camera, size: [96, 48] }
  const plain = painted(scene, null, options)
  const check = (props) => {
    const { strokeSize = 3.5, depthMaskBase = 0.05, depthMaskIntensity = 0.3 } = props
    let [worst, ties] = [0, 0]
    pixelsOf(painted(scene, { ...pointillismPresets.original, ...props }, options)).forEach((actual, index) => {
      const [x, y] = [index % 96, Math.floor(index / 96)]
      const taps = [
        [0, 0],
        [0, 4],
        [0, -4],
        [3, 2],
        [3, -2],
        [-3, 2],
        [-3, -2],
      ].map(([du, dv]) =>
        bilinear(plain, (x + 0.5) / 96 + du * strokeSize * 1e-4, (y + 0.5) / 48 + dv * strokeSize * 1e-4),
      )
      const value = (tap) => Math.max(tap[0], tap[1], tap[2])
      const mask = maskOf(DEPTHS[Math.floor(x / 24)], depthMaskBase, depthMaskIntensity)
      const errorWith = (tap) =>
        Math.max(...taps[0].map((own, channel) => Math.abs(own + (tap[channel] - own) * mask - actual[channel])))
      // Two taps whose values tie, to within the GPU's filtering, may win either way.
      const brightest = Math.max(...taps.map(value))
      const errors = taps.filter((tap) => value(tap) > brightest - 1e-3).map(errorWith)
      ties += Math.max(...errors) >= 2 / 255
      worst = Math.max(worst, Math.min(...errors))
    })
    expect(worst).toBeLessThan(2 / 255)
    expect(ties / (96 * 48)).toBeLessThan(0.5)
  }
  const tenths = (min, max) => fc.noBias(fc.integer({ min: min * 10, max: max * 10 })).map((value) => value / 10)
  const examples = [
    {},
    ...[
      [0, 0],
      [0, -1],
      [0, 2],
      [0.05, 0],
      [0.3, -128],
      [0.05, 128],
    ].map(([depthMaskBase, depthMaskIntensity]) => ({ strokeSize: 30, depthMaskBase, depthMaskIntensity })),
  ].map((props) => [props])
  fc.assert(
    fc.property(
      fc.record({ strokeSize: tenths(0, 32), depthMaskBase: tenths(0, 2), depthMaskIntensity: tenths(-3, 3) }),
      check,
    ),
    { seed: 9, numRuns: runs(16), examples },
  )
})

test.each([{}, { logarithmicDepthBuffer: true }, { reversedDepthBuffer: true }])(
  'the mask is true to depth for both cameras with %j',
  (buffer) => {
    const renderer = createRenderer(buffer)
    expect(renderer.capabilities).toMatchObject(buffer)
    for (const camera of [perspective(), orthographic()]) {
      const scene = strips(camera, [...DEPTHS, 1000])
      const effect = new PointillismEffect({
        camera,
        view: 'mask',
        near: 2,
        depthMaskBase: 0.015,
        depthMaskIntensity: 0.7,
        sky: 0.25,
      })
      const { draw, dispose } = compose(scene, [[effect]], { camera, renderer, size: 60 })
      for (const far of [200, 90]) {
        Object.assign(camera, { far }).updateProjectionMatrix()
        const picture = draw()
        const expected = [0, ...DEPTHS.slice(1).map((z) => maskOf(z - 2, 0.015, 0.7)), 0.25]
        expected.forEach((mask, strip) =>
          expect(Math.abs(pixelAt(picture, strip * 12 + 6, 30)[0] - mask)).toBeLessThan(1 / 255),
        )
      }
      dispose()
    }
    renderer.dispose()
  },
)

describe.each(['dabs', 'dilate'])('%s', (mode) => {
  test('leaves near pixels alone at any exponent, and keeps their colour out of the distance', () => {
    const camera = perspective()
    const far = speckles(16)
    const scene = strips(
      camera,
      [5, 40, 5.9, 9],
      (index) => new THREE.MeshBasicMaterial({ map: far, color: index % 2 ? '#00a0a0' : 'red' }),
    )
    const options = { camera, size: 256 }
    const plain = pixelsOf(painted(scene, null, options))
    const isNear = (_, index) => Math.floor((index % 256) / 64) % 2 === 0
    const bleeding = (props) => {
      const pixels = pixelsOf(painted(scene, { mode, ...props }, options))
      expect(pixels.filter(isNear)).toEqual(plain.filter(isNear))
      return pixels.filter((pixel, index) => !isNear(pixel, index) && pixel[0] > 0).length
    }
    expect([bleeding({}), bleeding({ depthMaskIntensity: -1, strokeSize: 30 })]).toEqual([0, 0])
    expect(bleeding({ strokeSize: 30, protectEdges: false })).toBeGreaterThan(20)
  })
})

describe('dabs', () => {
  const sky = (map) =>
    new THREE.Scene().add(
      new THREE.Mesh(new THREE.SphereGeometry(100), new THREE.MeshBasicMaterial({ map, side: THREE.BackSide })),
    )
  // On plain grey, all that shows is the dabs' own tints.
  const grey = sky(swatches([[0.4, 0.4, 0.4]]))
  const tinted = { colorJitter: 0.3, angle: 0 }

  test.each([32, 400])('move mean brightness by under 3%% on %i² random colours', (side) => {
    const options = { camera: perspective(), size: 300 }
    const scene = strips(options.camera, [50], () => new THREE.MeshBasicMaterial({ map: speckles(side) }))
    const [before, after] = [null, {}].map((props) => painted(scene, props, options))
    const brightness = (picture) => mean(pixelsOf(picture).map(([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b))
    expectDifferent(after, before)
    expect(Math.abs(brightness(after) / brightness(before) - 1)).toBeLessThan(0.03)
  })

  /** The distance at which the pattern stops resembling itself, across and up, in frame heights. */
  function strokeOf(picture, [left, right] = [0, picture.width]) {
    const { width, height, data } = picture
    const hue = (x, y) => data[(y * width + x) * 4] - data[(y * width + x) * 4 + 1]
    const reach = Math.ceil(height / 20)
    return [
      [1, 0],
      [0, 1],
    ].map(([dx, dy]) => {
      const likeness = (lag) => {
        let sum = 0
        for (let y = 0; y < height - reach; y++)
          for (let x = left; x < right - reach; x++) sum += hue(x, y) * hue(x + dx * lag, y + dy * lag)
        return sum
      }
      const half = likeness(0) / 2
      let lag = 1
      while (likeness(lag) > half) lag++
      return (lag - (half - likeness(lag)) / (likeness(lag - 1) - likeness(lag))) / height
    })
  }
  const expectNear = (actual, expected, share) =>
    expect(Math.abs(actual / expected - 1), `${actual} for ${expected}`).toBeLessThan(share)
  const frame = (width, height, camera = perspective(width / height)) =>
    painted(grey, { ...tinted, strokeSize: 10 }, { camera, size: [width, height] })

  test('keep their shape and their share of the frame at any aspect and resolution', () => {
    const [across, up] = strokeOf(frame(256, 256))
    expectNear(across / up, 1.6, 0.2)
    for (const [width, height] of [
      [512, 512],
      [456, 256],
      [600, 256],
      [144, 256],
    ]) {
      const stroke = strokeOf(frame(width, height))
      expectNear(stroke[0] / stroke[1], across / up, 0.1)
      expectNear(stroke[1], up, 0.15)
    }
  })

  test('stand still under a still camera', () => {
    const camera = perspective()
    const { draw, dispose } = compose(grey, [[new PointillismEffect({ camera })]], { camera })
    expectSame(draw(0.3), draw(0.4))
    dispose()
  })

  // Along an axis, at an edge and at a corner of the cube, and at both poles.
  test.each([
    [0, 0, -1],
    [1, 0, -1],
    [1, 1, 1],
    [0, 1, 0.001],
    [0, -1, 0.001],
    [-1, -0.3, 0.2],
  ])('travel with the scene, evenly, when looking along %d, %d, %d', (...direction) => {
    const camera = perspective()
    camera.lookAt(...direction)
    const before = frame(256, 256, camera)
    const turned = camera.clone().rotateY(0.05).rotateX(0.02)
    const after = frame(256, 256, turned)

    const errors = { reprojected: [], onGlass: [] }
    for (let y = 30; y < 226; y += 2) {
      for (let x = 30; x < 226; x += 2) {
        const was = new THREE.Vector3((x + 0.5) / 128 - 1, (y + 0.5) / 128 - 1, 0.5).unproject(turned).project(camera)
        const earlier = bilinear(before, (was.x + 1) / 2, (was.y + 1) / 2)[0]
        errors.reprojected.push(Math.abs(pixelAt(after, x, y)[0] - earlier))
        // A grid fixed to the screen would draw the earlier frame again.
        errors.onGlass.push(Math.abs(pixelAt(before, x, y)[0] - earlier))
      }
    }
    expect(mean(errors.reprojected)).toBeLessThan(mean(errors.onGlass) / 4)

    // A pinch would change the strokes in the middle, and a seam would be a column or a row of edges.
    const usual = strokeOf(frame(256, 256), [96, 160])
    strokeOf(before, [96, 160]).forEach((size, axis) => expectNear(size, usual[axis], 0.25))
    const edges = Array.from({ length: 255 }, (_, x) =>
      mean(Array.from({ length: 256 }, (_, y) => Math.abs(pixelAt(before, x, y)[0] - pixelAt(before, x + 1, y)[0]))),
    )
    expect(Math.max(...edges)).toBeLessThan(2.5 * mean(edges))
  })

  test('pan with an orthographic camera', () => {
    const camera = orthographic()
    const before = frame(128, 128, camera)
    const after = frame(128, 128, camera.translateX(0.25))
    const moved = {
      ...after,
      data: after.data.map((value, index) =>
        (index >> 2) % 128 < 112 ? Math.abs(value - before.data[index + 64]) : 0,
      ),
    }
    expectDifferent(after, before)
    expect(shareOf(moved, ([r]) => r > 0.01)).toBeLessThan(0.01)
  })
})

test('the class asks for its camera', () => {
  expect(() => new PointillismEffect()).toThrow(/PointillismEffect.*Pass \{ camera \}/)
})

test('the defaults leave a plain background plain, and tabletop paints what is close', () => {
  const options = { camera: perspective() }
  const empty = Object.assign(new THREE.Scene(), { background: new THREE.Color('#8899bb') })
  expectSame(painted(empty, {}, options), painted(empty, null, options))
  expectDifferent(painted(empty, { skyJitter: 1 }, options), painted(empty, null, options))
  const close = strips(options.camera, [2])
  expectDifferent(painted(close, pointillismPresets.tabletop, options), painted(close, null, options))
})
