import { createLayer } from '../../react/create-layer.js'
import { createMaterial } from '../../react/create-material.js'
import type { MaterialProps, TunedMaterial } from '../../react/types.js'
import { DissolveLayer as Layer } from './layer.js'
import type { DissolveOptions, dissolveParameters } from './parameters.js'

/** A `meshStandardMaterial` that is eaten away along a wriggling edge, shadow and all. After Greg Lobanov. */
export const DissolveMaterial = /* @__PURE__ */ createMaterial(Layer)
export type DissolveMaterial = TunedMaterial<typeof dissolveParameters>
export type DissolveMaterialProps = MaterialProps<typeof dissolveParameters>

/** Eats its parent away along a wriggling edge, shadow and all. After Greg Lobanov. */
export const DissolveLayer = /* @__PURE__ */ createLayer(Layer)
export type DissolveLayer = Layer
export type DissolveLayerProps = DissolveOptions
