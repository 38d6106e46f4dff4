import type { LayerClass } from '../../core/layer.js'
import type { Parameters } from '../../core/parameters.js'
import { Look as LookClass } from '../../looks/webgl.js'
import * as classes from '../../webgl/frame.js'
import { reachCustomShaders } from '../../webgl/custom.js'
import { createLayer as createAnyLayer, createMask } from '../create-layer.js'
import { createLook, type LookProps } from '../create-look.js'
import type { Component, DefineLayer, DefineMask, LayerComponent } from '../types.js'

export { createMask }

export function createLayer<P extends Parameters, M>(Class: LayerClass<P, M>): LayerComponent<P, M> {
  reachCustomShaders()
  return createAnyLayer(Class)
}

export const defineLayer: DefineLayer = (source) => createLayer(classes.defineLayer(source)) as never
export const defineMask: DefineMask = (source) => createMask(classes.defineMask(source))

/** A whole art style for its parent. A later look, or one further down the tree, takes over by its strength and masks. */
export const Look: Component<LookProps, Look> = /* @__PURE__ */ createLook(LookClass)
export type Look = LookClass
