import { createLookEffects } from '../create-look-effects.js'
import { defineEffect } from './define-effect.js'

/** Draws a look's effects. It goes inside an `<EffectComposer>`. */
export const LookEffects: ReturnType<typeof createLookEffects> = /* @__PURE__ */ createLookEffects(defineEffect)
