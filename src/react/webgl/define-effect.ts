import * as classes from '../../webgl/define-effect.js'
import type { DefineEffect } from '../create-effect.js'
import { createEffect } from './create-effect.js'

export const defineEffect: DefineEffect = (source) => createEffect(classes.defineEffect(source)) as never
