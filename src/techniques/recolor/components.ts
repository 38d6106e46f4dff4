import { createLayer } from '../../react/create-layer.js'
import { createMaterial } from '../../react/create-material.js'
import type { MaterialProps, TunedMaterial } from '../../react/types.js'
import { RecolorLayer as Layer } from './layer.js'
import type { RecolorOptions, recolorParameters } from './parameters.js'

/** A `meshStandardMaterial` that swaps a key colour, with its shading, for another. After Godotneers. */
export const RecolorMaterial = /* @__PURE__ */ createMaterial(Layer)
export type RecolorMaterial = TunedMaterial<typeof recolorParameters>
export type RecolorMaterialProps = MaterialProps<typeof recolorParameters>

/** Swaps a key colour of its parent, with its shading, for another. After Godotneers. */
export const RecolorLayer = /* @__PURE__ */ createLayer(Layer)
export type RecolorLayer = Layer
export type RecolorLayerProps = RecolorOptions
