import { layerClassOf, maskClassOf } from '../webgl/define.js'
import { reachFrame } from '../webgl/frame.js'
import { applyLookOf, lookClassOf, type ApplyLook, type Look as AnyLook, type LookClass } from './look.js'

/** A whole art style, which `applyLayers` and `setLayers` take as they do a layer. */
export const Look: LookClass = /* @__PURE__ */ lookClassOf({
  layerClassOf: (definition) => layerClassOf(definition, reachFrame()),
  maskClassOf: (definition) => maskClassOf(definition, reachFrame()),
})
export type Look = AnyLook

/** Gives all that is under an object a whole art style. Returns the undo, which also has the look's props. */
export const applyLook: ApplyLook = /* @__PURE__ */ applyLookOf(Look)
