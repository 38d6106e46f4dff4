import { createLayer } from '../../react/create-layer.js'
import { createMaterial } from '../../react/create-material.js'
import type { MaterialProps, TunedMaterial } from '../../react/types.js'
import { SwayLayer as Layer } from './layer.js'
import type { SwayOptions, swayParameters } from './parameters.js'
import { WindContext } from './wind.js'

/** A `meshStandardMaterial` that moves in the wind, with its shadow. After Godotneers. */
export const SwayMaterial = /* @__PURE__ */ createMaterial(Layer, WindContext)
export type SwayMaterial = TunedMaterial<typeof swayParameters>
export type SwayMaterialProps = MaterialProps<typeof swayParameters>

/** Moves its parent in the wind, with its shadow. After Godotneers. */
export const SwayLayer = /* @__PURE__ */ createLayer(Layer, WindContext)
export type SwayLayer = Layer
export type SwayLayerProps = SwayOptions
