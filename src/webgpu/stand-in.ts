import { Material, type Mesh, type Texture } from 'three'
import type { NodeBuilder, NodeMaterial } from 'three/webgpu'
import { descriptorOf } from '../scene/intercept.js'
import type { MeshDraw } from '../core/draw.js'
import { cutsOpaque as isCutOpaque, opaqueCut } from '../scene/soft-edges.js'
import { originalOf, type Binding } from '../scene/stack.js'
import type { View } from '../scene/view.js'
import { STAND_IN } from './internals.js'
import { shadowNodes } from './shadows.js'
import { samplingOf } from './uniforms.js'
import { composeNodes } from './compose-nodes.js'

type Fields = Record<string, unknown>

/** With this many meshes on one material, a program of their own is worth building: it uploads their props once. */
const CROWD = 64

/** The calls of `compileAsync` that are under way. Nothing that they may be working on is freed before they end. */
export const compiling = /* @__PURE__ */ new Set<Promise<unknown>>()

/** What of a value can select other code. Of a number, that is whether it is zero, or which of three's constants. */
function traitOf(value: unknown): unknown {
  const { isTexture, mapping, channel, minFilter, magFilter, wrapS, wrapT } = (value ?? {}) as Texture
  if (isTexture) return [mapping, channel, minFilter, magFilter, wrapS, wrapT]
  return typeof value === 'object' ? !!value : typeof value === 'number' ? Math.ceil(Math.abs(value)) : value
}

/** three keys a program on a material's own properties, and a stand-in has few. */
const traitsOf = (material: Material): unknown[] =>
  Object.entries(material)
    .filter(([name]) => !/^(uuid|name|version|opacity|visible|_listeners)$/.test(name))
    .map(([, value]) => traitOf(value))

const counts = /* @__PURE__ */ new WeakMap<object, Map<Material, number>>()

function isCrowd({ stack: { object }, draw }: Binding): boolean {
  if (!object) return false
  // The counts last for this frame, so that a level of many materials isn't searched once for each.
  if (!counts.has(object)) {
    const found = new Map<Material, number>()
    object.traverse((child) => {
      for (const each of [(child as Mesh).material].flat().map(originalOf)) found.set(each, (found.get(each) ?? 0) + 1)
    })
    counts.set(object, found)
    queueMicrotask(() => counts.delete(object))
  }
  return counts.get(object)!.get(draw.material)! >= CROWD
}

/** What the renderer draws for a user's material: it follows that in all but the layers' nodes and a view's numbers. */
export class StandIn {
  readonly original: Material
  readonly material: Material
  /** Undefined for a view that has outlived its layers. */
  readonly binding: Binding | undefined
  /** Whether it cuts pixels out of an opaque material. */
  readonly cutsOpaque: boolean
  /** Whether its programs serve these very layers alone. */
  readonly isCrowd: boolean
  readonly draw: MeshDraw
  numbers: Fields | undefined
  #sampling = 0
  #sampledIn = -1
  #ownVersions = 0

  constructor(original: Material, binding: Binding | undefined, cutsOpaque: boolean, viewKey: string | undefined) {
    this.original = original
    this.binding = binding
    this.cutsOpaque = cutsOpaque
    this.isCrowd = !!binding && viewKey === undefined && isCrowd(binding)
    const { id } = new Material() as Material & { id: number }
    const own = (value: unknown, enumerable = false): PropertyDescriptor => ({ value, enumerable, writable: true })
    const key = [binding?.plan.key, cutsOpaque, viewKey, this.isCrowd && id]

    const material = (this.material = Object.create(original, {
      id: { value: id },
      _listeners: own(undefined),
      customProgramCacheKey: own(() =>
        [original.customProgramCacheKey(), key, this.#sampling, traitsOf(original)].join('|'),
      ),
      // three writes these two itself. As plain properties they would stop following.
      version: {
        get: () => original.version + this.#ownVersions,
        set: (version: number) => (this.#ownVersions = version - original.version),
      },
      side: { enumerable: true, get: () => original.side, set: (side) => (original.side = side) },
    }))
    // A subclass's getter may read a private field.
    for (let kind = original; (kind = Object.getPrototypeOf(kind)) !== Material.prototype && kind;) {
      for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(kind)))
        if (get && !Object.hasOwn(material, name)) this.#follow(name)
    }
    // Layers read the user's blending, and not the cut's.
    const { alphaToCoverage, blending } = original
    this.draw = {
      ...binding?.draw,
      material: cutsOpaque
        ? Object.create(material, { alphaToCoverage: { value: alphaToCoverage }, blending: { value: blending } })
        : material,
    } as MeshDraw
    if (!binding) {
      // Its own methods may use private fields.
      if ('isNodeMaterial' in original)
        material.setup = (builder: NodeBuilder) => (original as NodeMaterial).setup(builder)
      return
    }

    const build = (node: NodeMaterial, builder: NodeBuilder): void =>
      composeNodes('isNodeMaterial' in original ? (original as NodeMaterial) : node, builder, this)
    // three copies a classic material's enumerable properties to a node material, and these with them.
    Object.assign(material, cutsOpaque && opaqueCut, {
      [STAND_IN]: this,
      setup(this: NodeMaterial, builder: NodeBuilder) {
        build(this, builder)
      },
    })
    Object.defineProperties(material, shadowNodes(original as NodeMaterial, binding.plan))
  }

  setNumbers(numbers: Fields | undefined): void {
    this.numbers = numbers
    for (const name in numbers) if (!Object.hasOwn(this.material, name)) this.#follow(name)
  }

  /** A layer's texture may have come to need other code. */
  checkSampling(pass: number): void {
    if (!this.binding || pass === this.#sampledIn) return
    this.#sampledIn = pass
    const sampling = this.binding.plan.instances.reduce((sum, each) => (7 * sum + samplingOf(each)) % 2 ** 40, 0)
    if (sampling !== this.#sampling) this.#ownVersions++
    this.#sampling = sampling
  }

  readonly dispose = (): void => {
    const free = (): void => this.material.dispatchEvent({ type: 'dispose' })
    if (compiling.size) void Promise.allSettled(compiling).then(free)
    else free()
  }

  #follow(name: string): void {
    Object.defineProperty(this.material, name, {
      enumerable: descriptorOf(this.original, name)?.enumerable || name === 'alphaTest',
      get: () => this.numbers?.[name] ?? (this.original as unknown as Fields)[name],
    })
  }
}

const withoutLayers = /* @__PURE__ */ new WeakMap<Material, Map<unknown, StandIn>>()

/** Meshes that share a material and its layers share a stand-in, unless their own numbers need another program. */
export function standInFor(binding: Binding | undefined, view: View | undefined, pass: number): StandIn {
  const original = binding?.draw.material ?? view!.original
  if (!binding && !withoutLayers.has(original)) withoutLayers.set(original, new Map())
  const standIns = (binding ? (binding.state ??= new Map()) : withoutLayers.get(original)) as Map<unknown, StandIn>
  const viewKey = view?.numbers && view.programKey
  const cutsOpaque = !!binding?.plan.cutsPixels && isCutOpaque(viewKey ? view!.material : original)
  const key = viewKey === undefined ? cutsOpaque : viewKey + cutsOpaque

  let standIn = standIns.get(key)
  if (!standIn) {
    standIns.set(key, (standIn = new StandIn(original, binding, cutsOpaque, viewKey)))
    ;(binding ?? (original as unknown as Binding)).addEventListener('dispose', standIn.dispose)
  }
  standIn.checkSampling(pass)
  return standIn
}
