import { EffectComposerContext } from '@react-three/postprocessing'
import { effectFactory, type Composer } from './create-effect.js'
import type { Context } from 'react'

export const createWebGLEffect = /* @__PURE__ */ effectFactory(
  EffectComposerContext as unknown as Context<Composer>,
  false,
)
