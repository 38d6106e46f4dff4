import { applyLayers, HatchLayer, PlaneMask, TintLayer, ToonLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, onTestFinished, test } from 'vitest'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, flatCamera, perspectiveCamera, readCanvas, sharedRenderer } from '../support/gl.js'
import { rig } from '../support/models.js'
import { changedShare, expectAlike, expectDifferent, expectSame, mean, pixelAt } from '../support/pictures.js'
import { drawFrame } from '../support/renderer.js'

failOnConsoleMessages()

const SIZE = 96
// One material, and so one program for each pattern.
const white = new THREE.MeshLambertMaterial()
const plane = (size = 2, material = white) => new THREE.Mesh(new THREE.PlaneGeometry(size, size), material)

/** The formula: the share of ink where the lamps give a white surface this much light, and the sky that much. */
const shareAt = (lamps, sky = 0) => 1 - Math.cbrt(Math.min((lamps + 0.35 * sky) / 0.5, 1))
const lightFor = (share) => 0.5 * (1 - share) ** 3

/** Black on white paper, so that a pixel is 1 minus its ink. The lamp shines along -z, and the sky from all round. */
function print(object, props, { lamps = 0, sky = 0, size = SIZE, camera, under = [] } = {}) {
  const undo = applyLayers(object, [...under, new HatchLayer({ ink: 'black', paper: 'white', cells: 10, ...props })])
  const lamp = new THREE.DirectionalLight('white', Math.PI * lamps)
  lamp.position.set(0, 0, 1)
  const picture = draw(new THREE.Scene().add(object, lamp, new THREE.AmbientLight('white', Math.PI * sky)), {
    size,
    camera,
  })
  undo()
  return picture
}

/** The same with one share of ink on every face. */
const printEven = (object, props, share, options) => print(object, props, { sky: lightFor(share) / 0.35, ...options })

const inkOf = ({ data }) => Array.from({ length: data.length / 4 }, (_, index) => 1 - data[4 * index + 1])
const spreadOf = (values, middle = mean(values)) => Math.sqrt(mean(values.map((value) => (value - middle) ** 2)))
const distance = (a, b) => mean(a.map((value, index) => Math.abs(value - b[index])))

/** The length of all edges of ink, in heights of the frame. It doubles when the marks are half the size. */
function edgesOf(picture) {
  const [ink, { width }] = [inkOf(picture), picture]
  return width * mean(ink.slice(0, -width).map((value, at) => Math.hypot(ink[at + 1] - value, ink[at + width] - value)))
}

const zoomed = (zoom) => {
  const camera = Object.assign(flatCamera(), { zoom })
  camera.updateProjectionMatrix()
  return camera
}

describe.each(['lines', 'cross', 'dots', 'stipple'])('%s', (pattern) => {
  test('the share of ink follows the formula, also between two octaves', () => {
    for (const zoom of [1, 1.3])
      for (const share of [0, 0.1, 0.4, 0.7, 0.85, 1]) {
        const ink = mean(
          inkOf(print(plane(), { pattern, cells: 16 }, { lamps: lightFor(share), camera: zoomed(zoom) })),
        )
        expect.soft(Math.abs(ink - share), `${ink} for ${share} at ${zoom}`).toBeLessThan(share % 1 ? 0.05 : 0.005)
      }
  })

  test('as light falls, each pixel gains ink, and gains it gradually', () => {
    const steps = Array.from({ length: 21 }, (_, step) =>
      inkOf(printEven(plane(), { pattern }, step / 20, { size: 48 })),
    )
    steps.slice(1).forEach((ink, step) => {
      expect(Math.min(...ink.map((value, at) => value - steps[step][at]))).toBeGreaterThan(-0.002)
      expect(distance(ink, steps[step])).toBeLessThan(0.09)
    })
  })

  test('marks keep their size in the frame at any distance and resolution, and follow cells', () => {
    const edgesAt = (z, size = SIZE, cells = 8) => {
      const camera = Object.assign(perspectiveCamera(), { far: 1e4 })
      camera.position.z = z
      camera.updateProjectionMatrix()
      return edgesOf(printEven(plane(1000), { pattern, cells }, 0.35, { camera, size }))
    }
    const edges = [
      edgesAt(0.5),
      edgesAt(2.7),
      edgesAt(13),
      edgesAt(400),
      edgesAt(4, 2 * SIZE),
      edgesAt(4, 2 * SIZE, 16) / 2,
    ]
    expect(Math.min(...edges)).toBeGreaterThan(6)
    expect(Math.max(...edges) / Math.min(...edges)).toBeLessThan(1.75)
  })

  test('nothing pops over an octave of zoom', () => {
    const frames = Array.from({ length: 25 }, (_, step) => {
      // The mesh shrinks in its own space as the cells grow, so the marks stay on their pixels while they split.
      const cells = 6 * 2 ** (step / 24)
      const mesh = new THREE.Mesh(new THREE.PlaneGeometry(12 / cells, 12 / cells), white)
      mesh.scale.setScalar(cells / 6)
      return inkOf(printEven(mesh, { pattern, cells }, 0.35, { size: 96 }))
    })
    expect(distance(frames[0], frames[24])).toBeGreaterThan(0.15)
    const changes = frames.slice(1).map((ink, step) => distance(ink, frames[step]))
    expect(Math.max(...changes)).toBeLessThan(pattern === 'stipple' ? 0.16 : 0.08)
  })

  test('marks stay on a mesh without UVs as it turns and moves', () => {
    const pictureAt = (x, turn, follows) => {
      const [mesh, camera] = [plane(6), flatCamera()]
      mesh.geometry.deleteAttribute('uv')
      for (const object of follows ? [mesh, camera] : [mesh]) object.translateX(x).rotateZ(turn)
      return printEven(mesh, { pattern }, 0.4, { camera })
    }
    expect(distance(inkOf(pictureAt(0.37, 1, true)), inkOf(pictureAt(0, 0)))).toBeLessThan(0.005)
    expectDifferent(pictureAt(0.37, 1, false), pictureAt(0, 0))
  })

  test('a ground plane has one tone up to the horizon, without moiré or shimmer', () => {
    const bandsAt = (x) => {
      const camera = new THREE.PerspectiveCamera(30, 1, 0.5, 5000)
      camera.position.set(x, 1, 0)
      camera.rotation.set(-0.27, 0.3, 0, 'YXZ')
      const ground = new THREE.Mesh(new THREE.PlaneGeometry(4000, 4000).rotateX(-Math.PI / 2), white)
      const ink = inkOf(printEven(ground, { pattern, cells: 300, sketch: 0 }, 0.4, { camera, size: 128 }))
      const block = (left, bottom) =>
        Array.from({ length: 1024 }, (_, at) => ink[(bottom + (at >> 5)) * 128 + left + (at % 32)])
      return Array.from({ length: 16 }, (_, index) => mean(block(32 * (index % 4), 32 * (index >> 2))))
    }
    const [still, moved] = [bandsAt(0), bandsAt(0.004)]
    for (const ink of still) expect.soft(Math.abs(ink - 0.4)).toBeLessThan(0.06)
    expect(distance(still, moved)).toBeLessThan(0.005)
  })

  test('a cube that is scaled into a plank has marks of the usual size', () => {
    const plank = new THREE.Mesh(new THREE.BoxGeometry(), white)
    plank.scale.set(32, 2, 1)
    const [stretched, usual] = [plank, plane()].map((mesh) => edgesOf(printEven(mesh, { pattern }, 0.35)))
    expect(Math.abs(Math.log(stretched / usual))).toBeLessThan(Math.log(1.4))
  })

  test("in uv space, a palette's one UV gives an even tone", () => {
    const mesh = plane()
    mesh.geometry.attributes.uv.array.fill(0.3)
    const ink = inkOf(printEven(mesh, { pattern, space: 'uv' }, 0.4))
    expect(mean(ink)).toBeCloseTo(0.4, 2)
    expect(spreadOf(ink)).toBeLessThan(0.01)
  })
})

test('lamps and sky add up by the formula, times the exposure', () => {
  for (const [lamps, sky, exposure] of [
    [0.2, 0, 1],
    [0, 0.6, 1],
    [0.1, 0.3, 0.5],
    [2, 1, 1],
  ]) {
    const [share] = pixelAt(print(plane(), { view: 'mask', exposure }, { lamps, sky }), 9, 9)
    expect(share).toBeCloseTo(shareAt(lamps * exposure, sky * exposure), 2)
  }
})

test('a cast shadow takes the ink of the sky alone', () => {
  const wall = Object.assign(plane(), { receiveShadow: true })
  applyLayers(wall, [new HatchLayer({ ink: 'black', paper: 'white', cells: 16 })])
  // Out of the picture, and between the lamp and the wall's left half.
  const caster = Object.assign(new THREE.Mesh(new THREE.BoxGeometry(2, 4, 0.01), white), { castShadow: true })
  caster.position.set(-1, 0, 6)
  const lamp = Object.assign(new THREE.DirectionalLight('white', Math.PI), { castShadow: true })
  lamp.position.set(0, 0, 10)
  const scene = new THREE.Scene().add(wall, caster, lamp, new THREE.AmbientLight('white', 0.2 * Math.PI))
  const ink = inkOf(draw(scene, { size: SIZE }))
  expect(mean(ink.filter((_, at) => at % SIZE < 44))).toBeCloseTo(shareAt(0, 0.2), 1)
  expect(Math.max(...ink.filter((_, at) => at % SIZE > 52))).toBeLessThan(0.001)
})

test('over Toon, each band has one share of ink', () => {
  const commonShares = (under) => {
    const ball = new THREE.Mesh(new THREE.SphereGeometry(1.42, 64, 48), white)
    const shares = inkOf(print(ball, { view: 'mask' }, { lamps: 0.4, under })).map((value) => value.toFixed(3))
    const counts = Object.values(Object.groupBy(shares, String)).map(({ length }) => length)
    const [first, second] = counts.sort((a, b) => b - a)
    return [first / shares.length, second / shares.length]
  }
  const [first, second] = commonShares([new ToonLayer({ steps: 2, threshold: 0.7, specular: 0 })])
  expect(second).toBeGreaterThan(0.15)
  expect(first + second).toBeGreaterThan(0.9)
  expect(commonShares([])[0]).toBeLessThan(0.1)
})

test('there are as many lines as cells, at their angle', () => {
  const ink = inkOf(printEven(plane(), { cells: 12, angle: 0, sketch: 0, space: 'screen' }, 0.3))
  const [row, column] = [ink.slice(0, SIZE), ink.filter((_, at) => at % SIZE === 0)]
  const lines = column.filter((value, y) => value > 0.5 && column.at(y - 1) <= 0.5).length
  expect(lines).toBeGreaterThanOrEqual(12 * 0.8)
  expect(lines).toBeLessThanOrEqual(12)
  expect(spreadOf(row)).toBeLessThan(0.001)
})

test('marks stay on a skin as its bones move', () => {
  const pictureAt = (x) => {
    const { model, hips } = rig(white)
    hips.position.x += x
    return printEven(model, {}, 0.4, { camera: flatCamera().translateX(x) })
  }
  expectAlike(pictureAt(0.33), pictureAt(0))
})

test('in model space, a model in centimetres has the marks of one in metres', () => {
  const [metres, centimetres] = [plane(2), plane(200)]
  centimetres.scale.setScalar(0.01)
  expectAlike(printEven(centimetres, { space: 'model' }, 0.4), printEven(metres, { space: 'model' }, 0.4))
})

test('a dark colour takes no ink in full light, unless it is on paper without a wash', () => {
  const inkOn = (props) => {
    const dark = plane(2, new THREE.MeshLambertMaterial({ color: new THREE.Color(0.03, 0.03, 0.03) }))
    return pixelAt(print(dark, { ...props, view: 'mask' }, { lamps: 0.6 }), 9, 9)[0]
  }
  expect([inkOn({ paper: undefined }), inkOn({ wash: 1 })]).toEqual([0, 0])
  expect(inkOn({})).toBeGreaterThan(0.6)
})

test('without paper the surface stays as bright on average, and emission comes through the marks', () => {
  const mesh = plane(2, new THREE.MeshLambertMaterial({ emissive: new THREE.Color(3, 0, 0) }))
  // The pen's uneven pressure doesn't average out over so few lines.
  const picture = print(mesh, { paper: undefined, sketch: 0 }, { lamps: 0.1 })
  const green = inkOf(picture).map((ink) => 1 - ink)
  expect(Math.max(...green)).toBeCloseTo(0.1 / (1 - shareAt(0.1)), 3)
  expect(mean(green)).toBeCloseTo(0.1, 2)
  green.forEach((value, at) => expect(picture.data[4 * at] - value).toBeCloseTo(3, 3))
})

test('a hit flash beneath stays flat', () => {
  const flash = () => ({ lamps: 0.02, under: [new TintLayer({ color: 'red', glow: 1 })] })
  expectSame(print(plane(), {}, flash()), print(plane(), { strength: 0 }, flash()))
})

test('fog covers ink and paper alike', () => {
  const mesh = plane()
  applyLayers(mesh, [new HatchLayer({ ink: 'black', paper: 'white' })])
  const picture = draw(Object.assign(new THREE.Scene().add(mesh), { fog: new THREE.Fog('red', 0, 10) }))
  expect(pixelAt(picture, 32, 32)[0]).toBeCloseTo(0.5, 2)
})

test("an unlit material's own darkness is its shade", () => {
  const mesh = plane(2, new THREE.MeshBasicMaterial({ color: new THREE.Color(0.1, 0.1, 0.1) }))
  expect(mean(inkOf(print(mesh, { wash: 0, view: 'mask' })))).toBeCloseTo(1 - shareAt(0.1), 2)
})

test('a mask leaves the rest as it was', () => {
  const masks = [new PlaneMask({ direction: [1, 0, 0], softness: 0 })]
  const [masked, plain] = [{ masks }, { strength: 0 }].map((props) => print(plane(), props, { lamps: 0.1 }))
  expect(changedShare(masked, plain)).toBeCloseTo(0.5, 1)
})

test.each(['Linear', 'Reinhard', 'Cineon', 'ACESFilmic', 'AgX', 'Neutral'])(
  'paper and ink reach the screen through %s tone mapping',
  (name) => {
    const renderer = Object.assign(sharedRenderer(), {
      toneMapping: THREE[`${name}ToneMapping`],
      toneMappingExposure: 1.3,
    })
    onTestFinished(() => void Object.assign(renderer, { toneMapping: THREE.NoToneMapping, toneMappingExposure: 1 }))
    const [layer, sky] = [new HatchLayer({ paper: 'white', ink: '#303030' }), new THREE.AmbientLight()]
    const scene = new THREE.Scene().add(plane(), sky)
    onTestFinished(applyLayers(scene, [layer]))
    const bytes = [20, 0].map((intensity) => {
      sky.intensity = intensity
      drawFrame(renderer, scene, flatCamera())
      return 255 * pixelAt(readCanvas(renderer), 20, 20)[1]
    })
    expect(bytes).toEqual([255, 48].map((byte) => expect.toSatisfy((value) => Math.abs(value - byte) < 2.5)))
  },
)
