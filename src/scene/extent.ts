import { Box3, Matrix4, Vector3, type Mesh, type Object3D, type SkinnedMesh } from 'three'
import type { MeshDraw } from '../core/draw.js'
import { bindPoseOf } from './bind-pose.js'
import { boundsOf, expandByMesh, hasInstances, isSkinned } from './bounds.js'
import { isDrawn, isSurface } from './kinds.js'
import { ownerOf } from './owners.js'
import { isQuantised, unpackingOf } from './quantised.js'
import { Rest } from './rest.js'

const IDENTITY = /* @__PURE__ */ new Matrix4()
const [matrix, fromWorld] = /* @__PURE__ */ Array.from({ length: 2 }, () => new Matrix4())

/** What is known of one node under the owner. */
interface Part {
  node: Object3D
  parent: Part | undefined
  children: Part[]
  rest: Rest
  /** The last scan that found the node. */
  scannedAt: number
  /** Unset for a node that draws nothing. */
  shape?: Shape
}

interface Shape {
  bounds: Box3
  skeleton: unknown
  bindPose: Matrix4 | undefined
  toOwner: Matrix4
  /** The bounds in the owner's space. */
  box: Box3
  unpacking?: Matrix4
}

function shapeOf(mesh: SkinnedMesh, before: Shape | undefined): Shape {
  const { geometry, skeleton } = mesh
  const known = before?.skeleton === skeleton ? before?.bindPose : undefined
  const bindPose = known ?? (isSkinned(mesh) ? bindPoseOf(mesh) : undefined)
  return { bounds: boundsOf(geometry).clone(), skeleton, bindPose, toOwner: IDENTITY, box: new Box3() }
}

const fits = ({ bounds, skeleton, bindPose }: Shape, mesh: SkinnedMesh): boolean =>
  bounds.equals(boundsOf(mesh.geometry)) && skeleton === mesh.skeleton && (!!bindPose || !skeleton || !isSkinned(mesh))

/**
 * The space and the bounds that the meshes under one layer share, or that one mesh has by itself. Once in each pass it
 * scans every node, and it measures only those that have changed.
 */
export class Extent {
  /** Goes up each time that a mesh has come, gone or changed. */
  version = 0
  readonly #owner: Object3D
  readonly #alone: boolean
  readonly #parts = new WeakMap<Object3D, Part>()
  readonly #root: Part
  /** From each bone that a skin has placed to the owner's space. */
  #bones = new WeakMap<Object3D, Matrix4>()
  readonly #unplaced = new Set<Part>()
  #ownPlace = IDENTITY
  #toLocal = IDENTITY
  #whole: { meshes: Mesh[]; box: Box3; height: number } | undefined
  readonly #worldBox = new Box3()
  #scans = 0
  #scannedIn = -1
  #worldBoxIn = -1

  constructor(owner: Object3D, alone: boolean) {
    this.#owner = owner
    this.#alone = alone
    this.#root = this.#add(owner, undefined)
  }

  /** The meshes that are measured. Lines and points are left out, unless they are all there is. */
  get meshes(): Mesh[] {
    return (this.#whole ??= this.#sum()).meshes
  }

  /** Around the geometries at rest. Each instance of a mesh counts as an owner by itself, in its own space. */
  get box(): Box3 {
    return (this.#whole ??= this.#sum()).box
  }

  /** The unit of model space: the height of `box`, or its width if it lies flat. */
  get height(): number {
    return (this.#whole ??= this.#sum()).height
  }

  /** Around the meshes as they now stand, with their poses and their instances. */
  get worldBox(): Box3 {
    const box = this.#worldBox
    if (this.#worldBoxIn === this.#scans) return box
    this.#worldBoxIn = this.#scans
    const toWorld = this.#owner.matrixWorld.determinant() ? this.#owner.matrixWorld : IDENTITY
    fromWorld.copy(toWorld).invert()
    box.makeEmpty()
    for (const mesh of this.meshes) expandByMesh(box, mesh, matrix.multiplyMatrices(fromWorld, mesh.matrixWorld))
    return box.applyMatrix4(toWorld)
  }

  /** From the owner's space to the world, as the owner now stands. */
  toWorld(target: Matrix4): Matrix4 {
    return target.multiplyMatrices(this.#owner.matrixWorld, this.#toLocal)
  }

  /** From a mesh's geometry to the owner's space, at rest. */
  toOwner(mesh: Mesh): Matrix4 {
    return this.#parts.get(mesh)?.shape?.toOwner ?? IDENTITY
  }

  /** From the integers in which a packed mesh's positions are stored to its node's units. */
  unpacking(mesh: Mesh): Matrix4 {
    const { shape, rest } = this.#parts.get(mesh)!
    return (shape!.unpacking ??= unpackingOf(rest.matrix))
  }

  refresh({ mesh, pass }: MeshDraw): this {
    if (this.#scannedIn === pass && this.#parts.get(mesh)?.scannedAt === this.#scans) return this
    this.#scannedIn = pass
    this.#scans++
    this.#scan(this.#root)
    if (this.#unplaced.size) this.#place()
    return this
  }

  #add(node: Object3D, parent: Part | undefined): Part {
    const part = { node, parent, children: [], rest: new Rest(node), scannedAt: this.#scans, shape: undefined }
    this.#parts.set(node, part)
    this.#bones.delete(node)
    return part
  }

  #scan(part: Part): void {
    const { node, shape } = part
    part.scannedAt = this.#scans
    if (part.rest.follow(node)) this.#unplace(part)
    if (shape ? !fits(shape, node as SkinnedMesh) : isDrawn(node)) {
      part.shape = shapeOf(node as SkinnedMesh, shape)
      if (part.parent) this.#unplaced.add(part)
      else this.#unplace(part)
    }
    if (this.#alone) return

    const { children } = node
    let isSame = children.length === part.children.length
    for (let at = 0; isSame && at < children.length; at++) isSame = part.children[at].node === children[at]
    if (!isSame) {
      part.children = children.map((child) => {
        const known = this.#parts.get(child)
        return known?.parent === part && known.scannedAt === this.#scans - 1 ? known : this.#add(child, part)
      })
      this.#change()
    }
    for (const child of part.children) this.#scan(child)
  }

  #change(): void {
    this.#whole = undefined
    this.version++
  }

  /** Marks a part and its descendants to have their `toOwner` worked out again. */
  #unplace(part: Part): void {
    if (part.parent) this.#bones.delete(part.node)
    else this.#bones = new WeakMap()
    if (part.shape) this.#unplaced.add(part)
    for (const child of part.children) this.#unplace(child)
  }

  /** Finds the `toOwner` of the parts that lack one. A bone rests in its bind pose, and what hangs on it rests there too. */
  #place(): void {
    this.#ownPlace = this.#findOwnPlace()
    this.#toLocal = this.#ownPlace.clone().invert()
    const boneCount = ({ node }: Part): number => (node as SkinnedMesh).skeleton.bones.length
    const skins = [...this.#unplaced].filter(({ shape }) => shape!.bindPose)
    // The fullest skeleton goes first, since it is the one that holds the rig's root.
    for (const part of skins.sort((a, b) => boneCount(b) - boneCount(a))) this.#placeSkin(part)
    for (const part of this.#unplaced) {
      const shape = part.shape!
      if (!shape.bindPose && !hasInstances(part.node)) shape.toOwner = this.#placeOf(part)
      shape.box.copy(shape.bounds).applyMatrix4(shape.toOwner)
      shape.unpacking = undefined
    }
    this.#unplaced.clear()
    this.#change()
  }

  #placeSkin(part: Part): void {
    const [{ skeleton, bindMatrix }, shape] = [part.node as SkinnedMesh, part.shape!]
    const toBone = (index: number): Matrix4 => skeleton.boneInverses[index].clone().multiply(bindMatrix)
    const placed = skeleton.bones.findIndex((bone) => this.#bones.has(bone))
    shape.toOwner =
      placed < 0
        ? this.#placeOf(part).clone().multiply(shape.bindPose!)
        : toBone(placed).premultiply(this.#bones.get(skeleton.bones[placed])!)
    skeleton.bones.forEach((bone, index) => {
      if (this.#bones.has(bone) || bone === this.#owner) return
      this.#bones.set(bone, toBone(index).invert().premultiply(shape.toOwner))
      for (const prop of this.#parts.get(bone)?.children ?? []) if (!('isBone' in prop.node)) this.#unplace(prop)
    })
  }

  /** The product of local matrices needs no inverse, which an owner scaled to 0 doesn't have. */
  #placeOf({ node, parent, rest }: Part): Matrix4 {
    return parent ? (this.#bones.get(node) ?? this.#placeOf(parent).clone().multiply(rest.matrix)) : this.#ownPlace
  }

  /** From the owner's own space to the one that layers use. For a mesh, that is the space in which it was modelled. */
  #findOwnPlace(): Matrix4 {
    const { node, shape, rest } = this.#root
    if (!shape || hasInstances(node)) return IDENTITY
    const { bindPose = IDENTITY } = shape
    const toGeometry = bindPose.clone().invert()
    if (!isQuantised((node as Mesh).geometry.attributes.position)) return toGeometry
    return unpackingOf(rest.matrix.clone().multiply(bindPose)).multiply(toGeometry)
  }

  #sum(): { meshes: Mesh[]; box: Box3; height: number } {
    const [surfaces, others, box] = [[] as Part[], [] as Part[], new Box3()]
    function collect(part: Part): void {
      if (part.shape) (isSurface(part.node) ? surfaces : others).push(part)
      part.children.forEach(collect)
    }
    collect(this.#root)
    const parts = surfaces.length ? surfaces : others
    for (const { shape } of parts) box.union(shape!.box)
    const { x, y, z } = box.getSize(new Vector3())
    const height = (y > 1e-4 * Math.max(x, z) ? y : Math.max(x, z)) || 1
    return { meshes: parts.map(({ node }) => node as Mesh), box, height }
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
