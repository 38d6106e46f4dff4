// A hull is a second draw of a mesh, with its own material and the stages that give it its shape. Nothing of it is in the
// scene graph.
import { BackSide, DoubleSide, FrontSide, type Material, type Mesh, type Side } from 'three'
import { TECHNIQUE, type Layer } from '../core/layer.js'
import { STATE } from '../core/parameter-state.js'
import type { Plan } from '../core/plan.js'
import type { Stages } from '../core/stages.js'
import { updateTable } from './hull-table.js'
import { isCustom } from './kinds.js'
import type { Binding } from './binding.js'

/**
 * - `solid`: the mesh hides all of the hull but the line, so the hull's back faces are drawn whole.
 * - `trimmed`: it doesn't, so each pixel checks that it is on the line.
 * - `sheets`: the same, with the front faces too, which are all that a flat part has when it faces the eye.
 */
export type HullKind = 'solid' | 'trimmed' | 'sheets'

/** The code of a layer's hull. `isMoved` tells whether other layers move the vertices. */
export type HullShader = (layer: never, kind: HullKind, isMoved: boolean) => Stages[]

/** The hull that is being drawn. `side` is that of the mesh's material, and the rest is in pixels. */
export const drawnHull = { side: FrontSide as Side, width: 1, height: 1 }

export const sideOf = (kind: HullKind): Side => (kind === 'sheets' ? DoubleSide : BackSide)

export const takesHull = (material: Material): boolean => !isCustom(material) && !('isSpriteMaterial' in material)

let halfDrawn: number | undefined

/** Which hull follows this draw of a mesh, if any does. */
export function kindOf({ plan, draw }: Binding, mesh: Mesh, isClipped: boolean): HullKind | undefined {
  const material = draw.material as Material & { wireframe?: boolean; transmission?: number }
  const { side, transparent } = material
  // three draws the two sides of what it can see through in turn, the back first.
  const isSecondHalf = halfDrawn === mesh.id
  halfDrawn = side === BackSide && (transparent || material.transmission) ? mesh.id : undefined
  if (halfDrawn !== undefined || !mesh.isMesh || !takesHull(material) || material.wireframe || !material.colorWrite)
    return
  if (plan.maskOnView >= 0 || !plan.layers.some(showsHull)) return
  const corners = updateTable(mesh)?.corners
  if (!corners) return
  drawnHull.side = isSecondHalf ? DoubleSide : side
  if (corners.hasSheets) return 'sheets'
  const hasHoles =
    plan.cutsPixels || isClipped || material.alphaTest > 0 || material.alphaHash || material.alphaToCoverage
  const isOpaque = !transparent && material.depthWrite && material.depthTest
  return isOpaque && !hasHoles && (side === DoubleSide || !corners.isOpen) ? 'solid' : 'trimmed'
}

export function showsHull(layer: Layer): boolean {
  const { strength, width } = layer[STATE].values as Record<string, number>
  return !!layer[TECHNIQUE].hull && strength > 0 && width > 0
}

const LIGHTING = { shadow: undefined, lamp: undefined, ambient: undefined, light: undefined }

function planOf(plan: Plan, index: number, kind: HullKind, shader: HullShader, shape: Plan['shape']): Plan {
  const layer = plan.layers[index]
  // A line that blends with the surface needs the colours beneath it. No line needs the light.
  const blends = layer[STATE].values.blend !== 'normal'
  const parts = plan.parts.map((own, at) => {
    if (at === index) return shader(layer as never, kind, plan.movesVertices)
    const colors = blends && at < index
    if (!own.some((part) => part.vertex || part.map || part.coverage || (colors && part.color))) return []
    const dropped = colors ? LIGHTING : { ...LIGHTING, normal: undefined, color: undefined }
    return own.map((part) => ({ ...part, ...dropped }))
  })
  return { ...plan, parts, shape, key: `${plan.key} ${kind}${index}`, hull: undefined }
}

const hulls = /* @__PURE__ */ new WeakMap<Binding, Partial<Record<HullKind, Binding>>[]>()

/** The binding that draws the hull of one of a binding's layers. It goes when that binding does. */
export function hullOf(
  binding: Binding,
  index: number,
  kind: HullKind,
  shader: HullShader,
  shape?: Plan['shape'],
): Binding {
  if (!hulls.has(binding)) hulls.set(binding, [])
  const kinds = (hulls.get(binding)![index] ??= {})
  return (kinds[kind] ??= binding.derive(planOf(binding.plan, index, kind, shader, shape)))
}
