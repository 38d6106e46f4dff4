import { createLayer } from '../../react/create-layer.js'
import { createMaterial } from '../../react/create-material.js'
import type { MaterialProps, TunedMaterial } from '../../react/types.js'
import { ColorNoiseLayer as Layer } from './layer.js'
import type { ColorNoiseOptions, colorNoiseParameters } from './parameters.js'

/** A `meshStandardMaterial` with mottled hue and value. */
export const ColorNoiseMaterial = /* @__PURE__ */ createMaterial(Layer)
export type ColorNoiseMaterial = TunedMaterial<typeof colorNoiseParameters>
export type ColorNoiseMaterialProps = MaterialProps<typeof colorNoiseParameters>

/** Mottles its parent's hue and value. */
export const ColorNoiseLayer = /* @__PURE__ */ createLayer(Layer)
export type ColorNoiseLayer = Layer
export type ColorNoiseLayerProps = ColorNoiseOptions
