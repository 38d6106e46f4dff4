import {
  CustomBlending,
  NoBlending,
  NormalBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ZeroFactor,
  type Material,
} from 'three'
import type { Draw } from './layer.js'

/**
 * Lets an opaque material antialias a cut: MSAA turns alpha into coverage. The colour is written as without
 * blending; alpha is blended, or else the page would show through the canvas along every edge.
 */
const solidCut = {
  alphaToCoverage: true,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: ZeroFactor,
  blendSrcAlpha: OneFactor,
  blendDstAlpha: OneMinusSrcAlphaFactor,
} satisfies Partial<Material>

type Key = keyof typeof solidCut

const ownKeys = (material: Material): Key[] =>
  (Object.keys(solidCut) as Key[]).filter((key) => Object.hasOwn(material, key))

/** For each material that is set up for a solid cut, the own properties that this replaced. */
const replaced = /* @__PURE__ */ new WeakMap<Material, Partial<Material>>()

/** A property as the user last set it: beneath the solid cut of this material, or of one that it is derived from. */
function userValue(material: Material, key: Key): unknown {
  const beneath = replaced.get(material)
  if (beneath ? material[key] !== solidCut[key] : Object.hasOwn(material, key)) return material[key]
  return beneath && key in beneath ? beneath[key] : userValue(Object.getPrototypeOf(material), key)
}

export const userBlending = (material: Material): Partial<Material> =>
  Object.fromEntries(Object.keys(solidCut).map((key) => [key, userValue(material, key as Key)]))

export const isPlainOpaque = (material: Material): boolean =>
  !material.transparent && userValue(material, 'blending') === NormalBlending && !userValue(material, 'alphaToCoverage')

export function startSolidCut(material: Material): void {
  replaced.set(material, Object.fromEntries(ownKeys(material).map((key) => [key, material[key]])))
  Object.assign(material, solidCut)
}

/** What the user has set meanwhile stays. */
export function endSolidCut(material: Material): void {
  const beneath = replaced.get(material)!
  for (const key of ownKeys(material)) {
    if (material[key] !== solidCut[key]) continue
    if (key in beneath) material[key] = beneath[key] as never
    else delete material[key]
  }
  replaced.delete(material)
}

/** Whether partial coverage can be drawn. If not, a pixel is either there or gone. */
export const hasSoftEdges = ({ material, multisampled }: Draw): boolean =>
  material.transparent || !material.alphaToCoverage ? material.blending !== NoBlending : multisampled
