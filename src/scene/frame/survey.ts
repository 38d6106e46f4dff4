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
import { bindingOf, mountedLayers, objects, stackOf, stacks, type Stack } from '../stack.js'
import { searchOf, shows, type Search } from './edges.js'
import { frame, isSolid, reads } from './seen.js'

/** For each mesh that is drawn into a buffer, a binding for each of its materials. */
export type DrawList = Map<Mesh, Binding[]>

/** Lines that are drawn at once. A mesh has one of them at most. */
export interface LineBatch {
  /** Only batches of one kind can be merged. */
  kind: string
  isOver: boolean
  /** Whether an effect leaves its meshes alone. */
  isExcluded: boolean
  /** The widest line, in frame heights. */
  reach: number
  fillsHidden: boolean
  lined: DrawList
  /** Meshes that no line shows on now. They are drawn once, so that nothing compiles when a line does show. */
  warmUp: DrawList
}

export interface Needs {
  /** Unset while nothing reads the buffer. */
  surfaces?: DrawList
  /** Unset while nothing reads edges. */
  search?: Pick<Search, 'reach' | 'roomReach'>
  batches: LineBatch[]
  /** All the meshes that the render may draw. */
  drawn: Mesh[]
}

export const bindingIn = (list: DrawList, mesh: Object3D, material: Material): Binding | undefined =>
  list.get(mesh as Mesh)?.find(({ draw }) => draw.material === material)

function addTo(list: DrawList, mesh: Mesh, binding: Binding | undefined): void {
  if (binding && !binding.isRefused) list.set(mesh, [...(list.get(mesh) ?? []), binding])
}

/** Merges a batch into the first of its kind that has none of its meshes with the same material. */
function addBatch(batches: LineBatch[], added: LineBatch): void {
  const overlaps = ({ lined }: LineBatch): boolean =>
    [...added.lined].some(([mesh, bindings]) => bindings.some(({ draw }) => bindingIn(lined, mesh, draw.material)))
  const batch = batches.find((each) => each.kind === added.kind && !overlaps(each))
  if (!batch) return void batches.push(added)
  for (const list of ['lined', 'warmUp'] as const)
    for (const [mesh, bindings] of added[list]) for (const binding of bindings) addTo(batch[list], mesh, binding)
  batch.reach = Math.max(batch.reach, added.reach)
  batch.fillsHidden ||= added.fillsHidden
}

/** A decal or a particle has no outside of its own. */
function takesOutline(material: Material): boolean {
  const { wireframe, colorWrite, depthWrite, depthTest, polygonOffset } = material as Material & { wireframe?: boolean }
  const isDecal = polygonOffset && !(depthTest && depthWrite && !material.transparent)
  return colorWrite && !wireframe && !isDecal && !('isSpriteMaterial' in material)
}

/** Picks the layers that a buffer's writer is drawn with: those that give the shape, and all for a line with `light`. */
const layersWith = (writer: Layer) => (layers: readonly Layer[]) => [
  writer,
  ...layers.filter((layer) => {
    const { line, shape, skipsLines, isWeigher } = layer[TECHNIQUE]
    return !line && (shape || isWeigher || (writer[TECHNIQUE].glsl?.light && !skipsLines))
  }),
]

const readsFrame = (layer: Layer): boolean => reads(layer, 'edges') || reads(layer, 'behind')

/** A plan's layers that read the buffer. If one of them reads `surface.behind`, the mesh stays out of the buffer. */
type Readers = { layers: Layer[]; behind: boolean }

function addNeeds({ layers, behind }: Readers, mesh: Mesh, material: Material, needs: Needs): void {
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
  readonly #bindings = new Map<Layer, Map<Stack | undefined, Bindings>>()
  /** By a line's technique, the materials and geometries that have been drawn with that line. */
  readonly #warmedUp = new Map<object, WeakMap<Material, WeakSet<BufferGeometry>>>()
  /** The plans that the buffer has been drawn for. */
  readonly #surveyed = new WeakSet<Plan>()
  #isWanted = false
  #checkedAt = -1

  constructor(writer: Layer) {
    this.#writer = writer
  }

  /** Whether any layer, in any scene, draws a line or reads the buffer. Asking frees the programs of unmounted layers. */
  get isWanted(): boolean {
    if (this.#checkedAt === revision.count) return this.#isWanted
    this.#checkedAt = revision.count
    const mounted = new Set(mountedLayers())
    const mine = [...mounted].filter((layer) => layer[TECHNIQUE].backend === this.#writer[TECHNIQUE].backend)
    if (mine.some(readsFrame)) mounted.add(this.#writer)
    for (const [writer, byStack] of this.#bindings) {
      for (const [stack, bindings] of byStack) {
        if (mounted.has(writer) && (!stack || stacks.has(stack))) continue
        bindings.clear()
        byStack.delete(stack)
      }
      if (!byStack.size) this.#bindings.delete(writer)
    }
    return (this.#isWanted = mounted.has(this.#writer) || mine.some(isLine))
  }

  survey(scene: Object3D, camera: Camera): Needs {
    const needs: Needs = { batches: [], drawn: [] }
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
        if (readers) addNeeds(readers, node, material, needs)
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
      this.#addLine(layer, lines.get(layer)!, needs.batches)
    if (needs.batches.some(({ fillsHidden }) => fillsHidden)) needs.surfaces ??= new Map()
    if (needs.surfaces)
      for (const [mesh, material] of solids) addTo(needs.surfaces, mesh, this.#bind(this.#writer, mesh, material))
    return needs
  }

  /** In a plan's first render, hidden layers count as readers too, so that nothing compiles when they show. */
  #readersOf(plan: Plan): Readers {
    const layers = plan.layers.filter(
      (layer) => readsFrame(layer) && (shows(layer, plan.layers) || !this.#surveyed.has(plan)),
    )
    this.#surveyed.add(plan)
    return { layers, behind: layers.some((layer) => reads(layer, 'behind')) }
  }

  /** Adds the meshes that one layer's line goes round to `batches`. */
  #addLine(layer: Layer, pairs: [Mesh, Material][], batches: LineBatch[]): void {
    const { line, backend } = layer[TECHNIQUE]
    if (backend !== this.#writer[TECHNIQUE].backend) return
    const { width, hiddenColor } = line!.style(layer as never)
    const isOver = !!line!.isOver
    const fillsHidden = isOver && !!hiddenColor
    hints?.noMatch(layer, pairs[0][0])
    const byKind = new Map<string, LineBatch>()
    for (const [mesh, material] of pairs) {
      if (!isOver && !takesOutline(material)) continue
      const isNew = this.#isNew(layer, mesh, material)
      const isLined = width > 0 && shows(layer) && reaches(layer, mesh, material, isCustom(material))
      if (!isLined && !isNew) continue
      const isExcluded = !!frame.excluded?.has(mesh)
      // Glass has a batch of its own, so that it hides no line.
      const kind = `${isOver ? 'over' : isSolid(material)} ${isExcluded}`
      if (!byKind.has(kind))
        byKind.set(kind, { kind, isOver, isExcluded, fillsHidden, reach: 0, lined: new Map(), warmUp: new Map() })
      const batch = byKind.get(kind)!
      addTo(isLined ? batch.lined : batch.warmUp, mesh, this.#bind(layer, mesh, material))
      if (isLined) batch.reach = width
    }
    for (const batch of byKind.values()) addBatch(batches, batch)
  }

  /** Whether this is the first time that such a line has met this material on this geometry. */
  #isNew(layer: Layer, { geometry }: Mesh, material: Material): boolean {
    const technique = layer[TECHNIQUE]
    const materials = this.#warmedUp.get(technique) ?? new WeakMap()
    const geometries = materials.get(material) ?? new WeakSet()
    if (geometries.has(geometry)) return false
    this.#warmedUp.set(technique, materials.set(material, geometries.add(geometry)))
    return true
  }

  #bind(writer: Layer, mesh: Mesh, material: Material): Binding | undefined {
    const stack = objects.stackAbove?.(mesh) ?? stackOf(material)
    if (!this.#bindings.has(writer)) this.#bindings.set(writer, new Map())
    const byStack = this.#bindings.get(writer)!
    if (!byStack.has(stack)) byStack.set(stack, new Bindings(layersWith(writer)))
    const bindings = byStack.get(stack)!
    return bindings.of(material, stack?.layers ?? []).select(mesh)
  }
}
