// Draws of shaders whose steps layers don't know: someone's own, those of lines and points, and those of passes.
import type { Material, Texture, WebGLRenderer } from 'three'
import { isBuiltIn } from '../scene/kinds.js'
import type { Binding } from '../scene/binding.js'
import { custom } from './compile.js'
import { patchCustom } from './custom-shader.js'
import { recordOf, type DrawArguments, type MaterialRecord } from './internals.js'
import { reportCustom } from './link-errors.js'
import type { ProgramVariant } from './part.js'

type Mapped = Material & { map?: Texture | null; alphaMap?: Texture | null }

/** Unset if the layers can go between the shader's chunks. Otherwise, what its code depends on besides the plan. */
function keyOf({ draw }: Binding, material: Mapped): string | undefined {
  const own: Mapped = draw.material
  if (own === material) return draw.isCustom ? 'own' : undefined
  // three hands its shadow materials the maps.
  const isDepth = 'isMeshDepthMaterial' in material || 'isMeshDistanceMaterial' in material
  if (isDepth && material.map == own.map && material.alphaMap == own.alphaMap) return
  return `${[isBuiltIn(own), own.map?.channel, own.alphaMap?.channel, own.vertexColors]}`
}

const checked = /* @__PURE__ */ new WeakMap<ProgramVariant, WebGLProgram>()
const reported = /* @__PURE__ */ new WeakSet<Material>()

/** Frees a variant with its material. three drops a shader's text only if the material's own record has `programs`. */
function freeWith(material: Material, variant: ProgramVariant, renderer: WebGLRenderer): void {
  const free = (): void => {
    material.removeEventListener('dispose', free)
    ;(variant.binding.state as Map<Material, ProgramVariant>).delete(material)
    variant.free?.({ target: variant })
    if (!('isShaderMaterial' in material) || !renderer.properties.has(material)) return
    recordOf(renderer, material).programs ??= new Map()
    variant.free?.({ target: material })
  }
  material.addEventListener('dispose', free)
  variant.binding.addEventListener('dispose', () => material.removeEventListener('dispose', free))
}

/** Whether the program that a pass has just used is a working one. If not, the pass goes without layers from now on. */
function hasDrawn(
  renderer: WebGLRenderer,
  variant: ProgramVariant,
  { currentProgram }: MaterialRecord,
  { 3: material, 4: mesh }: DrawArguments,
): boolean {
  const { program } = currentProgram!
  if (checked.get(variant) === program) return true
  if (!checked.has(variant)) freeWith(material, variant, renderer)
  checked.set(variant, program)
  const gl = renderer.getContext()
  // A lost context answers null.
  if (gl.getProgramParameter(program, gl.LINK_STATUS) !== false) return true

  variant.isRefused = true
  const name = `the ${material.type}${material.name && ` "${material.name}"`} of ${mesh.name ? `"${mesh.name}"` : `a ${mesh.type}`}`
  if (!reported.has(material)) reportCustom(variant.binding, program, name)
  reported.add(material)
  return false
}

/** Lets all layers reach custom shaders from now on. */
export const reachCustomShaders = (): unknown => Object.assign(custom, { keyOf, patch: patchCustom, hasDrawn })
