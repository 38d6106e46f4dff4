// Random sequences of ordinary three.js code run on twin scenes. One gets layers at strength 0, and is held to the other.
import fc from 'fast-check'
import { applyLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { expect, test } from 'vitest'
import { MOST_KEPT } from '../../src/webgl/programs.js'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, onNodes, programIdsOf } from '../support/gl.js'
import { countLinks, cut, dim, ownRenderer, shadowScene, shift, tile, tint } from '../support/idioms.js'
import { expectSame } from '../support/pictures.js'
import { runs } from '../support/random.js'

failOnConsoleMessages()

const pick = (list, index) => list[index % list.length]
const colors = ['teal', 'gold', 'orchid', 'navy']

/** A grid of nine, so that no two meshes overlap and the order of drawing doesn't matter. */
const CELLS = 9
const place = (mesh, cell) => mesh.position.set(0.6 * (cell % 3) - 0.6, 0.6 * Math.floor(cell / 3) - 0.6, 0)

function createMaterial(twin, color) {
  twin.materials.push(new THREE.MeshBasicMaterial({ color, side: THREE.DoubleSide, forceSinglePass: true }))
  return twin.materials.at(-1)
}

function addMesh(twin, mesh, parent) {
  place(mesh, twin.meshes.length)
  twin.meshes.push(Object.assign(mesh, { castShadow: true }))
  parent.add(mesh)
}

function createTwin(stage, layered) {
  const groups = [new THREE.Group(), new THREE.Group(), new THREE.Group()]
  const root = new THREE.Group().add(groups[0].add(groups[1]), groups[2])
  const twin = { ...stage, layered, root, groups, meshes: [], materials: [], undos: [] }
  twin.shared = colors.slice(0, 2).map((color) => createMaterial(twin, color))
  for (let index = 0; index < 4; index++)
    addMesh(twin, tile(pick(twin.shared, index), 0, 0, 0.4), pick(groups, index >> 1))
  operations.giveOwnMaterial(twin, twin.meshes[3], 2)
  stage.scene.add(root)
  return twin
}

/** Each takes a twin, one of its meshes, and a number to choose by. */
const operations = {
  swap: (twin, mesh, choice) => (mesh.material = pick(twin.shared, choice)),
  share: (twin, mesh, choice) => (mesh.material = pick(twin.meshes, choice).material),
  giveOwnMaterial(twin, mesh, choice) {
    mesh.material = Object.assign(createMaterial(twin, pick(colors, choice)), { transparent: true })
  },
  writeNumber: (_, { material }, choice) => (material.opacity = pick([0.25, 0.5, 0.75], choice)),
  writeBoolean(_, { material }, choice) {
    const key = pick(['visible', 'transparent', 'colorWrite'], choice)
    Object.assign(material, { [key]: !material[key], needsUpdate: true })
  },
  setColor: (_, { material }, choice) => material.color.set(pick(colors, choice)),
  assignColor: (_, { material }, choice) => (material.color = new THREE.Color(pick(colors, choice))),
  reparent: ({ groups, root }, mesh, choice) => pick([...groups, root], choice).add(mesh),
  remove: (_, mesh) => mesh.removeFromParent(),
  clone(twin, _, choice) {
    const source = pick(twin.meshes, choice)
    if (twin.meshes.length < CELLS) addMesh(twin, source.clone(), pick(twin.groups, choice))
  },
  dispose: ({ materials }, mesh, choice) => (choice % 2 ? mesh.material : pick(materials, choice >> 1)).dispose(),
  apply(twin, mesh, choice) {
    if (!twin.layered || twin.undos.length > 1) return
    const layer = pick([cut, tint], choice)({ strength: 0 })
    twin.undos.push(applyLayers(pick([...twin.groups, mesh], choice >> 1), [layer]))
  },
  undo: ({ undos }, _, choice) => undos.splice(choice % 2, 1)[0]?.(),
  ...(!onNodes && {
    setHook(_, { material }, choice) {
      const onBeforeCompile = pick([dim, shift, THREE.Material.prototype.onBeforeCompile], choice)
      Object.assign(material, { onBeforeCompile, needsUpdate: true })
    },
    setDepthMaterial({ materials }, mesh) {
      materials.push(Object.assign(new THREE.MeshDepthMaterial(), { onBeforeCompile: shift }))
      mesh.customDepthMaterial = materials.at(-1)
    },
    removeDepthMaterial({ meshes }, _, choice) {
      for (const mesh of meshes) {
        if (choice % 2) delete mesh.customDepthMaterial
        else mesh.customDepthMaterial = undefined
      }
    },
  }),
}

const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(operations)), fc.nat(CELLS - 1), fc.nat(11)), {
  minLength: 20,
  maxLength: 30,
})

const show = ({ scene, renderer }) => draw(scene, { renderer, size: 32 })
const programsOf = ({ renderer }) => programIdsOf(renderer).length
const disposeAll = ({ materials }) => materials.forEach((material) => material.dispose())

/** What lasts from one sequence to the next. Its own caster, off the grid, keeps three's stock shadow program. */
async function createStage() {
  const caster = tile(new THREE.MeshBasicMaterial({ side: THREE.DoubleSide }), 0.9, 0.9, 0.1)
  return { renderer: await ownRenderer(), scene: shadowScene(Object.assign(caster, { castShadow: true })) }
}

const endings = {
  'the layers are undone'(plain, twin) {
    twin.undos.forEach((undo) => undo())
    expectSame(show(twin), show(plain))
    expect(programsOf(twin), 'programs').toBeLessThanOrEqual(programsOf(plain) + MOST_KEPT)
  },
  'everything is disposed'(plain, twin) {
    for (const each of [plain, twin]) {
      each.root.removeFromParent()
      disposeAll(each)
    }
    expectSame(show(twin), show(plain))
    expect(programsOf(twin), 'programs').toBeLessThanOrEqual(programsOf(plain) + MOST_KEPT)
  },
}

test.each(Object.keys(endings).map((ending, seed) => [ending, seed + 1]))(
  'idle layers change no picture, and leave few programs once %s',
  async (ending, seed) => {
    const stages = [await createStage(), await createStage()]
    const property = fc.property(steps, fc.nat(3), (sequence, firstLayer) => {
      const twins = [createTwin(stages[0], false), createTwin(stages[1], true)]
      const [plain, twin] = twins
      const done = []
      try {
        for (const [name, mesh, choice] of [['apply', 0, firstLayer], ...sequence]) {
          done.push(`${name}(${mesh}, ${choice})`)
          for (const each of twins) operations[name](each, pick(each.meshes, mesh), choice)
          expectSame(show(twin), show(plain))
          const links = countLinks(twin.renderer)
          show(twin)
          expect(links(), 'links in a repeated frame').toBe(0)
        }
        endings[ending](plain, twin)
      } catch (cause) {
        throw new Error(`${cause.message}, after ${done.join(', ')}`, { cause })
      } finally {
        for (const each of twins) {
          each.undos.forEach((undo) => undo())
          each.root.removeFromParent()
          disposeAll(each)
        }
      }
    })
    // Shrinking would compile for minutes. The error lists the steps up to the first difference instead.
    fc.assert(property, { seed, numRuns: runs(2), endOnFailure: true, includeErrorInReport: true })
  },
)
