// Binds the components of effects to WebGLRenderer, whose composer is that of @react-three/postprocessing.
import { EffectComposer, EffectComposerContext, type EffectComposerProps } from '@react-three/postprocessing'
import type { Context, ReactNode } from 'react'
import * as classes from '../../webgl/define-effect.js'
import { fitComposer } from '../../webgl/effect.js'
import { effectFactory, type Composer, type DefineEffect } from '../create-effect.js'
import { createLookEffects } from '../create-look-effects.js'
import { useComposerInView } from '../use-view.js'

const context = EffectComposerContext as unknown as Context<Composer>

export const createEffect = /* @__PURE__ */ effectFactory(context, false, ({ camera }) => ({ camera }))

export const defineEffect: DefineEffect = (source) => createEffect(classes.defineEffect(source)) as never

/** Draws a look's effects. It goes inside an `<EffectComposer>`. */
export const LookEffects: ReturnType<typeof createLookEffects> = /* @__PURE__ */ createLookEffects(defineEffect)

/** Takes the place of `EffectComposer` inside one of drei's Views. */
export function ViewEffects(props: Omit<EffectComposerProps, 'ref' | 'enabled'>): ReactNode {
  return <EffectComposer {...props} ref={useComposerInView(fitComposer)} enabled={false} />
}
