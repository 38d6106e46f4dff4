import { EffectComposerContext } from '@react-three/postprocessing'
import type { Context } from 'react'
import { effectFactory, type Composer } from '../create-effect.js'

export const createEffect = /* @__PURE__ */ effectFactory(
  EffectComposerContext as unknown as Context<Composer>,
  false,
  ({ camera }) => ({ camera }),
)
