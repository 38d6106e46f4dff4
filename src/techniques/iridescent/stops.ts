// The loop of colours, as the shader reads it.
import { Color, MathUtils } from 'three'

export const MOST_COLORS = 16

const stops = /* @__PURE__ */ new Float32Array(3 * MOST_COLORS)
const stop = /* @__PURE__ */ new Color()

/** In sRGB, where they are eased into each other. */
export function stopsOf({ colors }: { colors: Color[] }): Float32Array {
  for (let index = 0; index < colors.length; index++) stop.copyLinearToSRGB(colors[index]).toArray(stops, 3 * index)
  for (let index = 0; index < stops.length; index++) stops[index] = MathUtils.clamp(stops[index], 0, 16)
  return stops
}

const liveStop = `
  float from = min(floor(along), $count - 1.0);
  vec3 stop = mix($stops[int(from)], $stops[int(from + 1.0 < $count ? from + 1.0 : 0.0)], along - from);`

/** Indexing a constant array copies it for each pixel. This sum of slopes ends, at compile time, at the palette's length. */
function bakedStop(): string {
  let lines = 'vec3 stop = $stops[0];'
  for (let at = 0; at < MOST_COLORS; at++) {
    const next = `($count > ${at + 1}.0 ? $stops[${(at + 1) % MOST_COLORS}] : $stops[0])`
    lines += `if ($count > ${at}.0) stop += (${next} - $stops[${at}]) * saturate(along - ${at}.0);`
  }
  return lines
}

/** The lines that set `stop`, the colour at `along` stops into the loop. */
export const stopAlong = (isBaked: boolean): string => (isBaked ? bakedStop() : liveStop)
