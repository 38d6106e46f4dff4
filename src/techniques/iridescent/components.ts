import { createLayer } from '../../react/create-layer.js'
import { createMaterial } from '../../react/create-material.js'
import type { MaterialProps, TunedMaterial } from '../../react/types.js'
import { IridescentLayer as Layer } from './layer.js'
import type { IridescentOptions, iridescentParameters } from './parameters.js'

/** A `meshStandardMaterial` in scales whose colours shift with the angle to the eye. After Phish Chiang. */
export const IridescentMaterial = /* @__PURE__ */ createMaterial(Layer)
export type IridescentMaterial = TunedMaterial<typeof iridescentParameters>
export type IridescentMaterialProps = MaterialProps<typeof iridescentParameters>

/** Covers its parent in scales whose colours shift with the angle to the eye. After Phish Chiang. */
export const IridescentLayer = /* @__PURE__ */ createLayer(Layer)
export type IridescentLayer = Layer
export type IridescentLayerProps = IridescentOptions
