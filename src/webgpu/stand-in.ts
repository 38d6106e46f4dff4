import { NoBlending, type Material, type Mesh } from 'three'
import type { NodeMaterial, Renderer } from 'three/webgpu'
import { passOf } from '../core/draw.js'
import type { Binding, Disposal } from '../scene/binding.js'
import { blendsOpaque, cutsOpaque as isCutOpaque, opaqueCut, seeThrough } from '../scene/soft-edges.js'
import { layeredSetup } from './compose-nodes.js'
import { followerOf } from './follower.js'
import { keepingPipelines, STAND_IN } from './internals.js'
import type { StandIn } from './part.js'
import { shadowNodes } from './shadows.js'
import { samplingOf } from './uniforms.js'

/** The calls of `compileAsync` that are under way. */
export const compiling = /* @__PURE__ */ new Set<Promise<unknown>>()

/** How many freed items are kept. A pipeline is one, and so is each of its two shaders. */
const MOST_KEPT = 96

/** For each renderer, the pipelines and shaders of removed layers, oldest first. Layers that return link nothing. */
const kept = /* @__PURE__ */ new WeakMap<Renderer, Map<object, () => void>>()

/** Frees what a renderer holds for a material of the kit's making. */
export function release(material: Material, renderer: Renderer, { isFinal }: Disposal): void {
  const dispose = (): void => material.dispatchEvent({ type: 'dispose' })
  if (compiling.size) return void Promise.allSettled(compiling).then(() => release(material, renderer, { isFinal }))
  if (isFinal) return dispose()
  const items = kept.get(renderer) ?? new Map()
  kept.set(renderer, items)
  for (const [item, free] of keepingPipelines(renderer, dispose)) {
    items.delete(item)
    items.set(item, free)
  }
  for (const [item, free] of items) {
    if (items.size <= MOST_KEPT) return
    items.delete(item)
    free()
  }
}

/** With this many meshes side by side on one material, a program of their own is worth building. */
const CROWD = 64

function isInCrowd({ parent, material }: Mesh): boolean {
  const siblings = parent?.children.slice(0, 4 * CROWD) ?? []
  return siblings.filter((each) => (each as Mesh).material === material).length >= CROWD
}

interface Tracked extends StandIn {
  /** `samplingOf` the layers' textures, whose change needs a new shader, and the pass in which it was last checked. */
  sampling: number
  sampledIn: number
}

let crowds = 0

const INTO_BUFFER: Partial<Material> = {
  blending: NoBlending,
  transparent: false,
  alphaToCoverage: false,
  stencilWrite: false,
  colorWrite: true,
  depthTest: true,
  depthWrite: true,
}

function create(binding: Binding, mesh: Mesh, cutsOpaque: boolean): Tracked {
  const original = binding.draw.material
  const isCrowd = isInCrowd(mesh)
  const key = [binding.plan.key, cutsOpaque, isCrowd && ++crowds]
  const material = followerOf(original, () => [key, standIn.sampling])
  const draw = { ...binding.draw }
  const standIn: Tracked = { binding, material, draw, cutsOpaque, isCrowd, sampling: 0, sampledIn: -1 }

  // three copies a classic material's enumerable properties to a node material, and these with them.
  Object.assign(material, { [STAND_IN]: standIn, setup: layeredSetup(original, standIn) })
  if (cutsOpaque) Object.assign(material, blendsOpaque(draw) ? seeThrough : opaqueCut)
  if (binding.plan.writesBuffer) Object.assign(material, INTO_BUFFER)
  Object.defineProperties(material, shadowNodes(original as NodeMaterial, binding.plan))
  return standIn
}

/** Meshes that share a material and its layers share a stand-in. */
export function standInFor(binding: Binding, renderer: Renderer, mesh: Mesh): StandIn {
  // With one sample a pixel is there or gone, which needs no blending. A float target may not allow any.
  const { plan, draw } = binding
  const cutsOpaque = plan.cutsPixels && isCutOpaque(draw) && (renderer.currentSamples > 1 || blendsOpaque(draw))
  const standIns = (binding.state ??= new Map()) as Map<boolean, Tracked>
  let standIn = standIns.get(cutsOpaque)
  if (!standIn) {
    const { material } = (standIn = create(binding, mesh, cutsOpaque))
    standIns.set(cutsOpaque, standIn)
    binding.addEventListener('dispose', (event) => release(material, renderer, event))
  }

  const pass = passOf(renderer, renderer.info.calls)
  if (pass !== standIn.sampledIn) {
    const sampling = binding.plan.instances.reduce((sum, each) => (7 * sum + samplingOf(each)) % 2 ** 40, 0)
    if (sampling !== standIn.sampling) standIn.material.needsUpdate = true
    Object.assign(standIn, { sampling, sampledIn: pass })
  }
  return standIn
}
