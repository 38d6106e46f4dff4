import { createLayer } from '../../react/create-layer.js'
import { createMaterial } from '../../react/create-material.js'
import type { MaterialProps, TunedMaterial } from '../../react/types.js'
import { RennetLayer as Layer } from './layer.js'
import type { RennetOptions, rennetParameters } from './parameters.js'

/** A `meshStandardMaterial` on which colours near a chosen one curdle apart into two others. After Zoë Sparks. */
export const RennetMaterial = /* @__PURE__ */ createMaterial(Layer)
export type RennetMaterial = TunedMaterial<typeof rennetParameters>
export type RennetMaterialProps = MaterialProps<typeof rennetParameters>

/** Curdles the colours of its parent: a built-in material, or every mesh under an object. After Zoë Sparks. */
export const RennetLayer = /* @__PURE__ */ createLayer(Layer)
export type RennetLayer = Layer
export type RennetLayerProps = RennetOptions
