import { CloudShadowLayer, FogLayer, fogPresets, HatchLayer, OutlineLayer, ToonLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, onTestFinished, test } from 'vitest'
import { failOnConsoleMessages } from '../support/console.js'
import { createRenderer, draw, flatCamera, onNodes, quad, readCanvas, sharedRenderer } from '../support/gl.js'
import { ground, meshAt, orbiting, pixelOver, sceneOf, under, unlit } from '../support/outdoors.js'
import { changedShare, expectAlike, expectSame, mean, pixelAt, pixelsOf, shareOf } from '../support/pictures.js'
import { drawFrame } from '../support/renderer.js'

failOnConsoleMessages()

const black = unlit('black', { side: THREE.DoubleSide })

function cameraAt(position, target) {
  const camera = new THREE.PerspectiveCamera(70, 1, 0.1, 500)
  camera.position.set(...position)
  camera.lookAt(...target)
  camera.updateMatrixWorld()
  return camera
}

describe('fog', () => {
  const [density, falloff] = [0.08, 0.3]
  const white = () => new FogLayer({ color: 'white', density, falloff })

  /** Sums the density in small steps. */
  function fogBetween(from, to) {
    const heights = Array.from({ length: 500 }, (_, index) => THREE.MathUtils.lerp(from.y, to.y, (index + 0.5) / 500))
    return 1 - Math.exp(-from.distanceTo(to) * mean(heights.map((y) => density * Math.exp(-falloff * y))))
  }

  test.each([
    ['above', [0, 15, 0], [0, 0, -10]],
    ['inside', [0, -1, 0], [0, 6, -10]],
    ['level', [0, 1, 0], [0, 1, -10]],
    ['level and turned away', [0, 1, 0], [5, 1, -10]],
  ])('follows its formula from %s', (_, position, target) => {
    const camera = cameraAt(position, target)
    const wall = meshAt(new THREE.PlaneGeometry(400, 400), black, 0, 0, -10)
    const picture = draw(under(sceneOf(wall), white()), { camera })
    const caster = new THREE.Raycaster()
    for (let index = 20; index < 64; index += 4) {
      const [x, y] = [(index * 5) % 64, index]
      caster.setFromCamera(new THREE.Vector2((x + 0.5) / 32 - 1, (y + 0.5) / 32 - 1), camera)
      const expected = fogBetween(camera.position, caster.intersectObject(wall)[0].point)
      expect(Math.abs(pixelAt(picture, x, y)[0] - expected)).toBeLessThan(2 / 255)
    }
  })

  test('reaches glass and sprites', () => {
    const glass = meshAt(new THREE.PlaneGeometry(), unlit('black', { transparent: true, opacity: 0.5 }), 0, 0, 0)
    const camera = orbiting(0, 0, { isFlat: true })
    const fog = fogBetween(camera.position, new THREE.Vector3())
    const redOf = (object) => pixelAt(draw(under(sceneOf(object), white()), { camera }), 32, 32)[0]
    expect(redOf(glass)).toBeCloseTo(fog / 2, 1.7)
    expect(redOf(new THREE.Sprite(new THREE.SpriteMaterial({ color: 'black' })))).toBeCloseTo(fog, 1.7)
  })

  test.each([true, false])('reaches a tone mapped canvas in its own colour, with toneMapped %s', (toneMapped) => {
    const renderer = Object.assign(sharedRenderer(), { toneMapping: THREE.ACESFilmicToneMapping })
    onTestFinished(() => void (renderer.toneMapping = THREE.NoToneMapping))
    const wall = under(quad(unlit('black', { toneMapped })), new FogLayer({ color: '#8ec5ea', density: 9 }))
    drawFrame(renderer, sceneOf(wall), flatCamera())
    const errors = [0x8e, 0xc5, 0xea].map((level, at) =>
      Math.abs(255 * pixelAt(readCanvas(renderer), 9, 9)[at] - level),
    )
    expect(Math.max(...errors)).toBeLessThan(2.5)
  })

  test.each([false, true])(
    'melts a far mesh into a background of its colour on a tone mapped canvas, with sky %s',
    (sky) => {
      const renderer = Object.assign(sharedRenderer(), { toneMapping: THREE.ACESFilmicToneMapping })
      onTestFinished(() => void (renderer.toneMapping = THREE.NoToneMapping))
      const card = new THREE.Mesh(new THREE.PlaneGeometry(), black)
      const scene = under(sceneOf(card), new FogLayer({ color: '#8ec5ea', density: 9, sky }))
      drawFrame(renderer, Object.assign(scene, { background: new THREE.Color('#8ec5ea') }), flatCamera())
      const picture = readCanvas(renderer)
      const errors = pixelAt(picture, 32, 32).map((value, at) => Math.abs(value - pixelAt(picture, 2, 2)[at]))
      expect(255 * Math.max(...errors)).toBeLessThan(2.5)
    },
  )

  describe('with a sky', () => {
    const camera = cameraAt([0, 1, 0], [0, 1, -10])
    function lostIn(props) {
      const box = under(
        meshAt(new THREE.BoxGeometry(9, 9, 9), unlit('red'), 0, 0, -20),
        new OutlineLayer({ width: 0.05 }),
      )
      const fog = new FogLayer({ colors: ['navy', '#e0a070'], density: 2, sky: true, ...props })
      return Object.assign(under(sceneOf(box), fog), { background: new THREE.Color('lime') })
    }
    const spreadOf = (picture) =>
      Math.max(...pixelsOf(picture).flatMap((pixel) => pixel.map((value, at) => Math.abs(value - picture.data[at]))))

    test('hides a far mesh and its line, in a target as a composer has', () => {
      expect(spreadOf(draw(lostIn(), { camera }))).toBeLessThan(2.5 / 255)
    })

    test.skipIf(onNodes)('hides them on a tone mapped canvas', () => {
      const renderer = Object.assign(createRenderer(), { toneMapping: THREE.ACESFilmicToneMapping })
      renderer.render(lostIn(), camera)
      expect(spreadOf(readCanvas(renderer))).toBeLessThan(2.5 / 255)
    })

    test.skipIf(onNodes)('has no bands in a slow ramp', () => {
      const renderer = createRenderer()
      renderer.render(
        lostIn({ colors: ['#404040', '#444444'], density: 0.1, falloff: 0.5 }),
        cameraAt([0, 1, 0], [0, 9, -9]),
      )
      const pixels = pixelsOf(readCanvas(renderer))
      // In a band, each pixel equals the one before it.
      const changes = pixels.slice(1).map(([red], index) => +(red !== pixels[index][0]))
      expect(mean(changes)).toBeGreaterThan(0.2)
    })

    test('lies over the background if it has one colour, whatever `only` says, and leaves the scene as it was', () => {
      const scene = lostIn({
        colors: undefined,
        color: 'blue',
        density: 0.02,
        falloff: 1,
        only: (mesh) => !!mesh.parent?.isScene,
      })
      const picture = draw(scene, { camera })
      expect(pixelAt(picture, 2, 63)[1]).toBeGreaterThan(0.9)
      expect(pixelAt(picture, 2, 0).slice(0, 3)).toEqual([0, 0, expect.closeTo(1, 1.5)])
      expect(scene.children).toHaveLength(1)
    })

    test('has no more colours than its steps', () => {
      const picture = draw(lostIn({ ...fogPresets.sunset, colors: ['black', 'white'], steps: 3 }), {
        camera,
        size: 192,
      })
      expect(shareOf(picture, ([red]) => Math.abs(2 * red - Math.round(2 * red)) < 0.02)).toBeGreaterThan(0.9)
    })
  })
})

describe('cloud shadows', () => {
  const camera = orbiting(89, 0, { half: 15, isFlat: true })
  const clouds = (props) => new CloudShadowLayer({ size: 0.4, softness: 0, time: 0, ...props })

  function field(layers, { roofed = false, lamp = new THREE.DirectionalLight('white', Math.PI) } = {}) {
    const floor = Object.assign(ground(new THREE.MeshLambertMaterial()), { receiveShadow: true })
    const roof = Object.assign(ground(unlit('black', { shadowSide: THREE.DoubleSide }), 20), { castShadow: roofed })
    roof.material.colorWrite = roof.material.depthWrite = false
    lamp.position.set(0, 30, 0.01)
    Object.assign(Object.assign(lamp, { castShadow: true }).shadow.camera, {
      left: -20,
      right: 20,
      top: 20,
      bottom: -20,
    })
    return draw(sceneOf(lamp, roof, under(floor, ...layers)), { camera, size: 128 })
  }

  test.each([0.1, 0.35, 0.6, 0.9])('shade a share of %f of the ground', (cover) => {
    expect(Math.abs(shareOf(field([clouds({ cover })]), ([red]) => red < 0.5) - cover)).toBeLessThan(0.04)
  })

  test.each([
    ['Toon', () => new ToonLayer()],
    ['Hatch', () => new HatchLayer()],
  ])('are the same to %s as a cast shadow, and merge with one', (_, style) => {
    const cast = field([style()], { roofed: true })
    expect(changedShare(cast, field([style()]))).toBeGreaterThan(0.2)
    expectAlike(field([style(), clouds({ cover: 1 })]), cast)
    expectAlike(field([style(), clouds()], { roofed: true }), cast)
  })

  test('leave other lamps alone', () => {
    const lamp = () => new THREE.PointLight('white', 3, 0, 0)
    expectSame(field([clouds()], { lamp: lamp() }), field([], { lamp: lamp() }))
  })

  test('drift the way that the wind blows', () => {
    const [before, after] = [0, 25].map((time) =>
      field([clouds({ size: 6, cover: 0.5, softness: 1, direction: [0, 0, 1], time })]),
    )
    for (let x = -10; x <= 10; x += 2.5)
      expect(pixelOver(after, camera, x, 0, 6)[0]).toBeCloseTo(pixelOver(before, camera, x, 0, 0)[0], 0.5)
  })
})
