// Draws of shaders whose steps layers don't know: someone's own, those of lines and points, and those of passes.
import type { Material, Texture, WebGLRenderer } from 'three'
import { isStock } from '../scene/kinds.js'
import type { Binding } from '../scene/stack.js'
import { foreign, type Pass } from './compile.js'
import { patchForeign } from './foreign-shader.js'
import { recordOf, type DrawArguments, type MaterialRecord } from './internals.js'
import { reportForeign } from './link-errors.js'
import { route } from './route.js'

type Mapped = Material & { map?: Texture | null; alphaMap?: Texture | null }

/** Unset if the layers can go between the shader's chunks. Otherwise, what its code depends on besides the plan. */
function keyOf({ draw }: Binding, material: Mapped): string | undefined {
  const own: Mapped = draw.material
  if (own === material) return isStock(own) ? undefined : 'own'
  // three hands its shadow materials the maps.
  const isDepth = 'isMeshDepthMaterial' in material || 'isMeshDistanceMaterial' in material
  if (isDepth && material.map == own.map && material.alphaMap == own.alphaMap) return
  return `${[isStock(own), own.map?.channel, own.alphaMap?.channel, own.vertexColors]}`
}

const checked = /* @__PURE__ */ new WeakMap<Pass, WebGLProgram>()
const reported = /* @__PURE__ */ new WeakSet<Material>()

/** three lets go of a shader's text only if the material itself has had programs. */
function freeWith(material: Material, pass: Pass, renderer: WebGLRenderer): void {
  const free = (): void => {
    material.removeEventListener('dispose', free)
    ;(pass.binding.state as Map<Material, Pass>).delete(material)
    pass.free?.({ target: pass })
    if (!('isShaderMaterial' in material) || !renderer.properties.has(material)) return
    recordOf(renderer, material).programs ??= new Map()
    pass.free?.({ target: material })
  }
  material.addEventListener('dispose', free)
  pass.binding.addEventListener('dispose', () => material.removeEventListener('dispose', free))
}

/** Whether the program that a pass has just used is a working one. If not, the pass goes without layers from now on. */
function hasDrawn(
  renderer: WebGLRenderer,
  pass: Pass,
  { currentProgram }: MaterialRecord,
  { 3: material, 4: mesh }: DrawArguments,
): boolean {
  const { program } = currentProgram!
  if (checked.get(pass) === program) return true
  if (!checked.has(pass)) freeWith(material, pass, renderer)
  checked.set(pass, program)
  const gl = renderer.getContext()
  // A lost context answers null.
  if (gl.getProgramParameter(program, gl.LINK_STATUS) !== false) return true

  pass.isRefused = true
  const name = `the ${material.type}${material.name && ` "${material.name}"`} of ${mesh.name ? `"${mesh.name}"` : `a ${mesh.type}`}`
  if (!reported.has(material)) reportForeign(pass.binding, program, name)
  reported.add(material)
  return false
}

const all = { keyOf, patch: patchForeign, hasDrawn, route }

export type Foreign = typeof all

/** Lets all layers reach foreign shaders from now on. */
export const reachForeign = (): unknown => Object.assign(foreign, all)
