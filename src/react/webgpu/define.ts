import * as classes from '../../webgpu/frame.js'
import { createLayer, createMask } from '../create-layer.js'
import type { DefineLayer, DefineMask } from '../types.js'

export { createLayer, createMask }

export const defineLayer: DefineLayer = (source) => createLayer(classes.defineLayer(source)) as never
export const defineMask: DefineMask = (source) => createMask(classes.defineMask(source))
