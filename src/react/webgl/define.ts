import type { LayerClass } from '../../core/layer.js'
import type { Parameters } from '../../core/parameters.js'
import * as classes from '../../webgl/frame.js'
import { reachCustomShaders } from '../../webgl/custom.js'
import { createLayer as createAnyLayer, createMask } from '../create-layer.js'
import type { DefineLayer, DefineMask, LayerComponent } from '../types.js'

export { createMask }

export function createLayer<P extends Parameters, M>(Class: LayerClass<P, M>): LayerComponent<P, M> {
  reachCustomShaders()
  return createAnyLayer(Class)
}

export const defineLayer: DefineLayer = (source) => createLayer(classes.defineLayer(source)) as never
export const defineMask: DefineMask = (source) => createMask(classes.defineMask(source))
