import type { Camera } from 'three'
import { defineEffect } from '../webgl/define-effect.js'
import type { TechniqueEffect } from '../webgl/effect.js'
import type { LookDocument, LookSupplies } from './document.js'
import { effectReader } from './effects.js'

const read = /* @__PURE__ */ effectReader(defineEffect)

/** A look's effects, in order. Give each an `EffectPass`. */
export const lookEffects = (
  look: LookDocument | string,
  { camera, ...supplies }: LookSupplies & { camera?: Camera } = {},
): TechniqueEffect[] => read(look, supplies).map(([Class, props]) => new Class({ ...props, camera }))
