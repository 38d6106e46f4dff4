// Draws, before a render, the buffers that its layers need. Lines then join the scene for that one render.
import { Group, Scene, Vector4, type Camera, type Mesh, type Object3D } from 'three'
import type { Layer } from '../../core/layer.js'
import { assign, override, undoAfter, undoAll, type Undo } from '../intercept.js'
import { Buffer, type Kind } from './buffer.js'
import type { Destination, Screen } from './screen.js'
import { frame } from './seen.js'
import { Staging } from './staging.js'
import { Surveyor, type DrawList, type Needs } from './survey.js'

const emptyScene = /* @__PURE__ */ new Scene()

const pools = /* @__PURE__ */ new WeakMap<object, Record<Kind, Buffer[]>>()

/** One for each renderer, while it has layers. */
export class FrameDrawer {
  readonly #screen: Screen
  readonly #surveyor: Surveyor
  readonly #staging = new Staging()
  readonly #buffers: Record<Kind, Buffer[]>
  /** The buffers of the renders that are under way. A mirror's render lies inside another. */
  readonly #busy = new Set<Buffer>()
  readonly #used = new Set<Buffer>()
  /** The groups of lines and skies that are in a scene for a render under way. */
  readonly #groups = new Set<Object3D>()

  /** `writer` is a layer made from `describeSurfaceWriter`. */
  constructor(screen: Screen, writer: Layer) {
    this.#screen = screen
    if (!pools.has(screen.renderer)) pools.set(screen.renderer, { EDGES: [], OUTLINE: [], OVER: [] })
    this.#buffers = pools.get(screen.renderer)!
    this.#surveyor = new Surveyor(writer)
  }

  /** Returns what is to be called after the render. With `isCompiling`, what is out of view is drawn too. */
  begin(scene: Object3D, camera: Camera, isCompiling = false): Undo {
    const undos = [assign(frame, { seen: undefined })]
    // An outer render's lines are for its own camera.
    for (const group of this.#groups) undos.push(override(group, { visible: false }))
    if (!this.#surveyor.isWanted) this.#free()
    else if (!(scene as Scene).overrideMaterial) {
      try {
        const destination = this.#screen.destination(camera)
        const needs = this.#surveyor.survey(scene, destination.camera)
        const isEmpty = !(destination.width >= 1 && destination.height >= 1)
        if (!isEmpty && (needs.surfaces || needs.batches.length))
          this.#draw(scene, destination, needs, isCompiling, undos)
      } catch (error) {
        undoAll(undos)
        throw error
      }
    }
    const skies = (scene as Scene).overrideMaterial ? [] : this.#staging.begin(scene, undos)
    if (skies.length) undos.push(this.#addGroup(scene, skies, -Infinity))
    return () => undoAll(undos)
  }

  /** For when the last layer has left. */
  dispose(): void {
    this.#staging.refresh()
    if (!this.#surveyor.isWanted) this.#free()
  }

  #free(): void {
    if (this.#busy.size) return
    for (const buffer of this.#used) buffer.free()
    this.#used.clear()
  }

  #draw(scene: Object3D, destination: Destination, needs: Needs, isCompiling: boolean, undos: Undo[]): void {
    const take = (kind: Kind): Buffer => {
      const pool = this.#buffers[kind]
      if (pool.every((each) => this.#busy.has(each))) pool.push(new Buffer(this.#screen, kind))
      const buffer = pool.find((each) => !this.#busy.has(each))!
      this.#busy.add(buffer)
      undos.push(() => this.#busy.delete(buffer))
      buffer.fit(this.#screen, destination)
      this.#used.add(buffer)
      return buffer
    }
    const drawList = ({ surfaces }: Buffer, list: DrawList, isWhole = isCompiling): void => {
      const culled = isWhole ? [...list.keys()].filter((mesh) => mesh.frustumCulled) : []
      const recull = culled.map((mesh) => assign(mesh, { frustumCulled: false }))
      undoAfter(recull, () => this.#screen.drawList(scene, destination.camera, surfaces, list, needs.drawn))
      // That draw has updated the matrices, so the later draws of this render needn't.
      if (scene.matrixWorldAutoUpdate) undos.push(assign(scene, { matrixWorldAutoUpdate: false }))
    }

    const overlays: Mesh[] = []
    const world = scene as Scene
    const changes = [
      ...this.#screen.borrow(),
      world.background && assign(world, { background: null }),
      world.backgroundNode && assign(world, { backgroundNode: null }),
    ]
    undoAfter(changes, () => {
      if (needs.surfaces) {
        const buffer = take('EDGES')
        drawList(buffer, needs.surfaces)
        buffer.search(needs.search?.reach, needs.search?.roomReach)
        const { x: pixel, y: isPerspective, z: reach, w: height } = buffer.lens
        const lens = new Vector4(reach + 1, height, isPerspective ? pixel : -pixel)
        frame.seen = { surfaces: buffer.surfaces.texture, edges: buffer.distances, lens, mapping: buffer.mapping }
      }
      for (const { isOver, isExcluded, lined, warmUp, reach, fillsHidden } of needs.batches) {
        const buffer = take(isOver ? 'OVER' : 'OUTLINE')
        if (warmUp.size) drawList(buffer, warmUp, true)
        drawList(buffer, lined)
        buffer.search(reach)
        overlays.push(...buffer.overlays(fillsHidden))
        if (isExcluded) for (const overlay of buffer.overlays(fillsHidden)) frame.excluded!.add(overlay)
      }
    })
    if (overlays.length) undos.push(this.#addGroup(scene, overlays))
  }

  /** Puts meshes last, or first, in three's lists, without the events that `add` would send. */
  #addGroup(scene: Object3D, overlays: Mesh[], renderOrder = Infinity): Undo {
    const group = Object.assign(new Group(), { renderOrder, matrixWorldAutoUpdate: false })
    group.layers.enableAll()
    overlays.forEach((mesh, index) => (mesh.renderOrder = index))
    group.add(...overlays)
    // Under another scene, the meshes are out of reach of this scene's layers.
    group.parent = emptyScene
    this.#groups.add(group)
    scene.children.push(group)
    return () => {
      this.#groups.delete(group)
      scene.children.splice(scene.children.indexOf(group), 1)
    }
  }
}
