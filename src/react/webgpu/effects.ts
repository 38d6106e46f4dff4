// Binds the components of effects to WebGPURenderer, whose composer is the kit's own.
import * as classes from '../../webgpu/define-effect.js'
import { effectFactory, type DefineEffect } from '../create-effect.js'
import { createLookEffects } from '../create-look-effects.js'
import { ComposerContext } from './composer.js'

export const createEffect = /* @__PURE__ */ effectFactory(ComposerContext, true, ({ scenePass: input }) => ({ input }))

export const defineEffect: DefineEffect = (source) => createEffect(classes.defineEffect(source)) as never

/** Draws a look's effects. It goes inside an `<EffectComposer>`. */
export const LookEffects: ReturnType<typeof createLookEffects> = /* @__PURE__ */ createLookEffects(defineEffect)
