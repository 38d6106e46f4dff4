import { createLayer } from '../../react/create-layer.js'
import { createMaterial } from '../../react/create-material.js'
import type { MaterialProps, TunedMaterial } from '../../react/types.js'
import { BreatheLayer as Layer } from './layer.js'
import type { BreatheOptions, breatheParameters } from './parameters.js'

/** A `meshStandardMaterial` whose magnified map has crisp, living edges in place of blur. After Greg Lobanov. */
export const BreatheMaterial = /* @__PURE__ */ createMaterial(Layer)
export type BreatheMaterial = TunedMaterial<typeof breatheParameters>
export type BreatheMaterialProps = MaterialProps<typeof breatheParameters>

/** Gives its parent's magnified map crisp, living edges in place of blur. After Greg Lobanov. */
export const BreatheLayer = /* @__PURE__ */ createLayer(Layer)
export type BreatheLayer = Layer
export type BreatheLayerProps = BreatheOptions
