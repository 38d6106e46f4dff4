// Every pass draws the shape that the eye sees, and a ray finds it.
import { applyLayers, BreatheLayer, defineLayer, DissolveLayer, setLayers, SwayLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { paint, textureOf } from '../support/art.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { draw, litScene, onNodes, sharedRenderer } from '../support/gl.js'
import { countLinks, cut, SLIDE, sliding, tile, tint } from '../support/idioms.js'
import { rig } from '../support/models.js'
import { lace } from '../support/own-layers.js'
import { expectAlike, expectBlank, expectDifferent, expectSame, silhouetteOf } from '../support/pictures.js'

failOnConsoleMessages()

const Lace = defineLayer(lace)
const lambert = (options) => new THREE.MeshLambertMaterial(options)

const blot = textureOf(
  paint(32, (context) => {
    const fade = context.createRadialGradient(16, 16, 0, 16, 16, 16)
    fade.addColorStop(0, 'white')
    fade.addColorStop(1, 'transparent')
    context.fillStyle = fade
    context.fillRect(0, 0, 32, 32)
  }),
)

const flat = () =>
  new THREE.ShaderMaterial({ fragmentShader: 'void main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }' })

const passMaterials = [
  ['normal', () => new THREE.MeshNormalMaterial()],
  ['basic', () => new THREE.MeshBasicMaterial({ color: 'lime' })],
  ...(onNodes
    ? []
    : [
        ['depth', () => new THREE.MeshDepthMaterial()],
        ['shader', flat],
      ]),
]

function overridden(scene, material) {
  scene.overrideMaterial = material
  const picture = draw(scene)
  scene.overrideMaterial = null
  return picture
}

/** As a pass of one's own does it: for the length of one draw, off screen. */
function swapped(scene, mesh, material) {
  const own = mesh.material
  mesh.material = material
  const picture = draw(scene)
  mesh.material = own
  return picture
}

const onObject = (mesh, layers) => applyLayers(mesh, layers)
const onMaterial = (mesh, layers) => setLayers(mesh.material, layers)

describe.each(passMaterials)('a %s override', (_, create) => {
  const pass = create()

  test.each([
    ['an object', onObject],
    ['a material', onMaterial],
  ])('follows the layers of %s from the first frame, and leaves its neighbour', (_, attach) => {
    const [mesh, neighbour] = [tile(lambert(), -0.5, 0.5), tile(lambert(), -0.5, -0.5)]
    const scene = litScene(mesh, neighbour)
    const dissolve = cut({ progress: 0 })
    attach(mesh, [new SwayLayer(sliding), dissolve])
    const moved = litScene(tile(lambert(), SLIDE - 0.5, 0.5), neighbour.clone())
    expectSame(overridden(scene, pass), overridden(moved, pass))

    dissolve.progress = 0.5
    expectDifferent(overridden(scene, pass), overridden(moved, pass))
    expectAlike(silhouetteOf(overridden(scene, pass)), silhouetteOf(draw(scene)))

    const links = countLinks(sharedRenderer())
    dissolve.progress = 1
    const picture = overridden(scene, pass)
    expect(links()).toBe(0)
    expectSame(picture, overridden(litScene(neighbour.clone()), pass))
  })

  test.each([
    ["a Dissolve that oozes by a map's alpha", { map: blot }, () => cut({ progress: 0.3, alpha: 'ooze' })],
    ['Breathe', { map: blot }, () => new BreatheLayer({ time: 0 })],
    ["a user's layer", {}, () => new Lace()],
  ])('follows %s', (_, options, create) => {
    const mesh = tile(lambert(options), 0, 0, 1.4)
    const scene = litScene(mesh)
    const whole = overridden(scene, pass)
    applyLayers(mesh, [create()])
    expectDifferent(overridden(scene, pass), whole)
    expectAlike(silhouetteOf(overridden(scene, pass)), silhouetteOf(draw(scene)))
  })
})

describe('an override', () => {
  const pass = new THREE.MeshNormalMaterial()

  test('has the normals of a bent, skinned mesh', () => {
    const look = () => new SwayLayer({ ...sliding, mode: 'bend', root: undefined, direction: [1, 0, 1] })
    const [seen, own] = [rig(lambert()), rig(lambert())]
    for (const { head } of [seen, own]) head.rotation.z = 0.4
    const scene = litScene(seen.model)
    const atRest = overridden(scene, pass)
    applyLayers(seen.model, [look()])
    own.mesh.material = new THREE.MeshNormalMaterial()
    applyLayers(own.model, [look()])
    const picture = overridden(scene, pass)
    expectAlike(picture, draw(litScene(own.model)))
    expectAlike(silhouetteOf(picture), silhouetteOf(draw(scene)))
    const colorsOf = ({ data }) => new Set(data.map((value) => Math.round(value * 50))).size
    expect(colorsOf(picture)).toBeGreaterThan(colorsOf(atRest) + 5)
  })

  test('takes no colour from a layer, and is as before once the layers have gone', () => {
    const mesh = tile(lambert())
    const scene = litScene(mesh)
    const plain = overridden(scene, pass)
    const undo = applyLayers(mesh, [tint(), cut({ progress: 0 })])
    expectSame(overridden(scene, pass), plain)
    undo()
    expectSame(overridden(scene, pass), plain)
  })

  test('cuts each of the materials of a mesh by its own layers', () => {
    const geometry = new THREE.PlaneGeometry(1.6, 1.6)
    geometry.addGroup(0, 3, 0)
    geometry.addGroup(3, 3, 1)
    const scene = litScene(new THREE.Mesh(geometry, [setLayers(lambert(), [cut({ progress: 1 })]), lambert()]))
    const picture = overridden(scene, pass)
    expectDifferent(picture, draw(new THREE.Scene()))
    expectSame(silhouetteOf(picture), silhouetteOf(draw(scene)))
  })
})

describe('a material that is swapped in', () => {
  test('for one pass has the shape of the layers above the mesh', () => {
    const mesh = tile(lambert())
    const scene = litScene(new THREE.Group().add(mesh))
    applyLayers(mesh.parent, [new SwayLayer(sliding), cut()])
    const seen = silhouetteOf(draw(scene))
    for (const [, create] of passMaterials) expectAlike(silhouetteOf(swapped(scene, mesh, create())), seen)
  })

  test('has none of the layers of the last one', async () => {
    const mesh = tile(setLayers(lambert(), [cut()]))
    const scene = litScene(mesh)
    draw(scene)
    mesh.material = lambert({ color: 'teal' })
    const expected = draw(litScene(tile(lambert({ color: 'teal' }))))
    for (let frame = 0; frame < 4; frame++) expectSame(await draw(scene), expected)
  })
})

describe.each([
  ['a line', () => new THREE.LineSegments(new THREE.EdgesGeometry(new THREE.PlaneGeometry(0.81, 0.81)))],
  [
    'points',
    () => new THREE.Points(new THREE.PlaneGeometry(0.81, 0.81, 12, 12), new THREE.PointsMaterial({ size: 2 })),
  ],
])('%s under an object', (_, create) => {
  test('moves with it, and goes with it', () => {
    const dissolve = cut({ progress: 0 })
    const group = new THREE.Group().add(create())
    applyLayers(group, [new SwayLayer(sliding), dissolve])
    const moved = draw(create().translateX(SLIDE))
    expectDifferent(moved, draw(new THREE.Scene()))
    expectAlike(draw(group), moved)
    dissolve.progress = 1
    expectBlank(draw(group))
  })

  test('keeps its colour, unless `only` names it', async () => {
    const group = new THREE.Group().add(Object.assign(create(), { name: 'marks' }))
    const [plain, layer] = [draw(group), tint()]
    applyLayers(group, [layer])
    expectSame(await draw(group), plain)
    expect(takeMessages()).toEqual([expect.stringMatching(/reaches no mesh.*unless `only` names them/)])
    layer.only = 'marks'
    expectDifferent(draw(group), plain)
  })
})

describe('clickThrough', () => {
  function namesAt(scene, y = 0) {
    scene.updateMatrixWorld()
    const ray = new THREE.Raycaster(new THREE.Vector3(0.1, y, 5), new THREE.Vector3(0, 0, -1))
    return ray.intersectObject(scene).map(({ object }) => object.name)
  }
  const named = (name, y = 0, z = 0) => Object.assign(tile(lambert(), 0, y).translateZ(z), { name })

  test.each([
    ['an object', onObject],
    ['a material', onMaterial],
  ])('lets a ray pass %s once nothing is left, and only then', (_, attach) => {
    const enemy = named('enemy')
    const scene = litScene(enemy, named('wall', 0, -1))
    const layer = new DissolveLayer({ progress: 1 })
    attach(enemy, [layer])
    expect(namesAt(scene)).toEqual(['enemy', 'wall'])
    for (const [props, expected] of [
      [{ clickThrough: true }, ['wall']],
      [{ progress: 0.9 }, ['enemy', 'wall']],
      [{ progress: 1, strength: 0 }, ['enemy', 'wall']],
      [{ strength: 1, invert: true }, ['enemy', 'wall']],
      [{ progress: 0 }, ['wall']],
    ]) {
      layer.setValues(props)
      expect(namesAt(scene), JSON.stringify(props)).toEqual(expected)
    }
  })

  test('still finds what `except` has kept', () => {
    const group = new THREE.Group().add(named('body'), named('sword', 0, -1))
    applyLayers(group, [new DissolveLayer({ progress: 1, clickThrough: true, except: 'sword' })])
    expect(namesAt(group)).toEqual(['sword'])
  })

  test('lets go of a part that a front has passed, and of no part that can be seen', () => {
    const parts = [named('legs', -0.55), named('head', 0.55)]
    const scene = litScene(new THREE.Group().add(...parts))
    const layer = cut({ clickThrough: true, shape: 'wipe', direction: [0, 1, 0], space: 'model', spread: 0.1 })
    applyLayers(parts[0].parent, [layer])
    const gone = []
    for (let step = 0; step <= 10; step++) {
      layer.progress = step / 10
      const { data } = draw(scene)
      const halves = [data.subarray(0, data.length / 2), data.subarray(data.length / 2)]
      const isHit = parts.map(({ position }) => namesAt(scene, position.y).length > 0)
      halves.forEach((half, index) => expect(isHit[index] || half.every((value) => !value)).toBe(true))
      gone.push(isHit.filter((hit) => !hit).length)
    }
    expect([...new Set(gone)]).toEqual([0, 1, 2])
  })
})
