import { Box3, Matrix4, Vector3, type Mesh, type Object3D, type SkinnedMesh } from 'three'
import { ownerOf } from './owners.js'
import { bindPoseOf } from './bind-pose.js'
import { boundsOf, expandByMesh, hasInstances, isSkinned } from './bounds.js'
import type { MeshDraw } from '../core/draw.js'
import { isDrawn, isSurface } from './kinds.js'
import { isQuantised, unpackingOf } from './quantised.js'
import { Rest } from './rest.js'

const IDENTITY = /* @__PURE__ */ new Matrix4()
const [matrix, fromWorld] = /* @__PURE__ */ Array.from({ length: 2 }, () => new Matrix4())

interface Part {
  bounds: Box3
  toOwner: Matrix4
  fromOwner?: Matrix4
  unpacking?: Matrix4
  skeleton: unknown
  bindPose?: Matrix4
}

/** The space and the bounds that the meshes under one layer share, or that one mesh has by itself. */
export class Extent {
  readonly owner: Object3D
  /** Around the geometries at rest. Each instance of a mesh counts as an owner by itself, in its own space. */
  readonly box = new Box3()
  /** The unit of model space: the height of `box`, or its width if it lies flat. */
  height = 1
  /** Those that are measured. Lines and points are left out, unless they are all there is. */
  meshes: Mesh[] = []
  /** Goes up each time that the meshes are measured. */
  version = 0
  readonly #alone: boolean
  #rests = new Map<Object3D, Rest>()
  #parts = new Map<Mesh, Part>()
  readonly #worldBox = new Box3()
  #toLocal = IDENTITY
  #checkedIn = -1
  #worldBoxIn = -1
  #seen = 0

  constructor(owner: Object3D, alone: boolean) {
    this.owner = owner
    this.#alone = alone
  }

  /** Around the meshes as they now stand, with their poses and their instances. */
  get worldBox(): Box3 {
    const box = this.#worldBox
    if (this.#worldBoxIn === this.#checkedIn) return box
    this.#worldBoxIn = this.#checkedIn
    const toWorld = this.owner.matrixWorld.determinant() ? this.owner.matrixWorld : IDENTITY
    fromWorld.copy(toWorld).invert()
    box.makeEmpty()
    for (const mesh of this.meshes) expandByMesh(box, mesh, matrix.multiplyMatrices(fromWorld, mesh.matrixWorld))
    return box.applyMatrix4(toWorld)
  }

  /** From the owner's space to the world, as the owner now stands. */
  toWorld(target: Matrix4): Matrix4 {
    return target.multiplyMatrices(this.owner.matrixWorld, this.#toLocal)
  }

  /** From a mesh's geometry to the owner's space, at rest. */
  toOwner(mesh: Mesh): Matrix4 {
    return this.#parts.get(mesh)!.toOwner
  }

  fromOwner(mesh: Mesh): Matrix4 {
    const part = this.#parts.get(mesh)!
    return (part.fromOwner ??= part.toOwner.clone().invert())
  }

  /** From the integers in which a packed mesh's positions are stored to its node's units. */
  unpacking(mesh: Mesh): Matrix4 {
    return (this.#parts.get(mesh)!.unpacking ??= unpackingOf(this.#rests.get(mesh)!.matrix))
  }

  /** Looks for changes once in each pass. */
  refresh({ mesh, pass }: MeshDraw): this {
    if (this.#checkedIn === pass && this.#parts.has(mesh)) return this
    this.#checkedIn = pass
    this.#seen = 0
    if (this.#hasChanged(this.owner) || this.#seen !== this.#rests.size) this.#measure()
    return this
  }

  #hasChanged(node: Object3D): boolean {
    const rest = this.#rests.get(node)
    let changed = !rest || rest.parent !== node.parent || rest.follow(node)
    this.#seen++
    const part = this.#parts.get(node as Mesh)
    if (part) {
      const { geometry, skeleton } = node as SkinnedMesh
      changed ||= !part.bounds.equals(boundsOf(geometry)) || part.skeleton !== skeleton
      changed ||= !part.bindPose && isSkinned(node)
    }
    if (!this.#alone) for (const child of node.children) changed = this.#hasChanged(child) || changed
    return changed
  }

  #measure(): void {
    const [rests, parts] = [this.#rests, this.#parts]
    this.#rests = new Map()
    this.#parts = new Map()
    this.#worldBoxIn = -1
    this.version++

    const add = (node: Object3D): void => {
      const rest = rests.get(node)
      this.#rests.set(node, rest && rest.parent === node.parent ? rest : new Rest(node))
      if (!isDrawn(node)) return
      const mesh = node as SkinnedMesh
      const { geometry, skeleton } = mesh
      const known = parts.get(mesh)?.skeleton === skeleton ? parts.get(mesh)?.bindPose : undefined
      const bindPose = known ?? (isSkinned(mesh) ? bindPoseOf(mesh) : undefined)
      this.#parts.set(mesh, { bounds: boundsOf(geometry).clone(), toOwner: IDENTITY, skeleton, bindPose })
    }
    if (this.#alone) add(this.owner)
    else this.owner.traverse(add)
    const all = [...this.#parts.keys()]
    this.meshes = all.some(isSurface) ? all.filter(isSurface) : all
    this.#place()

    this.box.makeEmpty()
    for (const mesh of this.meshes) this.box.union(boundsOf(mesh.geometry).clone().applyMatrix4(this.toOwner(mesh)))
    const { x, y, z } = this.box.getSize(new Vector3())
    this.height = (y > 1e-4 * Math.max(x, z) ? y : Math.max(x, z)) || 1
  }

  /** Finds each part's `toOwner`. A bone rests in its bind pose, and what hangs on it rests there with it. */
  #place(): void {
    const { owner } = this
    const places = new Map([[owner, this.#ownPlace()]])
    this.#toLocal = places.get(owner)!.clone().invert()
    // The product of local matrices needs no inverse, which an owner scaled to 0 doesn't have.
    const placeOf = (node: Object3D): Matrix4 =>
      places.get(node) ?? placeOf(node.parent!).clone().multiply(this.#rests.get(node)!.matrix)

    // The fullest skeleton goes first, since it is the one that holds the rig's root.
    const skins = (this.meshes as SkinnedMesh[]).filter((mesh) => this.#parts.get(mesh)!.bindPose)
    for (const mesh of skins.sort((a, b) => b.skeleton.bones.length - a.skeleton.bones.length)) {
      const { bones, boneInverses } = mesh.skeleton
      const toBone = (index: number): Matrix4 => boneInverses[index].clone().multiply(mesh.bindMatrix)
      const part = this.#parts.get(mesh)!
      const placed = bones.findIndex((bone) => bone !== owner && places.has(bone))
      part.toOwner =
        placed < 0
          ? placeOf(mesh).clone().multiply(part.bindPose!)
          : toBone(placed).premultiply(places.get(bones[placed])!)
      bones.forEach((bone, index) => {
        if (!places.has(bone)) places.set(bone, toBone(index).invert().premultiply(part.toOwner))
      })
    }
    for (const [mesh, part] of this.#parts) if (!part.bindPose && !hasInstances(mesh)) part.toOwner = placeOf(mesh)
  }

  /** From the owner's own space to the one that layers use. For a mesh, that is the space in which it was modelled. */
  #ownPlace(): Matrix4 {
    const mesh = this.owner as Mesh
    const part = this.#parts.get(mesh)
    if (!part || hasInstances(mesh)) return IDENTITY
    const { bindPose = IDENTITY } = part
    const toGeometry = bindPose.clone().invert()
    if (!isQuantised(mesh.geometry.attributes.position)) return toGeometry
    return unpackingOf(this.#rests.get(mesh)!.matrix.clone().multiply(bindPose)).multiply(toGeometry)
  }
}

const ofMeshes = /* @__PURE__ */ new WeakMap<Object3D, Extent>()

/** What a layer spans in this draw: the object that it was applied to, or else the mesh. */
export function extentOf(draw: MeshDraw): Extent {
  const { mesh, layer } = draw
  const owner = ownerOf(mesh, layer)
  if (owner) return ((owner.extent as Extent | undefined) ??= new Extent(owner.object, false)).refresh(draw)
  if (!ofMeshes.has(mesh)) ofMeshes.set(mesh, new Extent(mesh, true))
  return ofMeshes.get(mesh)!.refresh(draw)
}
