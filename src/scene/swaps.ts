// Some passes assign their own material to a mesh, draw it off screen, and put the old one back. Nothing in the draw
// tells that from a lasting change, so this goes by the kind of material and by what happens next.
import type { Material, Mesh } from 'three'
import { isStock } from './kinds.js'
import { originalOf } from './stack.js'

type Materials = Mesh['material']

interface Memory {
  /** What the eye sees. */
  own: Materials
  /** The material that was last swapped in, and for how many frames in a row it was taken off again at once. */
  swapped?: Material
  returns: number
  isWatched?: boolean
}

/** A stock material may well be a mesh's new look, so it counts as a pass's only once it has come and gone this often. */
const PROOF = 2

const memories = /* @__PURE__ */ new WeakMap<Mesh, Memory>()

/** Starts to keep track of a mesh's own materials. Returns the undo. */
export function rememberMaterials(mesh: Mesh, own: Materials = mesh.material): () => void {
  memories.set(mesh, { own, returns: 0 })
  return () => memories.delete(mesh)
}

const isSame = (a: Materials, b: Materials): boolean => originalOf(a as Material) === originalOf(b as Material)

/** A pass puts the material back before any microtask can run. */
function watch(mesh: Mesh, memory: Memory, swapped: Material): void {
  const { own } = memory
  memory.isWatched = true
  queueMicrotask(() => {
    const isBack = isSame(mesh.material, own)
    memory.returns = isBack ? (swapped === memory.swapped ? memory.returns + 1 : 1) : 0
    Object.assign(memory, { own: mesh.material, swapped, isWatched: false })
  })
}

/** A mesh's own materials, if a pass has swapped in another for this draw. */
export function swappedOut(mesh: Mesh, renderer: { getRenderTarget(): unknown }): Materials | undefined {
  const memory = memories.get(mesh)
  if (!memory) return
  const { material } = mesh
  if (!Array.isArray(material) && !isSame(material, memory.own) && renderer.getRenderTarget()) {
    const swapped = originalOf(material)
    if (!memory.isWatched) watch(mesh, memory, swapped)
    if (!isStock(swapped) || (swapped === memory.swapped && memory.returns >= PROOF)) return memory.own
  }
  memory.own = material
}
