'use client'

import { createMask } from '../react/create-layer.js'
import { createMaterial } from '../react/create-material.js'
import { createLayer } from '../react/define.js'
import type { ShorthandOf } from '../react/types.js'
import * as classes from './vanilla.js'

export * from './common/react.js'
export { defineLayer, defineMask } from '../react/define.js'

/** A `meshStandardMaterial` on which colours near a chosen one curdle apart into two others. After Zoë Sparks. */
export const RennetMaterial = /* @__PURE__ */ createMaterial(classes.RennetLayer)
export type RennetMaterial = ShorthandOf<typeof classes.RennetLayer>
/** Curdles the colours of its parent: a built-in material, or every mesh under an object. After Zoë Sparks. */
export const RennetLayer = /* @__PURE__ */ createLayer(classes.RennetLayer)
export type RennetLayer = classes.RennetLayer

/** A `meshStandardMaterial` that is eaten away along a wriggling edge, shadow and all. After Greg Lobanov. */
export const DissolveMaterial = /* @__PURE__ */ createMaterial(classes.DissolveLayer)
export type DissolveMaterial = ShorthandOf<typeof classes.DissolveLayer>
/** Eats its parent away along a wriggling edge, shadow and all. After Greg Lobanov. */
export const DissolveLayer = /* @__PURE__ */ createLayer(classes.DissolveLayer)
export type DissolveLayer = classes.DissolveLayer

/** A `meshStandardMaterial` whose magnified map has crisp, living edges in place of blur. After Greg Lobanov. */
export const BreatheMaterial = /* @__PURE__ */ createMaterial(classes.BreatheLayer)
export type BreatheMaterial = ShorthandOf<typeof classes.BreatheLayer>
/** Gives its parent's magnified map crisp, living edges in place of blur. After Greg Lobanov. */
export const BreatheLayer = /* @__PURE__ */ createLayer(classes.BreatheLayer)
export type BreatheLayer = classes.BreatheLayer

/** A `meshStandardMaterial` in scales whose colours shift with the angle to the eye. After Phish Chiang. */
export const IridescentMaterial = /* @__PURE__ */ createMaterial(classes.IridescentLayer)
export type IridescentMaterial = ShorthandOf<typeof classes.IridescentLayer>
/** Covers its parent in scales whose colours shift with the angle to the eye. After Phish Chiang. */
export const IridescentLayer = /* @__PURE__ */ createLayer(classes.IridescentLayer)
export type IridescentLayer = classes.IridescentLayer

/** A `meshStandardMaterial` that moves in the wind, with its shadow. After Godotneers. */
export const SwayMaterial = /* @__PURE__ */ createMaterial(classes.SwayLayer)
export type SwayMaterial = ShorthandOf<typeof classes.SwayLayer>
/** Moves its parent in the wind, with its shadow. After Godotneers. */
export const SwayLayer = /* @__PURE__ */ createLayer(classes.SwayLayer)
export type SwayLayer = classes.SwayLayer

/** A `meshStandardMaterial` that swaps a key colour, with its shading, for another. After Godotneers. */
export const RecolorMaterial = /* @__PURE__ */ createMaterial(classes.RecolorLayer)
export type RecolorMaterial = ShorthandOf<typeof classes.RecolorLayer>
/** Swaps a key colour of its parent, with its shading, for another. After Godotneers. */
export const RecolorLayer = /* @__PURE__ */ createLayer(classes.RecolorLayer)
export type RecolorLayer = classes.RecolorLayer

/** A `meshStandardMaterial` with mottled hue and value. */
export const ColorNoiseMaterial = /* @__PURE__ */ createMaterial(classes.ColorNoiseLayer)
export type ColorNoiseMaterial = ShorthandOf<typeof classes.ColorNoiseLayer>
/** Mottles its parent's hue and value. */
export const ColorNoiseLayer = /* @__PURE__ */ createLayer(classes.ColorNoiseLayer)
export type ColorNoiseLayer = classes.ColorNoiseLayer

/** Draws its parent's shade and shadows as lines, cross-hatching, halftone dots or stipple. */
export const HatchLayer = /* @__PURE__ */ createLayer(classes.HatchLayer)
export type HatchLayer = classes.HatchLayer

/** Lays one colour over its parent, lit or glowing. */
export const TintLayer = /* @__PURE__ */ createLayer(classes.TintLayer)
export type TintLayer = classes.TintLayer
/** A line of even width round a mesh: an inverted hull, which is one more draw. */
export const OutlineLayer = /* @__PURE__ */ createLayer(classes.OutlineLayer)
export type OutlineLayer = classes.OutlineLayer

/** Cuts the light and shadow of each lamp on its parent into flat bands. */
export const ToonLayer = /* @__PURE__ */ createLayer(classes.ToonLayer)
export type ToonLayer = classes.ToonLayer

/** Lights its parent along the outline, all round or on the lit side. */
export const RimLayer = /* @__PURE__ */ createLayer(classes.RimLayer)
export type RimLayer = classes.RimLayer

/** 1 where a map is bright, on the map's own set of UVs and with its own transform. */
export const TextureMask = /* @__PURE__ */ createMask(classes.TextureMask)
export type TextureMask = classes.TextureMask

/** 1 within a radius of a point, an object or a ref. */
export const SphereMask = /* @__PURE__ */ createMask(classes.SphereMask)
export type SphereMask = classes.SphereMask

/** 1 on the side of a plane that `direction` points to. */
export const PlaneMask = /* @__PURE__ */ createMask(classes.PlaneMask)
export type PlaneMask = classes.PlaneMask

/** 1 where the surface faces a direction, or the eye. */
export const FacingMask = /* @__PURE__ */ createMask(classes.FacingMask)
export type FacingMask = classes.FacingMask

/** 1 where the albedo is a shade of a colour. */
export const ColorMask = /* @__PURE__ */ createMask(classes.ColorMask)
export type ColorMask = classes.ColorMask

/** 1 where a Dissolve with these props has removed the pixel. */
export const DissolveMask = /* @__PURE__ */ createMask(classes.DissolveMask)
export type DissolveMask = classes.DissolveMask

/** 1 where a vertex or instance attribute is 1. */
export const AttributeMask = /* @__PURE__ */ createMask(classes.AttributeMask)
export type AttributeMask = classes.AttributeMask
