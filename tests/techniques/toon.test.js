import { defineLayer, HatchLayer, PlaneMask, RimLayer, ToonLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { draw, flatCamera, onNodes, perspectiveCamera } from '../support/gl.js'
import { ball, blind, colorOf, expectBall, falloffOf, lamp, PAINT, toLamp, wall } from '../support/lamps.js'
import { applyLayers } from '../support/mount.js'
import { changedShare, expectSame, expectValidLight, pixelAt, pixelsOf, shareOf } from '../support/pictures.js'

failOnConsoleMessages()

const { Color, Vector3 } = THREE
const { clamp, smoothstep } = THREE.MathUtils
const [WHITE, SHADE] = [new Color(1, 1, 1), new Color(0.1, 0.2, 0.4)]
const grey = (value) => new Color(value, value, value)
const sun = () => lamp('Directional', 'white', [2, 1, 1])
const toon = (props) => new ToonLayer({ shadowColor: SHADE, threshold: 0.2, ...props })

function sceneOf(mesh, layers, ...others) {
  applyLayers(mesh, [layers].flat())
  return new THREE.Scene().add(mesh, ...others)
}

const near = (color) => [...color, 1].map((value) => expect.closeTo(value, 2))
const sum = (colors) => colors.reduce((total, color) => total.add(color), grey(0))
const texture = (values, format, filter = THREE.NearestFilter) => {
  const width = values.length / (format === THREE.RedFormat ? 1 : 4)
  const map = new THREE.DataTexture(Uint8Array.from(values), width, 1, format)
  return Object.assign(map, { magFilter: filter, minFilter: filter, needsUpdate: true })
}
const texel = (...rgb) => texture([...rgb, 255], THREE.RGBAFormat)

/** What one lamp adds at a point of the ball. */
function banded(light, normal, { steps = 3, threshold = 0.2 } = {}) {
  const edges = steps - 1
  const beyond = (normal.dot(toLamp(light, normal)) - threshold) / (1 - threshold)
  const tone = clamp(Math.ceil(beyond * edges), 0, edges) / edges
  const falloff = 2 ** (Math.round((Math.log2(falloffOf(light, normal)) * edges) / 2) / (edges / 2))
  return SHADE.clone().lerp(WHITE, tone).multiply(colorOf(light)).multiplyScalar(falloff).multiply(PAINT)
}

const threeLamps = () => [
  lamp('Directional', '#f84', [2, 1, 1], 0.7),
  lamp('Point', '#4f8', [-3, 1, 2], 5),
  Object.assign(lamp('Spot', '#48f', [0, -3, 3], 9), { angle: 0.5, penumbra: 0.7 }),
]

describe('Toon', () => {
  for (const kind of ['Standard', 'Lambert', 'Phong', 'Physical', 'Toon']) {
    test(`bands each lamp in its own colour on Mesh${kind}Material`, () => {
      const lamps = threeLamps()
      const options = kind === 'Physical' ? { clearcoat: 1, sheen: 1, sheenColor: 'red', metalness: 1 } : {}
      const layer = toon()
      const scene = sceneOf(ball(kind, options), layer, ...lamps)
      for (const props of [{ steps: 3 }, { steps: 2, threshold: -0.3 }]) {
        layer.setValues(props)
        expectBall(draw(scene, { size: 96 }), (normal) => sum(lamps.map((light) => banded(light, normal, props))))
      }
      const matte = draw(scene)
      layer.specular = 1
      expect(changedShare(draw(scene), matte), 'share with a highlight').toBeGreaterThan(0.03)
    })

    test(`fades to Mesh${kind}Material's own light and shadows`, () => {
      const finish = { Standard: { roughness: 0.4 }, Physical: { roughness: 0.4, clearcoat: 1, sheen: 1 } }[kind]
      const lamps = threeLamps()
      lamps[0].castShadow = true
      const mesh = Object.assign(ball(kind, finish), { receiveShadow: true })
      const scene = new THREE.Scene().add(mesh, blind().translateX(2), new THREE.HemisphereLight('red'), ...lamps)
      const plain = draw(scene)
      const layer = toon()
      applyLayers(mesh, [layer])
      const whole = draw(scene)
      layer.strength = 0
      expectSame(draw(scene), plain)
      layer.strength = 0.5
      const mean = { data: plain.data.map((value, index) => (value + whole.data[index]) / 2) }
      expect(changedShare(draw(scene), mean, 0.005)).toBeLessThan(0.005)
    })
  }

  test('has as many tones as steps, with one pixel between them', () => {
    const layer = toon({ shadowColor: 'black' })
    const scene = sceneOf(ball('Lambert', { color: 'white' }), layer, lamp('Directional', 'white', [1, 0, 0]))
    for (const steps of [2, 3, 5]) {
      layer.steps = steps
      // The edges are upright, so an antialiased one has a pixel in each row whose value is the share that is lit.
      const picture = draw(scene)
      const row = Array.from({ length: 62 }, (_, x) => pixelAt(picture, x + 1, 32)[0] * (steps - 1))
      const isFlat = (value) => Math.abs(value - Math.round(value)) < 0.01
      expect(new Set(row.filter(isFlat).map(Math.round)).size).toBe(steps)
      const edges = Array.from({ length: steps - 1 }, (_, index) => 32 * (1.2 + (0.8 * index) / (steps - 1)))
      expect(row.filter((value) => !isFlat(value))).toEqual(
        edges.map((x, index) => expect.closeTo(index + Math.ceil(x) - x, 1)),
      )
    }
  })

  test('at softness 1 climbs without a step', () => {
    const light = sun()
    expectBall(draw(sceneOf(ball(), toon({ softness: 1 }), light)), (normal) => {
      const tone = clamp((normal.dot(toLamp(light)) - 0.2) / 0.8 + 0.25, 0, 1)
      return SHADE.clone().lerp(WHITE, tone).multiply(PAINT)
    })
  })

  for (const kind of ['Directional', 'Point', 'Spot']) {
    test(`tints a ${kind} lamp's shadow, and leaves another lamp there`, () => {
      const key = Object.assign(lamp(kind, '#fc8', [0, 0, 4]), { castShadow: true, decay: 0 })
      const fill = lamp('Directional', '#248', [0, 1, 3])
      const scene = sceneOf(wall(), toon(), key, fill, blind())
      for (const intensity of [1, 0.3]) {
        key.shadow.intensity = intensity
        const picture = draw(scene)
        const shaded = WHITE.clone().lerp(SHADE, intensity).multiply(colorOf(key))
        // Only the sun's shade reaches round a wall.
        if (kind !== 'Directional') shaded.sub(SHADE.clone().multiply(colorOf(key)).multiplyScalar(intensity))
        expect(pixelAt(picture, 16, 32)).toEqual(near(shaded.add(colorOf(fill))))
        expect(pixelAt(picture, 48, 32)).toEqual(near(colorOf(key).add(colorOf(fill))))
      }
    })
  }

  test("keeps a material's map, normal map, emission, occlusion and fog", () => {
    const options = {
      color: PAINT,
      map: texel(255, 51, 204),
      normalMap: texel(230, 128, 204),
      aoMap: texel(102, 102, 102),
      emissive: new Color(0.3, 0, 0.1),
    }
    const light = lamp('Directional', 'white', [0, 0, 1])
    // From r188, light bounces in a standard material's crevices.
    const scene = sceneOf(wall(THREE.REVISION < 188 ? 'Standard' : 'Phong', options), toon({ threshold: 0.4 }), light)
    // The normal map takes the wall from the top tone to the middle one. Occlusion darkens only the shade's part.
    const lit = SHADE.clone().lerp(WHITE, 0.5).sub(SHADE.clone().multiplyScalar(0.6))
    const expected = lit
      .multiply(PAINT)
      .multiply(new Color(1, 0.2, 0.8))
      .add(options.emissive)
    scene.fog = new THREE.Fog(new Color(0, 1, 0), 0, 10)
    expect(pixelAt(draw(scene), 32, 32)).toEqual(near(expected.lerp(scene.fog.color, 0.5)))
  })

  test('puts a crisp highlight where the normal is halfway to the lamp', () => {
    const light = lamp('Directional', '#fc8', [2, 1, 2])
    const halfway = toLamp(light)
      .add(new Vector3(0, 0, 1))
      .normalize()
    const [layer, mesh] = [toon({ specularSize: 0.4 }), ball('Standard', { roughness: 0.3 })]
    const scene = sceneOf(mesh, layer, light)
    for (const [specular, metalness, glint] of [
      [undefined, 0, grey(0.49)],
      [1.5, 0, grey(1.5)],
      [0.5, 1, PAINT],
      [0, 0, grey(0)],
    ]) {
      layer.specular = specular
      mesh.material.metalness = metalness
      const inside = (normal) => +(normal.angleTo(halfway) < Math.asin(0.4))
      expectBall(draw(scene), (normal) =>
        banded(light, normal).add(colorOf(light).multiply(glint).multiplyScalar(inside(normal))),
      )
    }
  })

  test('takes its tones from a ramp: stepped, smooth or grey', () => {
    const colors = [new Color(0.2, 0, 0.4), new Color(1, 0.2, 0), new Color(0, 0.6, 0.2), WHITE]
    const bytes = colors.flatMap((color) => [...color, 1].map((value) => value * 255))
    const stepped = (along) => colors[Math.floor(along * 4)].clone()
    function smooth(along) {
      const at = clamp(along * 4 - 0.5, 0, 2.999)
      return colors[Math.floor(at)].clone().lerp(colors[Math.floor(at) + 1], at % 1)
    }
    const [light, layer] = [sun(), toon()]
    const scene = sceneOf(ball(), layer, light)
    for (const [ramp, toneAt] of [
      [texture(bytes, THREE.RGBAFormat), stepped],
      [texture(bytes, THREE.RGBAFormat, THREE.LinearFilter), smooth],
      [texture([51, 255], THREE.RedFormat), (along) => grey(along < 0.5 ? 0.2 : 1)],
    ]) {
      layer.ramp = ramp
      expectBall(draw(scene), (normal) => toneAt(0.5 + 0.5 * normal.dot(toLamp(light))).multiply(PAINT))
    }
  })

  test("follows a ramp that is still loading, and gives shadows the ramp's left end", () => {
    const ramp = Object.assign(new THREE.Texture(), { magFilter: THREE.NearestFilter })
    const light = Object.assign(lamp('Directional', 'white', [0, 0, 4]), { castShadow: true })
    const scene = sceneOf(wall(), toon({ ramp }), light, blind())
    expectValidLight(draw(scene), 'no picture yet')
    const pen = Object.assign(document.createElement('canvas'), { width: 2, height: 1 }).getContext('2d')
    pen.putImageData(new ImageData(Uint8ClampedArray.of(0, 0, 128, 255, 255, 128, 0, 255), 2), 0, 0)
    Object.assign(ramp, { image: pen.canvas, colorSpace: THREE.SRGBColorSpace, needsUpdate: true })
    const picture = draw(scene)
    expect([16, 48].map((x) => pixelAt(picture, x, 32))).toEqual([new Color('#000080'), new Color('#ff8000')].map(near))
  })

  const [SKY, GROUND] = [new Color(0.4, 0.6, 0.9), new Color(0.1, 0.05, 0)]
  const hemisphere = () => new THREE.HemisphereLight(SKY, GROUND, Math.PI)
  const skyAt = (y) => GROUND.clone().lerp(SKY, 0.5 + 0.5 * y)

  test('beside a lamp, adds ambient and hemisphere light flat, or as smooth as `gradient` says', () => {
    const [light, layer] = [sun(), toon()]
    const scene = sceneOf(ball(), layer, light, hemisphere(), new THREE.AmbientLight('red', 0.2 * Math.PI))
    for (const gradient of [0, 0.6]) {
      layer.gradient = gradient
      const fill = ({ y }) => skyAt(y * gradient).add(new Color(0.2, 0, 0))
      expectBall(draw(scene), (normal) => banded(light, normal).add(fill(normal).multiply(PAINT)))
    }
  })

  test('with no lamp, bands and tints the hemisphere light', () => {
    const luminance = ({ r, g, b }) => 0.2126 * r + 0.7152 * g + 0.0722 * b
    expectBall(draw(sceneOf(ball(), toon({ steps: 2 }), hemisphere())), ({ y }) => {
      const level = 2 ** Math.round(Math.log2(luminance(skyAt(y)) / luminance(skyAt(0))))
      const tint = SHADE.clone().multiplyScalar(Math.max(1 - level, 0))
      return tint.addScalar(level).multiply(skyAt(0)).multiply(PAINT)
    })
  })

  // On WebGPURenderer, a scene's environment doesn't light a Lambert material.
  test.each(onNodes ? ['Standard'] : ['Standard', 'Lambert'])(
    'flattens an environment on Mesh%sMaterial, or bands it if alone',
    (kind) => {
      const bytes = Uint8Array.from({ length: 64 * 32 * 4 }, (_, index) => (index < 64 * 16 * 4 ? 51 : 255))
      const environment = new THREE.DataTexture(bytes, 64, 32)
      Object.assign(environment, { mapping: THREE.EquirectangularReflectionMapping, needsUpdate: true })
      const light = sun()
      const scene = Object.assign(sceneOf(ball(kind), toon(), light), { environment })
      expectBall(draw(scene), (normal) => banded(light, normal).add(grey(0.6).multiply(PAINT)), { tolerance: 0.025 })

      const column = pixelsOf(draw(scene.remove(light))).filter((_, index) => index % 64 === 32)
      const flat = column.filter(([red], y) => y && Math.abs(red - column[y - 1][0]) < 1e-4)
      expect(flat.length).toBeGreaterThan(48)
      expect(column[60][0]).toBeGreaterThan(2 * column[3][0])
    },
  )

  test.skipIf(THREE.REVISION >= 188)('flattens a light probe, and is the same from a turned camera', () => {
    const probe = new THREE.LightProbe()
    probe.sh.coefficients[0].set(...skyAt(0)).multiplyScalar(Math.PI / 0.886227)
    probe.sh.coefficients[1].set(0.2, 0.2, 0.2)
    const [light, camera] = [sun(), flatCamera()]
    camera.position.set(3, 3, 2)
    camera.lookAt(0, 0, 0)
    expectBall(draw(sceneOf(ball(), toon(), light, probe), { camera }), (normal) =>
      banded(light, normal.applyQuaternion(camera.quaternion)).add(skyAt(0).multiply(PAINT)),
    )
  })

  test("keeps the colours of a spot lamp's map", () => {
    const spot = Object.assign(lamp('Spot', 'white', [0, 0, 4]), { decay: 0, map: texel(255, 0, 128) })
    expect(pixelAt(draw(sceneOf(wall(), toon(), spot)), 32, 32)).toEqual(near(new Color(1, 0, 0.502)))
  })

  test('leaves the material its own light outside a mask', () => {
    const light = sun()
    const masks = [new PlaneMask({ direction: [0, 1, 0], softness: 0 })]
    const smooth = (normal) => grey(Math.max(normal.dot(toLamp(light)), 0)).multiply(PAINT)
    expectBall(draw(sceneOf(ball(), toon({ masks }), light)), (normal) =>
      normal.y > 0 ? banded(light, normal) : smooth(normal),
    )
  })

  test('shows the tone as its mask, without a lamp that is off', () => {
    const light = sun()
    const scene = sceneOf(ball(), toon({ steps: 2, view: 'mask' }), light, lamp('Point', 'white', [-3, 0, 3], 0))
    expectBall(draw(scene), (normal) => grey(+(normal.dot(toLamp(light)) > 0.2)))
  })

  test.each(['Point', 'Spot'])("keeps a %s lamp's shade from behind a wall", (kind) => {
    const light = Object.assign(lamp(kind, 'white', [0, 0, 3], 9), { castShadow: true })
    const plane = (size, z) =>
      new THREE.Mesh(new THREE.PlaneGeometry(size, size), new THREE.MeshLambertMaterial({ side: 2 })).translateZ(z)
    const [back, screen] = [
      Object.assign(plane(2, 0), { receiveShadow: true }),
      Object.assign(plane(0.3, 2.5), { castShadow: true }),
    ]
    const picture = draw(sceneOf(back, toon(), screen, light))
    expect(pixelAt(picture, 32 + 16, 32)).toEqual([0, 0, 0, 1])
    expect(pixelAt(picture, 63, 32)[2]).toBeGreaterThan(0.1)
  })

  test('takes no notice of a lamp that is off', () =>
    expectSame(
      draw(sceneOf(ball(), toon(), hemisphere(), lamp('Point', 'white', [0, 0, 3], 0))),
      draw(sceneOf(ball(), toon(), hemisphere())),
    ))

  test("antialiases a spot's hard edge", () => {
    const light = Object.assign(lamp('Spot', 'white', [0, 0, 9], 81), { angle: 0.08 })
    const card = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshLambertMaterial())
    const reds = pixelsOf(draw(sceneOf(card, toon(), light))).map(([red]) => red)
    expect(reds.filter((red) => red > 0.2 && red < 0.8).length).toBeGreaterThan(60)
  })

  test.each([
    ['a light map', (map) => new THREE.MeshLambertMaterial({ lightMap: map, lightMapIntensity: Math.PI }), {}],
    ['a baked, unlit model', (map) => new THREE.MeshBasicMaterial({ map }), { baked: true }],
  ])('bands %s', (_, create, props) => {
    const map = texture([70, 70, 70, 255, 255, 255, 255, 255], THREE.RGBAFormat, THREE.LinearFilter)
    const picture = draw(sceneOf(new THREE.Mesh(new THREE.PlaneGeometry(2, 2), create(map)), toon(props)))
    const row = Array.from({ length: 64 }, (_, x) => pixelAt(picture, x, 32)[0])
    expect(row.filter((value) => ![0.25, 0.5, 1].some((level) => Math.abs(value - level) < 0.01)).length).toBeLessThan(
      5,
    )
  })

  test('with a light shade, still leaves Hatch something to draw on paper', () => {
    const hatch = () => new HatchLayer({ paper: 'white', ink: 'black', cells: 8 })
    const [dark, light] = ['black', 'white'].map((shadowColor) =>
      draw(sceneOf(ball(), [toon({ shadowColor, steps: 2 }), hatch()], sun())),
    )
    expect(shareOf(dark, ([red, , , alpha]) => alpha && red < 0.1)).toBeGreaterThan(0.1)
    expect(changedShare(dark, light, 0.5)).toBeLessThan(0.01)
  })

  test('leaves an unlit material alone, and says so', () => {
    expectBall(draw(sceneOf(ball('Basic'), toon(), sun())), () => PAINT)
    expect(takeMessages()).toEqual([expect.stringMatching('ToonLayer.*MeshBasicMaterial.*no lighting')])
  })
})

describe('Rim', () => {
  const color = new Color(0.2, 0.5, 1)
  const rim = (props) => new RimLayer({ color, width: 0.7, softness: 0, ...props })
  const band = (normal, width, softness) => smoothstep(width - normal.z, 0, softness * width + 1e-9)
  const rimAt = (share) => color.clone().multiplyScalar(share)

  test('adds its colour along the outline, crisp or soft, and past 1 with `glow`', () => {
    const layer = rim()
    const scene = sceneOf(ball('Basic'), layer)
    for (const props of [{ softness: 0 }, { softness: 1 }, { softness: 0, glow: 3 }]) {
      const { softness, glow = 0 } = layer.setValues(props)
      const formula = (normal) => rimAt(band(normal, 0.7, softness) * (1 + glow)).add(PAINT)
      expectBall(draw(scene, { size: 128 }), formula, { tolerance: 0.03, margin: 2 })
    }
  })

  const isRim = ([, , blue]) => blue > 0.5
  const black = (geometry) => new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ color: 'black' }))

  test.each([
    ['a plane', () => new THREE.PlaneGeometry(40, 40).rotateX(-Math.PI / 2)],
    ['a slab', () => new THREE.BoxGeometry(40, 0.2, 40)],
  ])('keeps to the far edge of a floor that is %s', (_, create) => {
    const picture = draw(sceneOf(black(create()).translateY(-0.7), rim()), { camera: perspectiveCamera(), size: 128 })
    expect(shareOf(picture, isRim)).toSatisfy((share) => share > 0.01 && share < 0.04)
  })

  test('lines a faceted solid', () => {
    const picture = draw(sceneOf(black(new THREE.IcosahedronGeometry(0.9, 0)).rotateY(0.3), rim()), { size: 128 })
    expect(shareOf(picture, isRim)).toSatisfy((share) => share > 0.02 && share < 0.08)
  })

  test('has an antialiased edge', () => {
    const picture = draw(sceneOf(ball('Basic', { color: 'black' }), rim()))
    const between = shareOf(picture, ([, , blue]) => blue > 0.05 && blue < 0.95) * 64 ** 2
    const circumference = 2 * Math.PI * 32 * Math.sqrt(1 - 0.7 ** 2)
    expect(between / circumference).toBeGreaterThan(0.7)
    expect(between / circumference).toBeLessThan(2)
  })

  test('keeps to where a lamp shines, over Toon', () => {
    const light = lamp('Directional', 'white', [2, 1, -1])
    const layer = rim({ lightSide: true })
    const scene = sceneOf(ball(), [toon(), layer], light)
    for (const lightSide of [true, 0.3]) {
      layer.lightSide = lightSide
      const width = (normal) => 0.7 * (1 - lightSide * (1 - smoothstep(normal.dot(toLamp(light)), 0, 0.5)))
      const formula = (normal) => rimAt(band(normal, width(normal), 0)).add(banded(light, normal))
      expectBall(draw(scene, { size: 128 }), formula, { margin: 2 })
    }
  })

  test('on the lit side, stays out of shadows, and goes all round if there is no lamp', () => {
    const light = Object.assign(lamp('Directional', 'white', [0, 0, 4]), { castShadow: true })
    const scene = sceneOf(wall('Lambert', { color: 'black' }), rim({ width: 2, lightSide: 1 }), light, blind())
    const sides = (picture) => [16, 48].map((x) => pixelAt(picture, x, 32))
    expect(sides(draw(scene))).toEqual([grey(0), color].map(near))
    expect(sides(draw(scene.remove(light)))).toEqual([color, color].map(near))
  })

  test("leaves a material's own light and shadows as they are", () => {
    const lamps = threeLamps().map((light) => Object.assign(light, { castShadow: true }))
    const mesh = Object.assign(ball('Physical', { roughness: 0.4, clearcoat: 1 }), { receiveShadow: true })
    const scene = new THREE.Scene().add(mesh, blind(), new THREE.HemisphereLight(), ...lamps)
    const plain = draw(scene)
    applyLayers(mesh, [rim({ color: 'black' })])
    expectSame(draw(scene), plain)
  })
})

test("a user's lamp stage replaces the response to lamps, and leaves the ambient light", () => {
  const Wrap = defineLayer({
    name: 'Wrap',
    glsl: {
      lamp: 'surface.directDiffuse = surface.albedo * surface.lampColor * (0.5 + 0.5 * dot(surface.worldNormal, surface.toLamp));',
    },
    tsl: {
      lamp(surface) {
        const wrapped = surface.worldNormal.dot(surface.toLamp).mul(0.5).add(0.5)
        surface.directDiffuse = surface.albedo.mul(surface.lampColor, wrapped)
      },
    },
  })
  const lamps = threeLamps()
  const scene = sceneOf(ball('Phong'), new Wrap(), new THREE.AmbientLight('white', 0.2 * Math.PI), ...lamps)
  const wrapped = (light, at) =>
    colorOf(light).multiplyScalar(falloffOf(light, at) * (0.5 + 0.5 * at.dot(toLamp(light, at))))
  expectBall(draw(scene), (at) =>
    sum(lamps.map((light) => wrapped(light, at)))
      .addScalar(0.2)
      .multiply(PAINT),
  )
})
