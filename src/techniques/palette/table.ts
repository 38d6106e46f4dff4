// For each colour, the two entries of a palette whose dither comes closest to it. shaders/palette.glsl reads this.
import { DataTexture, SRGBColorSpace, type Color, type Texture } from 'three'
import { param, warnOnce, type ColorInput, type Frame, type Parameter } from '../../authoring.js'
import { readTexels, sizeOf } from '../lib/texels.js'

const MOST_COLORS = 256
/** A row has this many lightnesses, and there is a row for each pair of Oklab's a and b, from -REACH to REACH. */
const [LEVELS, REACH, MOST_CHROMA] = [64, 16, 0.32]
const SIDE = 2 * REACH + 1
/** How many of the nearest darker entries, and of the lighter, are tried in pairs. */
const TRIED = 4
/** How much the contrast within a dither counts against it, beside its error in hue. */
const NOISE = 0.6

type Palette = Color[] | Texture

/** A list of colours, or a picture of them. */
export function paletteOrStrip(colors: string[]): Parameter<readonly ColorInput[] | Texture, Palette> {
  const list = param.palette(colors, MOST_COLORS)
  return {
    ...list,
    accepts: `${list.accepts}, or a Texture of them`,
    parse: (input, current) =>
      (input as Texture).isTexture ? (input as Texture) : list.parse(input, current as Color[]),
  }
}

/** A colour's lightness, as the cube root of its luminance, and its a and b in Oklab. */
function entryOf(hex: number): { hex: number; lightness: number; a: number; b: number } {
  const linear = (byte: number): number => (byte < 11 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4)
  const [red, green, blue] = [hex >> 16, (hex >> 8) & 255, hex & 255].map(linear)
  const root = (r: number, g: number, b: number): number => Math.cbrt(r * red + g * green + b * blue)
  const [l, m, s] = [root(0.4122, 0.5363, 0.0515), root(0.2119, 0.6807, 0.1074), root(0.0883, 0.2817, 0.63)]
  const [a, b] = [1.978 * l - 2.4286 * m + 0.4506 * s, 0.0259 * l + 0.7828 * m - 0.8087 * s]
  return { hex, lightness: root(0.2126, 0.7152, 0.0722), a, b }
}

/** Steps are finer near grey, where most colours are. */
const chromaAt = (step: number): number => (MOST_CHROMA * (step - REACH) * Math.abs(step - REACH)) / REACH ** 2

function fill(table: DataView, colors: number[]): void {
  const entries = colors.map(entryOf).sort((one, other) => one.lightness - other.lightness)
  const distances = new Float32Array(entries.length)
  /** The indexes of the TRIED nearest entries from `start` to before `end`, the nearest first. */
  function nearest(start: number, end: number): number[] {
    const found: number[] = []
    for (let index = start; index < end; index++) {
      let at = found.length
      for (; at && distances[index] < distances[found[at - 1]]; at--) if (at < TRIED) found[at] = found[at - 1]
      if (at < TRIED) found[at] = index
    }
    return found
  }

  for (let level = 0; level < LEVELS; level++) {
    const lightness = (level + 0.5) / LEVELS
    const split = entries.filter((entry) => entry.lightness < lightness).length
    for (let row = 0; row < SIDE * SIDE; row++) {
      const [a, b] = [chromaAt(Math.floor(row / SIDE)), chromaAt(row % SIDE)]
      for (let index = 0; index < entries.length; index++) {
        const entry = entries[index]
        distances[index] = (entry.lightness - lightness) ** 2 + (entry.a - a) ** 2 + (entry.b - b) ** 2
      }
      const [darker, lighter] = [nearest(0, split), nearest(split, entries.length)]
      let [dark, light, least] = [darker[0] ?? lighter[0], lighter[0] ?? darker[0], Infinity]
      for (const low of darker)
        for (const high of lighter) {
          const [from, to] = [entries[low], entries[high]]
          const share = (lightness - from.lightness) / (to.lightness - from.lightness)
          const miss = (from.a + share * (to.a - from.a) - a) ** 2 + (from.b + share * (to.b - from.b) - b) ** 2
          const cost = miss + NOISE * ((1 - share) * distances[low] + share * distances[high] - miss)
          if (cost < least) [dark, light, least] = [low, high, cost]
        }
      table.setUint32(8 * (row * LEVELS + level), entries[dark].hex * 256 + 255)
      table.setUint32(8 * (row * LEVELS + level) + 4, entries[light].hex * 256 + 255)
    }
  }
}

/** The distinct colours of a picture, whose bytes are taken as sRGB. Nothing, if they can't be read. */
function colorsIn(strip: Texture): number[] {
  const [width, height] = sizeOf(strip)
  const colors = new Set<number>()
  try {
    const texels = readTexels(strip, [0, 0, width, height], Math.min(Math.max(width, height), 2 * MOST_COLORS))
    const byte = (at: number): number => Math.round(255 * Math.min(texels[at], 1))
    for (let at = 0; at < texels.length; at += 4)
      if (texels[at + 3] > 0.5) colors.add((byte(at) << 16) | (byte(at + 1) << 8) | byte(at + 2))
  } catch {
    // The caller warns of a palette with no colours.
  }
  return [...colors]
}

interface Table {
  texture: DataTexture
  /** Identifies the palette that the table was last asked to hold. */
  key?: string
  /** False until there has been a good palette. A strip may still be loading. */
  isFilled: boolean
}

const tables = /* @__PURE__ */ new WeakMap<object, Table>()

/** An effect's table, which is filled again when its palette has changed. */
export function tableOf(props: { palette: Palette | undefined }, { lifetime }: Frame): Table {
  if (!tables.has(props)) {
    const texture = new DataTexture(new Uint8Array(8 * LEVELS * SIDE * SIDE), 2 * LEVELS, SIDE * SIDE)
    Object.assign(texture, { colorSpace: SRGBColorSpace, needsUpdate: true })
    lifetime.addEventListener('dispose', () => texture.dispose())
    tables.set(props, { texture, isFilled: false })
  }
  const [table, { palette }] = [tables.get(props)!, props]
  if (!palette || (!Array.isArray(palette) && !sizeOf(palette)[0])) return table
  const source = Array.isArray(palette) ? palette.map((color) => color.getHex()) : palette
  const key = Array.isArray(source) ? source.join() : `${source.uuid} ${source.version}`
  if (key === table.key) return table
  table.key = key
  const colors = Array.isArray(source) ? source : colorsIn(source)
  if (colors.length < 2 || colors.length > MOST_COLORS) {
    const message = `palette can't be a picture with ${colors.length} readable colours. It accepts 2 to ${MOST_COLORS}.`
    warnOnce(props, message, 'palette')
  } else {
    fill(new DataView(table.texture.image.data!.buffer), colors)
    table.isFilled = table.texture.needsUpdate = true
  }
  return table
}
