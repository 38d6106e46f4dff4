// All that a definition may import. The entries export these, and eslint.config.js keeps the kit's own to them.
export * as param from './core/param.js'
export { describeLayer, describeMask } from './core/describe.js'
export { describeEffect } from './core/effect-definition.js'
export { warnOnce } from './core/parameter-state.js'
export { boundsIn } from './scene/space.js'

export type { Edges, LayerDefinition, Line, LineStyle, MaskDefinition, Panel, Uniforms } from './core/definition.js'
export type { Draw, MeshDraw } from './core/draw.js'
export type { EffectDefinition, Frame, Texels } from './core/effect-definition.js'
export type { ColorInput, Inputs, Parameter, Values, VectorInput } from './core/parameters.js'
export type { Bounds, Space } from './scene/space.js'
