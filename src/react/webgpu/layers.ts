import { createLayer } from '../create-layer.js'
import { createMaterial } from '../create-material.js'
import type * as rennet from '../../techniques/rennet/components.js'
import { RennetLayer as Rennet } from '../../techniques/rennet/nodes.js'
import type * as dissolve from '../../techniques/dissolve/components.js'
import { DissolveLayer as Dissolve } from '../../techniques/dissolve/nodes.js'
import type * as breathe from '../../techniques/breathe/components.js'
import { BreatheLayer as Breathe } from '../../techniques/breathe/nodes.js'
import type * as iridescent from '../../techniques/iridescent/components.js'
import { IridescentLayer as Iridescent } from '../../techniques/iridescent/nodes.js'
import type * as sway from '../../techniques/sway/components.js'
import { SwayLayer as Sway } from '../../techniques/sway/nodes.js'
import { WindContext } from '../../techniques/sway/wind.js'
import type * as recolor from '../../techniques/recolor/components.js'
import { RecolorLayer as Recolor } from '../../techniques/recolor/nodes.js'
import type * as colorNoise from '../../techniques/color-noise/components.js'
import { ColorNoiseLayer as ColorNoise } from '../../techniques/color-noise/nodes.js'

/** A `meshStandardMaterial` on which colours near a chosen one curdle apart into two others. After Zoë Sparks. */
export const RennetMaterial = /* @__PURE__ */ createMaterial(Rennet)
export type RennetMaterial = rennet.RennetMaterial
/** Curdles the colours of its parent: a built-in material, or every mesh under an object. After Zoë Sparks. */
export const RennetLayer = /* @__PURE__ */ createLayer(Rennet)
export type RennetLayer = Rennet

/** A `meshStandardMaterial` that is eaten away along a wriggling edge, shadow and all. After Greg Lobanov. */
export const DissolveMaterial = /* @__PURE__ */ createMaterial(Dissolve)
export type DissolveMaterial = dissolve.DissolveMaterial
/** Eats its parent away along a wriggling edge, shadow and all. After Greg Lobanov. */
export const DissolveLayer = /* @__PURE__ */ createLayer(Dissolve)
export type DissolveLayer = Dissolve

/** A `meshStandardMaterial` whose magnified map has crisp, living edges in place of blur. After Greg Lobanov. */
export const BreatheMaterial = /* @__PURE__ */ createMaterial(Breathe)
export type BreatheMaterial = breathe.BreatheMaterial
/** Gives its parent's magnified map crisp, living edges in place of blur. After Greg Lobanov. */
export const BreatheLayer = /* @__PURE__ */ createLayer(Breathe)
export type BreatheLayer = Breathe

/** A `meshStandardMaterial` in scales whose colours shift with the angle to the eye. After Phish Chiang. */
export const IridescentMaterial = /* @__PURE__ */ createMaterial(Iridescent)
export type IridescentMaterial = iridescent.IridescentMaterial
/** Covers its parent in scales whose colours shift with the angle to the eye. After Phish Chiang. */
export const IridescentLayer = /* @__PURE__ */ createLayer(Iridescent)
export type IridescentLayer = Iridescent

/** A `meshStandardMaterial` that moves in the wind, with its shadow. After Godotneers. */
export const SwayMaterial = /* @__PURE__ */ createMaterial(Sway, WindContext)
export type SwayMaterial = sway.SwayMaterial
/** Moves its parent in the wind, with its shadow. After Godotneers. */
export const SwayLayer = /* @__PURE__ */ createLayer(Sway, WindContext)
export type SwayLayer = Sway

/** A `meshStandardMaterial` that swaps a key colour, with its shading, for another. After Godotneers. */
export const RecolorMaterial = /* @__PURE__ */ createMaterial(Recolor)
export type RecolorMaterial = recolor.RecolorMaterial
/** Swaps a key colour of its parent, with its shading, for another. After Godotneers. */
export const RecolorLayer = /* @__PURE__ */ createLayer(Recolor)
export type RecolorLayer = Recolor

/** A `meshStandardMaterial` with mottled hue and value. */
export const ColorNoiseMaterial = /* @__PURE__ */ createMaterial(ColorNoise)
export type ColorNoiseMaterial = colorNoise.ColorNoiseMaterial
/** Mottles its parent's hue and value. */
export const ColorNoiseLayer = /* @__PURE__ */ createLayer(ColorNoise)
export type ColorNoiseLayer = ColorNoise
