// What both of React's layer entries have, as it is.
import type { Values } from '../../core/parameters.js'
import { createProvider, type ProviderProps } from '../../react/create-provider.js'
import { wind } from '../../techniques/sway/wind.js'

export { defineMaterial } from '../../react/create-material.js'
export type { LayerComponent, MaskComponent, MaterialComponent } from '../../react/types.js'
export * from '../../react/use-audio-levels.js'
export type { LookProps } from '../../react/create-look.js'
export * from './layers.js'
export type * from './props.js'

/** Gives every sway under it one wind and one clock. A sway's own prop wins. */
export const Wind = /* @__PURE__ */ createProvider<typeof wind.parameters>(wind)
export type Wind = Values<typeof wind.parameters>
export type WindProps = ProviderProps<typeof wind.parameters>
