// Whatever meshes a plant is made of, Sway moves it as one shape.
import { applyLayers, setLayers, SwayLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, litScene, sharedRenderer } from '../support/gl.js'
import { changedShare, expectDifferent } from '../support/pictures.js'

failOnConsoleMessages()

const material = new THREE.MeshLambertMaterial()
const picture = (...objects) => draw(litScene(...objects), { size: 128 })
const expectMatch = (a, b) => expect(changedShare(a, b, 4 / 255), 'share of changed pixels').toBeLessThan(0.001)
const group = (...children) => children.reduce((parent, child) => parent.add(child), new THREE.Group())

function at(x, y, z = 0, { yaw = 0, scale = 1, stretch = 1 } = {}) {
  const size = new THREE.Vector3(scale, scale * stretch, scale)
  return new THREE.Matrix4().makeRotationY(yaw).scale(size).setPosition(x, y, z)
}

function placed(object, matrix) {
  matrix.decompose(object.position, object.quaternion, object.scale)
  return object
}

const plain = (geometry, matrix = at(0, 0)) => placed(new THREE.Mesh(geometry, material), matrix)
const post = (width, height) => new THREE.BoxGeometry(width, height, width, 1, 8).translate(0, height / 2, 0)

function instanced(geometry, matrices) {
  const mesh = new THREE.InstancedMesh(geometry, material, matrices.length)
  matrices.forEach((matrix, index) => mesh.setMatrixAt(index, matrix))
  return mesh
}

/** `kinds` lists each geometry with the matrices of its instances. */
const asInstances = (kinds) => group(...kinds.map((kind) => instanced(...kind)))

function asBatch(kinds) {
  const mesh = new THREE.BatchedMesh(300, 2000, 4000, material)
  for (const [geometry, matrices] of kinds) {
    const id = mesh.addGeometry(geometry)
    for (const matrix of matrices) mesh.setMatrixAt(mesh.addInstance(id), matrix)
  }
  return mesh
}

const trunk = post(0.08, 0.5)
const crown = new THREE.SphereGeometry(0.16, 12, 8)
const tier = new THREE.ConeGeometry(0.18, 0.25, 8)
const leaf = new THREE.BoxGeometry(0.06, 0.06, 0.06)
const sites = [
  at(-0.65, -0.8, 0, { yaw: 1 }),
  at(-0.05, -0.3, 0.2, { yaw: 4, scale: 1.2 }),
  at(0.55, -0.6, -0.1, { scale: 0.8 }),
]
const leaves = Array.from({ length: 30 }, (_, index) => {
  const reach = 0.05 + 0.005 * index
  return [leaf, at(reach * Math.cos(2.4 * index), 0.55 + 0.2 * Math.sin(index), reach * Math.sin(2.4 * index))]
})

/** Each is one tree, as a list of geometries with their places in it. */
const trees = {
  'a crown on a trunk': [
    [trunk, at(0, 0)],
    [crown, at(0, 0.6)],
  ],
  'a crown that comes first': [
    [crown, at(0, 0.6)],
    [trunk, at(0, 0)],
  ],
  'a trunk with its origin in the middle': [
    [trunk.clone().center(), at(0, 0.25)],
    [crown, at(0, 0.6)],
  ],
  'a stretched trunk': [
    [post(0.08, 0.1), at(0, 0, 0, { stretch: 5 })],
    [crown, at(0, 0.6)],
  ],
  'three crowns': [
    [trunk, at(0, 0)],
    [crown, at(0.12, 0.5)],
    [crown, at(-0.1, 0.55, 0.1)],
    [crown, at(0, 0.75)],
  ],
  tiers: [[post(0.08, 0.2), at(0, 0)], ...[0.3, 0.5, 0.7].map((y) => [tier, at(0, y)])],
  'a tip on a crown on a trunk': [
    [tier, at(0, 0.85)],
    [trunk, at(0, 0)],
    [crown, at(0, 0.6)],
  ],
  'a trunk of two geometries': [
    [trunk, at(0, 0)],
    [post(0.14, 0.3), at(0, 0)],
    [crown, at(0, 0.6)],
  ],
  leaves: [[trunk, at(0, 0)], ...leaves],
}
const simple = trees['a crown on a trunk']

/** Every other kind lists its instances backwards. */
function kindsOf(tree, places = sites) {
  const kinds = new Map(tree.map(([geometry]) => [geometry, []]))
  for (const site of places) for (const [geometry, part] of tree) kinds.get(geometry).push(site.clone().multiply(part))
  return [...kinds].map(([geometry, matrices], index) => [geometry, index % 2 ? matrices.reverse() : matrices])
}

describe.each(['bend', 'shear'])('in %s', (mode) => {
  const layer = new SwayLayer({ mode, amplitude: 0.25, time: 1.3 })
  const swaying = (object) => (applyLayers(object, [layer]), object)
  const oneByOne = (tree, places = sites) =>
    group(...places.map((site) => swaying(placed(group(...tree.map((part) => plain(...part))), site))))

  /** The shadows on a wall, with what casts them hidden. */
  function shadowsOf(object) {
    const light = Object.assign(new THREE.DirectionalLight(), { castShadow: true })
    light.position.set(0, 0, 5)
    Object.assign(light.shadow.camera, { left: -1, right: 1, top: 1, bottom: -1 })
    const wall = new THREE.Mesh(new THREE.PlaneGeometry(2, 2).translate(0, 0, -1), new THREE.MeshLambertMaterial())
    wall.receiveShadow = true
    object.traverse((child) => (child.castShadow = true))
    material.colorWrite = material.depthWrite = false
    const shadows = draw(new THREE.Scene().add(light, wall, object), { size: 128 })
    material.colorWrite = material.depthWrite = true
    return shadows
  }

  describe('a rig', () => {
    const body = post(0.3, 1.2)

    /** As Mixamo exports one: the armature is small and turned, and the inverse bind matrices undo that. */
    function rig(geometry = body.clone()) {
      const { count } = geometry.attributes.position
      geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(count * 4, 4))
      geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(Array(count).fill([1, 0, 0, 0]).flat(), 4))
      const [mesh, bone] = [new THREE.SkinnedMesh(geometry, material.clone()), new THREE.Bone()]
      const armature = group(mesh, bone).rotateX(Math.PI / 2)
      armature.scale.setScalar(0.01)
      const model = group(armature)
      model.updateMatrixWorld()
      mesh.bind(new THREE.Skeleton([bone]), new THREE.Matrix4())
      return { model: placed(model, sites[0]), mesh, bone }
    }

    test.each([
      ['group', ({ model }) => swaying(model)],
      ['mesh', ({ mesh }) => swaying(mesh)],
      ['material', ({ mesh }) => setLayers(mesh.material, [layer])],
    ])('moves as the plain mesh does, with the layer on its %s', (_, apply) => {
      const parts = rig()
      const still = picture(parts.model)
      apply(parts)
      expectDifferent(picture(parts.model), still)
      expectMatch(picture(parts.model), picture(swaying(plain(body, sites[0]))))
    })

    test('keeps a prop on its bone with the skin beside it, in any pose', () => {
      const posed = (withProp) => {
        const { model, mesh, bone } = rig()
        // The prop is a copy of the body, so it can take the body's place in the picture.
        bone.add(placed(plain(body), mesh.skeleton.boneInverses[0]))
        bone.rotateY(-0.7).translateX(20)
        ;(withProp ? mesh : bone.children[0]).visible = false
        return picture(swaying(model))
      }
      expectMatch(posed(true), posed(false))
    })
  })

  describe('trees of instances', () => {
    test.each(Object.keys(trees))('bend as whole trees: %s', (name) => {
      const expected = picture(oneByOne(trees[name]))
      expectMatch(picture(swaying(asInstances(kindsOf(trees[name])))), expected)
      expectMatch(picture(swaying(asBatch(kindsOf(trees[name])))), expected)
    })

    test('cast the shadows of whole trees', () => {
      const expected = shadowsOf(oneByOne(simple))
      expectDifferent(shadowsOf(asInstances(kindsOf(simple))), expected)
      for (const make of [asInstances, asBatch])
        expect(changedShare(shadowsOf(swaying(make(kindsOf(simple)))), expected, 0.1)).toBeLessThan(0.001)
    })

    test("may have the crowns' height in their mesh's position, and change it", () => {
      const places = [at(-0.5, -0.7), at(0.3, -0.4)]
      const crowns = instanced(crown, places)
      const forest = swaying(group(instanced(trunk, places), crowns))
      for (const y of [0.6, 0.45]) {
        crowns.position.y = y
        expectMatch(picture(forest), picture(oneByOne([simple[0], [crown, at(0, y)]], places)))
      }
    })

    test('may share one kind of crown between two kinds of trunk', () => {
      const tall = [
        [post(0.05, 0.8), at(0, 0)],
        [crown, at(0, 0.9)],
      ]
      const places = [sites.slice(0, 2), [sites[2], at(0.3, -0.9)]]
      const [[trunks, crowns], [poles, tops]] = [kindsOf(simple, places[0]), kindsOf(tall, places[1])]
      const forest = asInstances([trunks, poles, [crown, [...crowns[1], ...tops[1]]]])
      expectMatch(picture(swaying(forest)), picture(oneByOne(simple, places[0]), oneByOne(tall, places[1])))
    })

    test('may be a plain trunk with instanced leaves', () => {
      const [, foliage] = kindsOf(trees.leaves, [at(0, 0)])
      const tree = placed(group(plain(trunk), instanced(...foliage)), sites[1])
      expectMatch(picture(swaying(tree)), picture(oneByOne(trees.leaves, [sites[1]])))
    })

    test('follow instances that come, move and go', () => {
      const forest = swaying(asInstances(kindsOf(simple)))
      for (const places of [[], sites.slice(0, 1), sites, [sites[2], at(-0.4, -0.2)]]) {
        kindsOf(simple, places).forEach(([, matrices], kind) => {
          const mesh = forest.children[kind]
          matrices.forEach((matrix, index) => mesh.setMatrixAt(index, matrix))
          mesh.count = matrices.length
          mesh.instanceMatrix.needsUpdate = true
        })
        expectMatch(picture(forest), picture(oneByOne(simple, places)))
      }
    })

    test('are told apart among hundreds, of which some are hidden', () => {
      const far = Array.from({ length: 600 }, (_, index) =>
        at(3 + (index % 25), Math.sin(index), index / 25, { scale: index % 7 ? 1 : 0 }),
      )
      const forest = asInstances(kindsOf(simple, [...far.slice(0, 280), ...sites, ...far.slice(280)]))
      expectMatch(picture(swaying(forest)), picture(oneByOne(simple)))
    })

    test('take a second sway as whole trees do', () => {
      const [forest, expected] = [swaying(asInstances(kindsOf(simple))), oneByOne(simple)]
      const second = new SwayLayer({ mode, amplitude: -0.1, root: 0.2, height: 0.4, time: 2 })
      for (const object of [forest, ...expected.children]) applyLayers(object, [second])
      expectMatch(picture(forest), picture(expected))
    })

    test('leave no texture behind', () => {
      const { memory } = sharedRenderer().info
      picture(swaying(instanced(trunk, sites)))
      const before = memory.textures
      const forest = asInstances(kindsOf(simple))
      const undo = applyLayers(forest, [layer])
      const expected = picture(forest)
      expect(memory.textures).toBe(before + 2)
      const crowns = forest.children[1].removeFromParent()
      picture(forest)
      expect(memory.textures).toBe(before)
      expectMatch(picture(forest.add(crowns)), expected)
      undo()
      expect(memory.textures).toBe(before)
    })
  })

  describe('grass and flowers', () => {
    const hill = (x) => -0.6 + 0.3 * Math.sin(3 * x)
    const scatter = (count, seed) =>
      Array.from({ length: count }, (_, index) => {
        const x = 0.9 * Math.sin(seed * (index + 1))
        return at(x, hill(x), 0.1 * Math.cos(7 * index), { yaw: index, scale: 1 + 0.3 * Math.sin(5 * index) })
      })
    const meadow = [
      [post(0.02, 0.2), scatter(120, 1.7)],
      [post(0.02, 0.2), scatter(30, 2.9)],
    ]
    const apart = () => meadow.map((kind) => swaying(instanced(...kind)))

    test('are each a plant on a hill', () => {
      expectMatch(picture(swaying(asInstances(meadow))), picture(...apart()))
      expectMatch(picture(swaying(asBatch(meadow))), picture(...apart()))
    })

    test.each(['a crown on a trunk', 'a trunk with its origin in the middle', 'tiers'])(
      'are each a plant under %s',
      (name) => {
        const places = [-0.6, 0, 0.5].map((x) => at(x, hill(x)))
        const kinds = [...meadow, ...kindsOf(trees[name], places)]
        const expected = picture(...apart(), oneByOne(trees[name], places))
        expectMatch(picture(swaying(asInstances(kinds))), expected)
        expectMatch(picture(swaying(asBatch(kinds))), expected)
      },
    )

    test('carry no crown that they reach up to', () => {
      const tall = [post(0.02, 0.4), Array.from({ length: 200 }, (_, index) => at(index / 200 - 0.5, -0.6, 0.02))]
      const tree = [simple[0], [crown, at(0.15, 0.5, 0.02)], [crown, at(-0.15, 0.55, 0.02)]]
      const places = [at(0, -0.6)]
      const expected = picture(swaying(instanced(...tall)), oneByOne(tree, places))
      expectMatch(picture(swaying(asInstances([tall, ...kindsOf(tree, places)]))), expected)
    })

    test('whose parts share their matrices move as instances of one geometry do', () => {
      const [stalk, head] = [post(0.04, 0.4), post(0.04, 0.4).translate(0, 0.4, 0)]
      const whole = new THREE.BoxGeometry(0.04, 0.8, 0.04, 1, 16).translate(0, 0.4, 0)
      const parts = asInstances([
        [stalk, sites],
        [head, sites],
      ])
      expectMatch(picture(swaying(parts)), picture(swaying(instanced(whole, sites))))
    })
  })
})
