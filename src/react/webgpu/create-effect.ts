import { effectFactory } from '../create-effect.js'
import { ComposerContext } from './composer.js'

export const createEffect = /* @__PURE__ */ effectFactory(ComposerContext, true, ({ scenePass }) => ({
  input: scenePass,
}))
