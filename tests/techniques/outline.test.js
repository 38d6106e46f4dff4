import fc from 'fast-check'
import { defineLayer, DissolveLayer, OutlineLayer, PlaneMask, SwayLayer, TintLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { clone } from 'three/addons/utils/SkeletonUtils.js'
import { describe, expect, test } from 'vitest'
import { swatches } from '../support/art.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { draw, flatCamera, litScene, onNodes, perspectiveCamera, programIdsOf, sharedRenderer } from '../support/gl.js'
import { throughGltf } from '../support/gltf.js'
import { applyLayers, setLayers } from '../support/mount.js'
import { quantisePositions, rig } from '../support/models.js'
import { expectAlike, expectSame, pixelAt, pixelsOf } from '../support/pictures.js'
import { clippingGroup, newRenderer } from '../support/renderer.js'
import { inkOf, isInk, measureLine, measureSteps } from '../support/silhouette.js'
import { runs } from '../support/random.js'

failOnConsoleMessages()

const [SIZE, WIDTH] = [128, 0.04]
const { DoubleSide } = THREE
const outline = (props) => new OutlineLayer({ color: 'red', width: WIDTH, ...props })
const blue = (options) => new THREE.MeshLambertMaterial({ color: 'blue', ...options })
const ball = (radius = 0.6) => new THREE.SphereGeometry(radius, 24, 16)
const cube = (side = 0.9) => new THREE.BoxGeometry(side, side, side)
const meshOf = (geometry, options) => new THREE.Mesh(geometry, blue(options))
const turned = (object) => object.rotateX(0.5).rotateY(0.6)
const placed = (x, y, angle, ...scale) =>
  new THREE.Matrix4()
    .makeRotationFromEuler(new THREE.Euler(0.4, angle, angle))
    .scale(new THREE.Vector3(...scale))
    .setPosition(x, y, 0)

/** Draws a subject without and with the line, and returns how the line compares with a true one. */
function lineRound(subject, { layers = [], props, ...options } = {}) {
  const { camera = perspectiveCamera(), size = [SIZE, SIZE], renderer } = options
  const scene = litScene(subject)
  const undo = applyLayers(subject, layers)
  const plain = draw(scene, { camera, size, renderer })
  undo()
  const remove = applyLayers(subject, [...layers, outline(props)])
  const outlined = draw(scene, { camera, size, renderer })
  remove()
  return measureLine(plain, outlined, WIDTH * size[1])
}

/** A mitred corner reaches beyond a round one. */
function expectTrue(line, { missing = 0.01, beyond = 0.02, within = 0.01 } = {}) {
  expect.soft(line.missing, 'missing').toBeLessThanOrEqual(missing)
  expect.soft(line.beyond, 'beyond').toBeLessThanOrEqual(beyond)
  expect.soft(line.within, 'within').toBeLessThanOrEqual(within)
}

describe('the line has its width', () => {
  test.each([
    ['perspective', perspectiveCamera],
    ['orthographic', flatCamera],
  ])('round a ball and a cube, near and far, under a %s camera', (_, create) => {
    const [near, far] = [meshOf(ball(0.25)), turned(meshOf(cube(0.7)))]
    near.position.set(-0.35, 0.3, 1.5)
    far.position.set(0.45, -0.4, -3)
    expectTrue(lineRound(new THREE.Group().add(near, far), { camera: create() }))
  })

  test('in the corner of a wide frame, through a wide lens', () => {
    const camera = new THREE.PerspectiveCamera(90, 2, 0.1, 100)
    const [one, other] = [meshOf(ball()), turned(meshOf(cube()))]
    one.position.set(-3.6, 1.2, -3)
    other.position.set(3.6, -1.2, -3)
    expectTrue(lineRound(new THREE.Group().add(one, other), { camera, size: [2 * SIZE, SIZE] }))
  })

  test('under a camera that is zoomed, and shows a part of its view', () => {
    const camera = Object.assign(perspectiveCamera(), { zoom: 0.7 })
    camera.setViewOffset(100, 100, 20, 10, 70, 70)
    expectTrue(lineRound(meshOf(ball()), { camera }))
  })

  test.each([0.001, 1000])('on a model whose unit is %s', (unit) => {
    const mesh = turned(meshOf(cube(unit)))
    mesh.scale.setScalar(1 / unit)
    expectTrue(lineRound(mesh))
  })
})

describe('the line closes round', () => {
  const without = (name, geometry) => geometry.deleteAttribute(name)
  const solids = {
    'a cube': () => turned(meshOf(cube())),
    'a cube that faces the eye': () => meshOf(cube()),
    'a flat-shaded gem': () => turned(meshOf(new THREE.IcosahedronGeometry(0.8), { flatShading: true })),
    'a cylinder': () => turned(meshOf(new THREE.CylinderGeometry(0.5, 0.5, 1, 24))),
    'a cone': () => turned(meshOf(new THREE.ConeGeometry(0.6, 1.2, 24))),
    'a ring, inside and out': () => turned(meshOf(new THREE.TorusGeometry(0.65, 0.15, 12, 32))),
    'a cube without normals': () =>
      turned(new THREE.Mesh(without('normal', cube()), new THREE.MeshBasicMaterial({ color: 'blue' }))),
    'a two-sided cube': () => turned(meshOf(cube(), { side: DoubleSide })),
    'a transparent ball': () => meshOf(ball(), { transparent: true, opacity: 0.9 }),
    'a transparent, two-sided cube': () => turned(meshOf(cube(), { transparent: true, side: DoubleSide })),
    'a glass ball': () =>
      new THREE.Mesh(ball(), new THREE.MeshPhysicalMaterial({ color: 'blue', transmission: 0.5, roughness: 0.8 })),
    'a cube with a material for each face': () => turned(new THREE.Mesh(cube(), Array.from({ length: 6 }, blue))),
    'a card that faces the eye': () => meshOf(new THREE.PlaneGeometry()).rotateY(0.5),
    'a two-sided card from behind': () => meshOf(new THREE.PlaneGeometry(), { side: DoubleSide }).rotateY(2.6),
    'a mirrored cube': () =>
      new THREE.Group()
        .add(turned(meshOf(cube())))
        .translateX(0.1)
        .rotateZ(0.1),
    'a squashed ball': () => turned(meshOf(ball())),
    'a turned card': () => meshOf(new THREE.PlaneGeometry().rotateZ(Math.PI / 4)),
    'a triangle': () => meshOf(new THREE.CircleGeometry(0.8, 3)),
    'two cards back to back': () =>
      meshOf(mergeGeometries([0, Math.PI].map((angle) => new THREE.PlaneGeometry().rotateY(angle)))),
    'a two-sided ball that is wound inwards': () => meshOf(ball().scale(-1, 1, 1), { side: DoubleSide }),
    'a cube in its own black shell': () =>
      turned(new THREE.Group().add(meshOf(cube()), meshOf(cube(0.92).scale(-1, 1, 1), { color: 'black' }))),
    'a ball that a draw range opens'() {
      const mesh = meshOf(ball(), { side: DoubleSide })
      mesh.geometry.setDrawRange(0, 900)
      return mesh
    },
    'a ball with a spare vertex far away'() {
      const mesh = Object.assign(meshOf(ball()), { frustumCulled: false })
      mesh.geometry.attributes.position.setXYZ(24, 1e6, 1e6, 1e6)
      return mesh
    },
    'nine flush tiles': () =>
      turned(
        new THREE.Group().add(
          ...Array.from({ length: 9 }, (_, at) =>
            meshOf(
              new THREE.BoxGeometry(0.4, 0.1, 0.4).translate(0.4 * (at % 3) - 0.4, 0, 0.4 * Math.floor(at / 3) - 0.4),
            ),
          ),
        ),
      ),
    'a ball with a decal'() {
      const decal = meshOf(new THREE.SphereGeometry(0.6, 8, 8, 1, 1, 1, 1), {
        transparent: true,
        polygonOffset: true,
        depthTest: false,
      })
      return meshOf(ball()).add(decal)
    },
  }
  const scales = { 'a mirrored cube': [-1.3, 0.7, 1], 'a squashed ball': [1.6, 0.4, 1] }

  test.each(Object.keys(solids))('%s', (name) => {
    const subject = solids[name]()
    subject.scale.fromArray(scales[name] ?? [1, 1, 1])
    // These two have a step in depth inside their silhouettes.
    expectTrue(lineRound(subject), { within: /gem|draw range/.test(name) ? 0.05 : 0.01 })
  })
})

test('ink lies within two widths of a step in depth, and every silhouette has it', () => {
  const geometries = [
    () => cube(),
    () => ball(),
    () => new THREE.PlaneGeometry(),
    () => new THREE.ConeGeometry(0.5, 1, 5),
    () => new THREE.CylinderGeometry(0.4, 0.4, 1, 12, 1, true),
    () => new THREE.TorusKnotGeometry(0.4, 0.12),
  ]
  const unit = fc.integer({ min: -100, max: 100 }).map((number) => number / 100)
  const part = fc.tuple(fc.constantFrom(...geometries), fc.tuple(unit, unit, unit), fc.tuple(unit, unit, unit))
  const Depth = defineLayer({ name: 'Depth', glsl: { light: 'surface.light = vec3(-surface.viewPosition.z);' } })
  const material = blue({ side: DoubleSide })
  const property = fc.property(fc.array(part, { minLength: 1, maxLength: 4 }), fc.boolean(), (parts, isFlat) => {
    const meshes = parts.map(([create, place, turn]) => {
      const mesh = new THREE.Mesh(create(), material)
      mesh.position.fromArray(place).multiplyScalar(0.5)
      mesh.rotation.fromArray(turn.map((share) => 3 * share))
      return mesh
    })
    const [scene, camera] = [litScene(...meshes), isFlat ? flatCamera() : perspectiveCamera()]
    const [depths, outlined] = [new Depth(), outline({ width: 3 / SIZE })].map((layer) => {
      const undo = applyLayers(scene, [layer])
      const picture = draw(scene, { camera, size: SIZE })
      return (undo(), picture)
    })
    const { stray, bare } = measureSteps(depths, outlined, 3, 2.4 / SIZE)
    expect(stray, 'ink away from any step').toBe(0)
    expect(bare, 'silhouettes without ink').toBeLessThan(0.01)
  })
  fc.assert(property, { seed: 28, numRuns: runs(12), endOnFailure: true })
})

describe('the line follows', () => {
  const column = () => new THREE.BoxGeometry(0.4, 1.4, 0.4, 1, 8)
  const posed = (options) => {
    const { model, hips } = rig(blue(), { geometry: column(), ...options })
    hips.rotateZ(1).rotateY(0.7)
    return model
  }
  const subjects = {
    skinning: () => posed(),
    'a packed rig': () => posed({ store: quantisePositions }),
    'a packed mesh'() {
      const mesh = meshOf(cube())
      mesh.applyMatrix4(quantisePositions(mesh.geometry))
      return turned(new THREE.Group().add(mesh))
    },
    morphs() {
      const [geometry, target] = [ball(), ball().scale(1.3, 0.8, 1).rotateZ(0.7)]
      geometry.morphAttributes = { position: [target.attributes.position], normal: [target.attributes.normal] }
      return Object.assign(meshOf(geometry), { morphTargetInfluences: [1] })
    },
    instances() {
      const mesh = new THREE.InstancedMesh(cube(), blue(), 2)
      mesh.setMatrixAt(0, placed(-0.5, 0.3, 0.6, 0.3, 1, 0.5))
      mesh.setMatrixAt(1, placed(0.5, -0.3, 2, 0.6, 0.6, 0.6))
      return mesh
    },
    'a batch'() {
      const mesh = new THREE.BatchedMesh(2, 500, 2500, blue())
      mesh.setMatrixAt(mesh.addInstance(mesh.addGeometry(cube())), placed(-0.5, 0.3, 0.6, 0.3, 1, 0.5))
      mesh.setMatrixAt(mesh.addInstance(mesh.addGeometry(ball())), placed(0.5, -0.3, 2, 0.6, 0.6, 0.6))
      return mesh
    },
  }

  test.each(Object.keys(subjects))('%s', (name) => expectTrue(lineRound(subjects[name]())))

  test.each(['Lambert', 'Basic'])('Sway, on a Mesh%sMaterial', (kind) => {
    const sway = new SwayLayer({ amplitude: 0.6, time: 1.3, gust: 1, wavelength: 0, direction: [1, 0, 0] })
    const mesh = new THREE.Mesh(column().rotateY(0.6), new THREE[`Mesh${kind}Material`]({ color: 'blue' }))
    expectTrue(lineRound(mesh, { layers: [sway] }))
  })

  test('an edit of the vertices', () => {
    const mesh = meshOf(cube())
    applyLayers(mesh, [outline()])
    draw(litScene(mesh))
    mesh.geometry.rotateZ(0.8).rotateY(0.5)
    const fresh = meshOf(mesh.geometry.clone())
    applyLayers(fresh, [outline()])
    expectSame(draw(litScene(mesh)), draw(litScene(fresh)))
  })
})

describe('where the left half is cut away', () => {
  const left = () => new THREE.Plane(new THREE.Vector3(1, 0, 0), 0)
  const leftMask = () => new PlaneMask({ direction: [-1, 0, 0], softness: 0 })
  const halves = () =>
    swatches([
      [1, 1, 1, 0],
      [1, 1, 1, 1],
    ])
  /** Its u is its x. */
  function mapped() {
    const { position, uv } = ball().attributes
    for (let at = 0; at < uv.count; at++) uv.setX(at, position.getX(at) + 0.5)
    return ball().setAttribute('uv', uv)
  }
  const cuts = {
    alphaTest: (side) => [meshOf(mapped(), { side, map: halves(), alphaTest: 0.5 })],
    Dissolve: (side) => [
      meshOf(ball(), { side }),
      new DissolveLayer({ progress: 1, time: 0, edgeWidth: 0, masks: [leftMask()] }),
    ],
    clipping: (side) => [clippingGroup([left()]).add(meshOf(ball(), { side, clippingPlanes: [left()] }))],
  }

  test.each(
    Object.keys(cuts).flatMap((name) => [
      [name, THREE.FrontSide],
      [name, DoubleSide],
    ]),
  )('by %s, so is its line (side %s)', (name, side) => {
    const [subject, ...layers] = cuts[name](side)
    expectTrue(lineRound(subject, { layers }))
  })

  test('nothing is left of the line when nothing is left of the mesh', () => {
    const mesh = meshOf(ball(0.8))
    applyLayers(mesh, [new DissolveLayer({ progress: 1, time: 0 }), outline()])
    expect(pixelsOf(draw(litScene(mesh))).filter(([, , , alpha]) => alpha)).toEqual([])
  })
})

describe('aiming', () => {
  const drawWith = (...layers) => draw(litScene(new THREE.Mesh(ball(), setLayers(blue(), layers))), { size: SIZE })
  const inkIn = (picture, from, to) =>
    Array.from({ length: to - from }, (_, x) => pixelAt(picture, from + x, SIZE / 2)).filter(isInk).length

  test('`strength` thins the line', () =>
    expectSame(drawWith(outline({ strength: 0.5 })), drawWith(outline({ width: WIDTH / 2 }))))

  test('a mask thins it, to nothing where it is 0', () => {
    const widths = (mask) => {
      const picture = drawWith(outline({ width: 8 / SIZE, masks: [new PlaneMask(mask)] }))
      return [inkIn(picture, 0, SIZE / 2), inkIn(picture, SIZE / 2, SIZE)]
    }
    expect(widths({ direction: [1, 0, 0] })).toEqual([0, 8])
    expect(widths({ direction: [0, 1, 0], softness: 4 })).toEqual([4, 4])
  })

  test('`except` keeps it off a part that shares the material', () => {
    const material = blue()
    const [body, eye] = [-0.5, 0.5].map((x) => new THREE.Mesh(ball(0.3), material).translateX(x))
    eye.name = 'Eye'
    const scene = litScene(body, eye)
    applyLayers(scene, [outline({ width: 8 / SIZE, except: 'Eye' })])
    const picture = draw(scene, { size: SIZE })
    expect([inkIn(picture, 0, SIZE / 2), inkIn(picture, SIZE / 2, SIZE)]).toEqual([16, 0])
  })

  test('two layers make a double line, in either order', () => {
    const [inner, outer] = [outline({ width: 4 / SIZE }), outline({ width: 10 / SIZE, color: 'lime' })]
    expect(inkIn(drawWith(inner, outer), 0, SIZE)).toBe(8)
    expectSame(drawWith(outer, inner), drawWith(inner, outer))
  })
})

describe("the line's colour", () => {
  function colorOf(layers, { material = blue({ color: new THREE.Color(0.2, 0.4, 0.8) }), fog } = {}) {
    const scene = Object.assign(litScene(new THREE.Mesh(ball(), setLayers(material, layers))), { fog })
    return pixelAt(draw(scene, { size: SIZE }), Math.round(0.82 * SIZE), SIZE / 2)
  }
  // The buffer holds a byte for each channel.
  const close = (...channels) => channels.map((value) => expect.closeTo(value, 1.7))

  test.each(['Basic', 'Lambert', 'Phong', 'Standard', 'Physical', 'Toon', 'Matcap'])(
    'is unlit, and may pass 1, on Mesh%sMaterial',
    (kind) => {
      const material = new THREE[`Mesh${kind}Material`]()
      material.emissive?.set('green')
      expect(colorOf([outline({ color: [3, 0.5, 0.25] })], { material })).toEqual(close(3, 0.5, 0.25, 1))
    },
  )

  test('blends with the lit colour, so it is never brighter than a dim surface', () => {
    const [line, tint] = [
      outline({ color: [0.5, 0.5, 0.25], blend: 'multiply' }),
      new TintLayer({ color: [1, 0.5, 1] }),
    ]
    const mesh = new THREE.Mesh(ball(), setLayers(blue(), [line, tint]))
    const picture = draw(new THREE.Scene().add(mesh, new THREE.AmbientLight('white', 0.2 * Math.PI)), { size: SIZE })
    expect(pixelAt(picture, Math.round(0.82 * SIZE), SIZE / 2)).toEqual(close(0.1, 0.05, 0.05, 1))
  })

  test('takes a light stage that fogs its mesh away, in either order', () => {
    const fog = new (defineLayer({ name: 'Mist', glsl: { light: 'surface.light = vec3(0.0, 1.0, 0.0);' } }))()
    for (const layers of [
      [fog, outline()],
      [outline(), fog],
    ])
      expect(colorOf(layers)).toEqual(close(0, 1, 0, 1))
  })

  test.skipIf(onNodes)("passes through the material's own hook, which may replace the fog", () => {
    const material = blue()
    material.onBeforeCompile = (shader) => {
      shader.fragmentShader = shader.fragmentShader
        .replace('#include <fog_pars_fragment>', '')
        .replace('#include <fog_fragment>', 'gl_FragColor.g = 0.5;')
    }
    expect(colorOf([outline()], { material, fog: new THREE.Fog('blue', 0, 1) })).toEqual(close(1, 0.5, 0, 1))
  })

  test('is fogged', () => expect(colorOf([outline()], { fog: new THREE.Fog('lime', 0, 1) })).toEqual(close(0, 1, 0, 1)))
})

describe('the line', () => {
  const { info } = sharedRenderer()
  function drawsOf(scene) {
    info.reset()
    draw(scene)
    return info.render.drawCalls ?? info.render.calls
  }

  test('costs no draw at a width or strength of 0', () => {
    const scene = litScene(meshOf(ball()), meshOf(cube(), { transparent: true, side: DoubleSide }))
    const plain = drawsOf(scene)
    const layer = outline()
    applyLayers(scene, [layer])
    expect(drawsOf(scene)).toBeGreaterThan(plain)
    for (const props of [{ width: 0 }, { width: WIDTH, strength: 0 }]) {
      layer.setValues(props)
      expect(drawsOf(scene)).toBe(plain)
    }
  })

  test('casts no shadow', () => {
    const light = Object.assign(new THREE.DirectionalLight('white', 3), { castShadow: true })
    light.position.set(-4, 0, 4)
    const caster = Object.assign(meshOf(ball()), { castShadow: true }).translateX(-2).translateZ(2)
    const wall = Object.assign(meshOf(new THREE.PlaneGeometry(2, 2)), { receiveShadow: true })
    const scene = new THREE.Scene().add(light, caster, wall)
    const plain = draw(scene)
    expect(pixelAt(plain, 32, 32)[2]).toBe(0)
    applyLayers(caster, [new SwayLayer({ amplitude: 0 }), outline({ width: 0.1 })])
    expectAlike(draw(scene), plain)
  })

  test('is left out of an override pass', () => {
    const scene = Object.assign(litScene(meshOf(ball())), { overrideMaterial: new THREE.MeshNormalMaterial() })
    const plain = draw(scene)
    applyLayers(scene, [new SwayLayer({ amplitude: 0 }), outline()])
    expectAlike(draw(scene), plain)
  })

  test("is left out of a pass that swaps the mesh's material", async () => {
    const mesh = meshOf(ball())
    const [scene, own] = [litScene(mesh), mesh.material]
    applyLayers(scene, [new SwayLayer({ amplitude: 0 }), outline()])
    const line = inkOf(draw(scene))
    mesh.material = new THREE.MeshNormalMaterial()
    const swapped = draw(scene)
    mesh.material = own
    expectAlike(swapped, draw(litScene(new THREE.Mesh(ball(), new THREE.MeshNormalMaterial()))))
    expect(inkOf(draw(scene))).toBe(line)
  })

  test.each([
    ['a floor that runs behind the eye', () => meshOf(new THREE.PlaneGeometry(40, 40).rotateX(-1).translate(0, 0, -1))],
    ['a room', () => turned(meshOf(cube(20), { side: THREE.BackSide }))],
    ['a wall that the near plane cuts', () => turned(meshOf(cube(9), { side: DoubleSide })).translateZ(1)],
    ['a two-sided dome', () => meshOf(ball(20), { side: DoubleSide })],
  ])('stays behind %s', (_, create) => {
    const scene = litScene(create())
    const plain = draw(scene, { camera: perspectiveCamera() })
    applyLayers(scene, [outline()])
    expectSame(draw(scene, { camera: perspectiveCamera() }), plain)
  })

  test('leaves no dot for an instance that is scaled to nothing', () => {
    const mesh = new THREE.InstancedMesh(cube(), blue(), 1)
    mesh.setMatrixAt(0, new THREE.Matrix4().makeScale(0, 0, 0))
    applyLayers(mesh, [outline()])
    expect(inkOf(draw(litScene(mesh)))).toBe(0)
  })

  test('takes no clicks, and is not in the model, its clone or its export', async () => {
    const mesh = new THREE.Mesh(cube(), new THREE.MeshStandardMaterial({ color: 'blue' }))
    const model = new THREE.Group().add(mesh)
    const before = JSON.stringify(model.toJSON())
    applyLayers(model, [outline({ width: 0.1 })])
    expect(pixelAt(draw(litScene(model)), 32 + 17, 32)).toSatisfy(isInk)

    const raycaster = new THREE.Raycaster()
    raycaster.setFromCamera(new THREE.Vector2(17.5 / 32, 0), flatCamera())
    expect(raycaster.intersectObject(model)).toEqual([])
    expect(JSON.stringify(model.toJSON())).toBe(before)
    for (const copy of [clone(model), await throughGltf(model)]) expect(inkOf(draw(litScene(copy)))).toBe(0)
  })

  test('compiles nothing for a new width or colour, and leaves nothing behind', () => {
    const scene = litScene(meshOf(ball()), meshOf(new THREE.PlaneGeometry()))
    const counts = () => (draw(scene), [info.memory.textures, info.memory.geometries])
    const plain = counts()
    const layer = outline()
    const undo = applyLayers(scene, [layer])
    const outlined = counts()
    const programs = programIdsOf(sharedRenderer())
    layer.setValues({ width: 0.01, color: 'gold', strength: 0.5 })
    expect(counts()).toEqual(outlined)
    expect(programIdsOf(sharedRenderer())).toEqual(programs)
    undo()
    expect(counts()).toEqual(plain)
  })
})

test('a sprite gets no line, and a warning', () => {
  const sprite = new THREE.Sprite(new THREE.SpriteMaterial({ color: 'blue' }))
  applyLayers(sprite, [outline()])
  expect(inkOf(draw(litScene(sprite)))).toBe(0)
  expect(takeMessages()).toEqual([expect.stringMatching(/OutlineLayer: .*SpriteMaterial/)])
})

test.skipIf(onNodes)('a ShaderMaterial gets its line', () => {
  const fragmentShader = 'void main() { gl_FragColor = vec4(0, 0, 1, 1); }'
  expectTrue(lineRound(new THREE.Mesh(ball(), new THREE.ShaderMaterial({ fragmentShader }))))
})

test.each(['logarithmicDepthBuffer', 'reversedDepthBuffer'])('the line is true with %s', async (option) => {
  const renderer = await newRenderer({ alpha: true, [option]: true })
  expectTrue(lineRound(turned(meshOf(cube(), { side: DoubleSide })), { renderer }))
  renderer.dispose()
})
