// What all four layer entries have, as it is.
export { boundsIn, describeLayer, describeMask, param, warnOnce } from '../../authoring.js'
export type { Bounds, ColorInput, Draw, Edges, Inputs, LayerDefinition, Line, LineStyle, MaskDefinition, MeshDraw, Parameter, Space, Values, VectorInput } from '../../authoring.js'
// A user's declaration files need these to name the type of a layer that they export.
export type { AllMaskParameters, LayerParameters, NoParameters } from '../../core/describe.js'
export type { WithMethods } from '../../core/definition.js'
export type { Target } from '../../core/target.js'
export { randomPalette } from '../../techniques/iridescent/random-palette.js'
export { pickColor } from '../../techniques/rennet/pick-color.js'
export * from './presets.js'
export { parseLook, type LookDocument, type LookRef, type LookStep, type LookSupplies, type LookValue } from '../../looks/document.js'
export { looks } from '../../looks/ready.js'
