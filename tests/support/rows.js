import * as kit from 'rennet'
import * as effects from 'rennet/effects'
import * as vanilla from 'rennet/vanilla'
import * as vanillaEffects from 'rennet/vanilla/effects'
import { Float32BufferAttribute } from 'three'
import { descriptions } from '../../src/leva/descriptions.js'
import { samplerTexture } from './art.js'
import { lace, stripes } from './own-layers.js'

// A technique joins the conformance suites with a row here.
//   look     props that change the test scene plainly; the picture must not depend on where a mesh stands
//   change   other numbers, colours and vectors, that give another picture
//   pierced  a pierced prop, and the whole prop that it amounts to on top of `look`
//   moving   props under which it is animated, if it can be
//   bare     props, and a material colour, under which it shows without a map; false if it needs one
//   shadows  whether `look` changes the outline, so that shadows must follow it
//   depth    whether an effect reads depth, and so needs the camera
//   even     whether its number is 1 all over
//   cuts     whether it can change the outline, though `look` doesn't
//   refuses  the types of material that it warns of
//   lit      whether its number depends on the lamps or on a curved surface
//   line     whether it draws round the mesh, with programs of its own
//   edges    whether it reads the buffer of edges

const layers = {
  Rennet: {
    look: { minDist: 0.15, top: [0, 0.2, 0.8] },
    change: { minDist: 0.08, top: [0.9, 0, 0.3], glow: 0.5 },
    pierced: [{ 'top-r': 1 }, { top: [1, 0.2, 0.8] }],
    moving: { pulse: 0.6 },
    bare: { color: '#909090' },
  },
  Dissolve: {
    look: { progress: 0.45, cells: 8, edgeWidth: 0.2, edgeColor: [0, 0.2, 0.8] },
    change: { progress: 0.7, cells: 6, edgeColor: [1, 0, 0], direction: [0, 1, 0] },
    pierced: [{ 'edgeColor-r': 1 }, { edgeColor: [1, 0.2, 0.8] }],
    moving: { speed: 1 },
    bare: { color: 'white' },
    shadows: true,
  },
  Breathe: {
    look: { amount: 0.8 },
    change: { amount: 0.2, threshold: 0.15 },
    moving: { speed: 1 },
    bare: false,
    cuts: true,
  },
  Iridescent: {
    look: { colors: ['red', 'lime', 'blue'], scaleSize: 1.5 },
    change: { colors: ['gold', 'navy', 'white', 'teal'], bands: 2, relief: 0.5 },
    pierced: [{ 'colors-0': 'white' }, { colors: ['white', 'lime', 'blue'] }],
    moving: { speed: 1 },
    bare: { color: 'white' },
  },
  Sway: {
    look: { amplitude: 0.5, direction: [1, 0, 0], gust: 1, wavelength: 0, flutter: 0 },
    change: { amplitude: 0.3, direction: [-1, 0, 0.3], stiffness: 3 },
    pierced: [{ 'direction-x': -1 }, { direction: [-1, 0, 0] }],
    moving: { speed: 1 },
    bare: { color: 'white' },
    shadows: true,
  },
  Recolor: {
    look: { to: [0, 0.2, 0.8] },
    change: { to: [1, 0.5, 0], tolerance: 0.4 },
    pierced: [{ 'to-r': 1 }, { to: [1, 0.2, 0.8] }],
    bare: { color: 'lime' },
  },
  ColorNoise: {
    look: { cells: 3, value: 0.5 },
    change: { cells: 5, hue: 1, seed: 3 },
    bare: { color: 'teal' },
  },
  Hatch: {
    look: { cells: 8, exposure: 0.3, ink: [0, 0.2, 0.8] },
    change: { cells: 5, exposure: 0.15, ink: [1, 0.5, 0], angle: 2, paper: 'white' },
    pierced: [{ 'ink-r': 1 }, { ink: [1, 0.2, 0.8] }],
    bare: { color: 'gray' },
    lit: true,
  },
  Watercolor: {
    look: { paper: [0, 0.2, 0.8] },
    change: { paper: [1, 0.5, 0], density: 0.3, turbulence: 1, dryness: 0.8 },
    pierced: [{ 'paper-r': 1 }, { paper: [1, 0.2, 0.8] }],
    bare: { color: 'gray' },
    lit: true,
  },
  Tint: {
    look: { color: [0, 0.2, 0.8] },
    change: { color: [1, 0.5, 0], glow: 0.5 },
    pierced: [{ 'color-r': 1 }, { color: [1, 0.2, 0.8] }],
    bare: { color: 'gray' },
    even: true,
  },
  Toon: {
    look: { threshold: 0.9, shadowColor: [0, 0.2, 0.8] },
    change: { threshold: 0.7, steps: 4, shadowColor: [1, 0.5, 0] },
    pierced: [{ 'shadowColor-r': 1 }, { shadowColor: [1, 0.2, 0.8] }],
    bare: { color: 'gray' },
    refuses: /Basic|Matcap|Sprite/,
    lit: true,
  },
  Rim: {
    look: { width: 1.4, softness: 1, color: [0, 0.2, 0.8] },
    change: { width: 1.6, color: [1, 0.5, 0], glow: 0.5 },
    pierced: [{ 'color-r': 1 }, { color: [1, 0.2, 0.8] }],
    bare: { color: 'gray' },
    refuses: /Sprite/,
    lit: true,
  },
  Outline: {
    look: { width: 0.06, color: [0, 0.2, 0.8] },
    change: { width: 0.1, color: [1, 0.5, 0] },
    pierced: [{ 'color-r': 1 }, { color: [1, 0.2, 0.8] }],
    bare: { color: 'gray' },
    even: true,
    refuses: /Sprite/,
    line: true,
  },
  Ink: {
    look: { width: 0.05, color: [0, 0.2, 0.8] },
    change: { width: 0.03, color: [1, 0.5, 0], wobble: 0.5 },
    pierced: [{ 'color-r': 1 }, { color: [1, 0.2, 0.8] }],
    moving: { wobble: 1, speed: 1 },
    bare: { color: 'gray' },
    refuses: /Sprite/,
    lit: true,
    edges: true,
  },
  Highlight: {
    look: { width: 0.06, color: [0, 0.2, 0.8] },
    change: { width: 0.1, color: [1, 0.5, 0], softness: 0.5 },
    pierced: [{ 'color-r': 1 }, { color: [1, 0.2, 0.8] }],
    bare: { color: 'gray' },
    even: true,
    line: true,
  },
}

// These depend on where a mesh stands, and have suites of their own for what the others share.
const outdoorLayers = {
  Water: {
    look: { shallow: [0, 0.2, 0.8], deep: [0, 0.2, 0.8], rippleSize: 0.3 },
    change: { shallow: [1, 0.5, 0], deep: [1, 0.5, 0], ripples: 0.8 },
    pierced: [{ 'deep-r': 1 }, { deep: [1, 0.2, 0.8] }],
    moving: { speed: 1, flow: 4 },
  },
  Fog: {
    look: { density: 0.2, color: [0, 0.2, 0.8] },
    change: { density: 0.4, color: [1, 0.5, 0] },
    pierced: [{ 'color-r': 1 }, { color: [1, 0.2, 0.8] }],
  },
  CloudShadow: {
    look: { cover: 0.5, size: 0.5 },
    change: { cover: 0.8, size: 0.3 },
    moving: { speed: 16 },
  },
}

const ownLayers = [
  {
    definition: stripes,
    look: { count: 3, ink: [0, 0.2, 0.8] },
    change: { count: 5, ink: [1, 0.5, 0] },
    pierced: [{ 'ink-r': 1 }, { ink: [1, 0.2, 0.8] }],
    moving: { speed: 1 },
    bare: { color: 'white' },
  },
  {
    definition: lace,
    look: { edge: [0, 0.2, 0.8] },
    change: { holes: 2, lean: [-0.2, 0, 0] },
    pierced: [{ 'edge-r': 1 }, { edge: [1, 0.2, 0.8] }],
    bare: { color: 'white' },
    shadows: true,
  },
]

const screenEffects = {
  Rennet: {
    look: { minDist: 0.2, top: [0, 0.2, 0.8], colFlip: 0.1 },
    change: { minDist: 0.1, top: [0.9, 0, 0.3] },
    pierced: [{ 'top-r': 1 }, { top: [1, 0.2, 0.8] }],
    moving: { pulse: 0.6 },
  },
  Dissolve: {
    look: { progress: 0.45, cells: 8, color: [0, 0.2, 0.8] },
    change: { progress: 0.6, cells: 6, color: [1, 0, 0] },
    pierced: [{ 'color-r': 1 }, { color: [1, 0.2, 0.8] }],
    moving: { speed: 1 },
  },
  Palette: {
    look: { palette: ['#102040', '#c04030', '#f0e0b0'] },
    change: { palette: ['#203010', '#3070c0', '#f0f0ff'], dither: 0.5 },
  },
  Paper: {
    look: { color: [1, 0.8, 0.5], grain: 1, grainSize: 0.05, wobble: 0, bleed: 0 },
    change: { color: [0.5, 0.8, 1], grain: 0.3 },
    pierced: [{ 'color-r': 0.2 }, { color: [0.2, 0.8, 0.5] }],
    depth: true,
  },
  PixelArt: {
    look: { palette: ['#102040', '#c04030', '#f0e0b0'], dither: 1 },
    change: { rows: 12, palette: ['#203010', '#3070c0', '#f0f0ff'] },
  },
  Pointillism: {
    look: { near: 0, depthMaskBase: 1, strokeSize: 24, colorJitter: 0 },
    change: { strokeSize: 32, angle: 1.2, colorJitter: 0.3 },
    depth: true,
  },
}

const rowOf = ([name, row]) => ({
  ...row,
  ...descriptions[`${name}Layer`],
  name,
  Class: vanilla[`${name}Layer`],
  Layer: kit[`${name}Layer`],
  Material: kit[`${name}Material`],
})

export const builtInRows = Object.entries(layers).map(rowOf)
export const outdoorRows = Object.entries(outdoorLayers).map(rowOf)

const ownRows = ownLayers.map((row) => {
  const Layer = kit.defineLayer(row.definition)
  const { name, parameters, presets = {} } = Layer.definition
  const Class = vanilla.defineLayer(Layer.definition)
  return { ...row, name, parameters, presets, Class, Layer, Material: kit.defineMaterial(Layer) }
})

export const layerRows = [...builtInRows, ...ownRows]

/** A layer of each kind, for what all layers get from the same code: colour, a cut, lighting, a line, and a user's own. */
export const rowOfEachKind = layerRows.filter(({ name }) => /^(Rennet|Dissolve|Toon|Outline|Lace)$/.test(name))

export const effectRows = Object.entries(screenEffects).map(([name, row]) => ({
  ...row,
  ...descriptions[`${name}Effect`],
  name,
  Class: vanillaEffects[`${name}Effect`],
  Effect: effects[`${name}Effect`],
}))

/** Gives a geometry the attribute `ramp`, which is its first UV. */
export function addRamp(geometry) {
  const { uv } = geometry.attributes
  const values = Array.from({ length: uv.count }, (_, index) => uv.getX(index))
  return geometry.setAttribute('ramp', new Float32BufferAttribute(values, 1))
}

// `look` covers a part of the sampler on a ball. `change` moves it by numbers alone, if it has any.
const masks = {
  Texture: { look: { map: samplerTexture(), channel: 'g' }, change: { softness: 0.1 } },
  Sphere: { look: { center: [0.4, 0.2, 0.6], radius: 0.8 }, change: { center: [-0.3, 0, 0.5], radius: 0.6 } },
  Plane: { look: { direction: [1, 1, 0] }, change: { origin: [0.3, 0, 0], direction: [-1, 0.2, 0], softness: 0.6 } },
  Facing: { look: { direction: [0.3, 1, 0.5] }, change: { direction: undefined, angle: 0.5 } },
  Color: { look: { color: 'gray' }, change: { color: 'lime', tolerance: 0.4 }, atVertices: false },
  Dissolve: { look: { progress: 0.5, cells: 4, time: 1.3, softness: 0.2 }, change: { progress: 0.8, cells: 6 } },
  Noise: { look: { size: 0.5, softness: 0.5 }, change: { cover: 0.8, seed: 2 } },
  Attribute: { look: { name: 'ramp' }, change: { softness: 0.05 } },
}

export const maskRows = Object.entries(masks).map(([name, row]) => ({
  atVertices: true,
  ...row,
  ...descriptions[`${name}Mask`],
  name,
  Class: vanilla[`${name}Mask`],
  Mask: kit[`${name}Mask`],
}))
