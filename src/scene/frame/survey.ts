// Finds what one render of a scene needs to have drawn beforehand.
import type { BufferGeometry, Camera, Material, Mesh, Object3D } from 'three'
import { isLine, TECHNIQUE, type Layer } from '../../core/layer.js'
import { revision } from '../../core/parameter-state.js'
import type { Plan } from '../../core/plan.js'
import type { Binding } from '../binding.js'
import { arranging, Bindings } from '../bindings.js'
import { hints } from '../hints.js'
import { isCustom, isDrawn, isSurface } from '../kinds.js'
import { ownLayersOf } from '../owners.js'
import { reaches } from '../selection.js'
import { bindingOf, objects, stackOf, stacks, type Stack } from '../stack.js'
import { searchOf, shows, type Search } from './edges.js'
import { frame, isSolid, reads } from './seen.js'

/** For each mesh that is drawn into a buffer, a binding for each of its materials. */
export type Cast = Map<Mesh, Binding[]>

/** Lines that are drawn at once. A mesh has one of them at most. */
export interface Round {
  /** Only rounds of one kind can be merged. */
  kind: string
  isOver: boolean
  /** Whether an effect leaves its meshes alone. */
  isExcluded: boolean
  /** The widest line, in frame heights. */
  reach: number
  fillsHidden: boolean
  cast: Cast
  /** Those that no line shows on now. They are drawn once, so that nothing compiles when one does. */
  understudies: Cast
}

export interface Needs {
  /** Unset while nothing reads the buffer. */
  surfaces?: Cast
  /** Unset while nothing reads edges. */
  search?: Pick<Search, 'reach' | 'roomReach'>
  rounds: Round[]
  /** All that the render may draw. */
  drawn: Mesh[]
}

function join(cast: Cast, mesh: Mesh, binding: Binding | undefined): void {
  if (binding && !binding.isRefused) cast.set(mesh, [...(cast.get(mesh) ?? []), binding])
}

/** Merges a round into the first that has none of its meshes. */
function addRound(rounds: Round[], added: Round): void {
  const entriesOf = (cast: Cast): [Mesh, Binding][] =>
    [...cast].flatMap(([mesh, list]) => list.map((each) => [mesh, each] as [Mesh, Binding]))
  const entries = entriesOf(added.cast)
  const round = rounds.find(
    ({ kind, cast }) =>
      kind === added.kind && !entries.some(([mesh, { draw }]) => bindingIn(cast, mesh, draw.material)),
  )
  if (!round) return void rounds.push(added)
  for (const entry of entries) join(round.cast, ...entry)
  for (const entry of entriesOf(added.understudies)) join(round.understudies, ...entry)
  round.reach = Math.max(round.reach, added.reach)
  round.fillsHidden ||= added.fillsHidden
}

/** A decal or a particle has no outside of its own. */
function takesOutline(material: Material): boolean {
  const { wireframe, colorWrite, depthWrite, depthTest, polygonOffset } = material as Material & { wireframe?: boolean }
  const isDecal = polygonOffset && !(depthTest && depthWrite && !material.transparent)
  return colorWrite && !wireframe && !isDecal && !('isSpriteMaterial' in material)
}

/** The layers that draw a mesh with the one that writes a buffer. Only a line that has a `light` stage needs colours. */
const chooser = (first: Layer) => (layers: readonly Layer[]) => [
  first,
  ...layers.filter((layer) => {
    const { line, shape, skipsLines, isWeigher } = layer[TECHNIQUE]
    return !line && (shape || isWeigher || (first[TECHNIQUE].glsl?.light && !skipsLines))
  }),
]

const readsFrame = (layer: Layer): boolean => reads(layer, 'edges') || reads(layer, 'behind')

/** Those of a plan's layers that read the buffer. If one reads what is behind, the mesh stays out of it. */
type Readers = { layers: Layer[]; behind: boolean }

function note({ layers, behind }: Readers, mesh: Mesh, material: Material, needs: Needs): void {
  const search = searchOf(layers, mesh, material)
  if (search || behind) needs.surfaces ??= new Map()
  if (!search) return
  const most = (needs.search ??= search)
  most.reach = Math.max(most.reach, search.reach)
  most.roomReach = Math.max(most.roomReach, search.roomReach)
}

/** What one renderer keeps from render to render. */
export class Surveyor {
  readonly #writer: Layer
  /** By the layer that writes a buffer, and by the stack of the meshes. */
  readonly #sides = new Map<Layer, Map<Stack | undefined, Bindings>>()
  /** What has been drawn with each kind of line, and the plans that the buffer has been drawn for. */
  readonly #rehearsed = new Map<object, WeakMap<Material, WeakSet<BufferGeometry>>>()
  readonly #known = new WeakSet<Plan>()
  #isWanted = false
  #checkedAt = -1

  constructor(writer: Layer) {
    this.#writer = writer
  }

  /** Whether any layer, in any scene, draws a line or reads the buffer. It frees the programs of those that have left. */
  get isWanted(): boolean {
    if (this.#checkedAt === revision.count) return this.#isWanted
    this.#checkedAt = revision.count
    const mounted = new Set([...stacks].flatMap(({ layers }) => arranging.arrange(layers)))
    const mine = [...mounted].filter((layer) => layer[TECHNIQUE].backend === this.#writer[TECHNIQUE].backend)
    if (mine.some(readsFrame)) mounted.add(this.#writer)
    for (const [first, sides] of this.#sides) {
      for (const [stack, side] of sides) {
        if (mounted.has(first) && (!stack || stacks.has(stack))) continue
        side.clear()
        sides.delete(stack)
      }
      if (!sides.size) this.#sides.delete(first)
    }
    return (this.#isWanted = mounted.has(this.#writer) || mine.some(isLine))
  }

  survey(scene: Object3D, camera: Camera): Needs {
    const needs: Needs = { rounds: [], drawn: [] }
    const solids: [Mesh, Material][] = []
    const lines = new Map<Layer, [Mesh, Material][]>()
    const plans = new Map<Plan, Readers>()

    const byStack = new Map<Stack | undefined, Layer[]>()
    function linesOn(mesh: Mesh, material: Material): Layer[] {
      const [own, above] = [ownLayersOf(material), objects.stackAbove?.(mesh)]
      const found =
        (!own.length && byStack.get(above)) || arranging.arrange([...own, ...(above?.layers ?? [])]).filter(isLine)
      if (!own.length) byStack.set(above, found)
      return found
    }

    const visit = (node: Object3D): void => {
      if (!node.visible) return
      for (const child of node.children) visit(child)
      if (!isDrawn(node) || !node.layers.test(camera.layers)) return
      needs.drawn.push(node)
      for (const material of Array.isArray(node.material) ? new Set(node.material) : [node.material]) {
        if (!material?.visible) continue
        const plan = bindingOf(node, material, scene)?.plan
        if (plan && !plans.has(plan)) plans.set(plan, this.#readersOf(plan))
        const readers = plan && plans.get(plan)
        if (readers) note(readers, node, material, needs)
        if (!isSurface(node)) continue
        if (isSolid(material) && !readers?.behind) solids.push([node, material])
        for (const layer of linesOn(node, material))
          (lines.get(layer) ?? lines.set(layer, []).get(layer)!).push([node, material])
      }
    }
    visit(scene)

    // Of two lines on one mesh, the narrower is drawn later.
    const widthOf = (layer: Layer): number => layer[TECHNIQUE].line!.style(layer as never).width
    for (const layer of [...lines.keys()].sort((a, b) => widthOf(b) - widthOf(a)))
      this.#cast(layer, lines.get(layer)!, needs.rounds)
    if (needs.rounds.some(({ fillsHidden }) => fillsHidden)) needs.surfaces ??= new Map()
    if (needs.surfaces)
      for (const [mesh, material] of solids) join(needs.surfaces, mesh, this.#bind(this.#writer, mesh, material))
    return needs
  }

  /** Those that don't show count the first time, so that nothing compiles when they do. */
  #readersOf(plan: Plan): Readers {
    const layers = plan.layers.filter(
      (layer) => readsFrame(layer) && (shows(layer, plan.layers) || !this.#known.has(plan)),
    )
    this.#known.add(plan)
    return { layers, behind: layers.some((layer) => reads(layer, 'behind')) }
  }

  #cast(layer: Layer, pairs: [Mesh, Material][], rounds: Round[]): void {
    const { line, backend } = layer[TECHNIQUE]
    if (backend !== this.#writer[TECHNIQUE].backend) return
    const { width, hiddenColor } = line!.style(layer as never)
    const isOver = !!line!.isOver
    hints?.noMatch(layer, pairs[0][0])
    const parts = new Map<string, Round>()
    for (const [mesh, material] of pairs) {
      if (!isOver && !takesOutline(material)) continue
      const isNew = this.#isNew(layer, mesh, material)
      const isLined = width > 0 && shows(layer) && reaches(layer, mesh, material, isCustom(material))
      if (!isLined && !isNew) continue
      const isExcluded = !!frame.excluded?.has(mesh)
      // Glass has a round of its own, so that it hides no line.
      const kind = `${isOver ? 'over' : isSolid(material)} ${isExcluded}`
      if (!parts.has(kind))
        parts.set(kind, {
          kind,
          isOver,
          isExcluded,
          reach: 0,
          fillsHidden: isOver && !!hiddenColor,
          cast: new Map(),
          understudies: new Map(),
        })
      const part = parts.get(kind)!
      join(isLined ? part.cast : part.understudies, mesh, this.#bind(layer, mesh, material))
      if (isLined) part.reach = width
    }
    for (const part of parts.values()) addRound(rounds, part)
  }

  /** Whether this is the first time that such a line has met this material on this geometry. */
  #isNew(layer: Layer, { geometry }: Mesh, material: Material): boolean {
    const technique = layer[TECHNIQUE]
    const materials = this.#rehearsed.get(technique) ?? new WeakMap()
    const geometries = materials.get(material) ?? new WeakSet()
    if (geometries.has(geometry)) return false
    this.#rehearsed.set(technique, materials.set(material, geometries.add(geometry)))
    return true
  }

  #bind(first: Layer, mesh: Mesh, material: Material): Binding | undefined {
    const stack = objects.stackAbove?.(mesh) ?? stackOf(material)
    if (!this.#sides.has(first)) this.#sides.set(first, new Map())
    const sides = this.#sides.get(first)!
    if (!sides.has(stack)) sides.set(stack, new Bindings(chooser(first)))
    return sides
      .get(stack)!
      .of(material, stack?.layers ?? [])
      .select(mesh)
  }
}

export const bindingIn = (cast: Cast, mesh: Object3D, material: Material): Binding | undefined =>
  cast.get(mesh as Mesh)?.find(({ draw }) => draw.material === material)
