import { Look as LookClass } from '../../looks/webgpu.js'
import * as classes from '../../webgpu/frame.js'
import { createLayer, createMask } from '../create-layer.js'
import { createLook, type LookProps } from '../create-look.js'
import type { Component, DefineLayer, DefineMask } from '../types.js'

export { createLayer, createMask }

export const defineLayer: DefineLayer = (source) => createLayer(classes.defineLayer(source)) as never
export const defineMask: DefineMask = (source) => createMask(classes.defineMask(source))

/** A whole art style for its parent. A later look, or one further down the tree, takes over by its strength and masks. */
export const Look: Component<LookProps, Look> = /* @__PURE__ */ createLook(LookClass)
export type Look = LookClass
