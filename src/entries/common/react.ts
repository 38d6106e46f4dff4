// What both of React's layer entries have, as it is.
import type { Inputs, Values } from '../../core/parameters.js'
import type * as masks from '../../masks/index.js'
import { createProvider, type ProviderProps } from '../../react/create-provider.js'
import type { LayerProps, MaterialProps } from '../../react/types.js'
import type * as techniques from '../../techniques/index.js'
import { windDefinition } from '../../techniques/sway/definition.js'

export * from './layers.js'
export { defineMaterial } from '../../react/define-material.js'
export type { LayerComponent, MaskComponent, MaterialComponent } from '../../react/types.js'
export * from '../../react/use-audio-levels.js'

/** Gives every sway under it one wind and one clock. A sway's own prop wins. */
export const Wind = /* @__PURE__ */ createProvider<typeof windDefinition.parameters>(windDefinition)
export type Wind = Values<typeof windDefinition.parameters>
export type WindProps = ProviderProps<typeof windDefinition.parameters>

export type RennetMaterialProps = MaterialProps<typeof techniques.rennetDefinition.parameters>
export type RennetLayerProps = LayerProps<typeof techniques.rennetDefinition.parameters>
export type DissolveMaterialProps = MaterialProps<typeof techniques.dissolveDefinition.parameters>
export type DissolveLayerProps = LayerProps<typeof techniques.dissolveDefinition.parameters>
export type BreatheMaterialProps = MaterialProps<typeof techniques.breatheDefinition.parameters>
export type BreatheLayerProps = LayerProps<typeof techniques.breatheDefinition.parameters>
export type IridescentMaterialProps = MaterialProps<typeof techniques.iridescentDefinition.parameters>
export type IridescentLayerProps = LayerProps<typeof techniques.iridescentDefinition.parameters>
export type SwayMaterialProps = MaterialProps<typeof techniques.swayDefinition.parameters>
export type SwayLayerProps = LayerProps<typeof techniques.swayDefinition.parameters>
export type RecolorMaterialProps = MaterialProps<typeof techniques.recolorDefinition.parameters>
export type RecolorLayerProps = LayerProps<typeof techniques.recolorDefinition.parameters>
export type ColorNoiseMaterialProps = MaterialProps<typeof techniques.colorNoiseDefinition.parameters>
export type ColorNoiseLayerProps = LayerProps<typeof techniques.colorNoiseDefinition.parameters>
export type HatchLayerProps = LayerProps<typeof techniques.hatchDefinition.parameters>
export type TintLayerProps = LayerProps<typeof techniques.tintDefinition.parameters>
export type ToonLayerProps = LayerProps<typeof techniques.toonDefinition.parameters>
export type RimLayerProps = LayerProps<typeof techniques.rimDefinition.parameters>
export type OutlineLayerProps = LayerProps<typeof techniques.outlineDefinition.parameters>

export type TextureMaskProps = Inputs<typeof masks.textureMaskDefinition.parameters>
export type SphereMaskProps = Inputs<typeof masks.sphereMaskDefinition.parameters>
export type PlaneMaskProps = Inputs<typeof masks.planeMaskDefinition.parameters>
export type FacingMaskProps = Inputs<typeof masks.facingMaskDefinition.parameters>
export type ColorMaskProps = Inputs<typeof masks.colorMaskDefinition.parameters>
export type DissolveMaskProps = Inputs<typeof masks.dissolveMaskDefinition.parameters>
export type AttributeMaskProps = Inputs<typeof masks.attributeMaskDefinition.parameters>
