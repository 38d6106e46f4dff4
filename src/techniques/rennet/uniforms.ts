import { Color, MathUtils, Vector3 } from 'three'
import type { Values } from '../../authoring.js'
import type { parameters } from './parameters.js'

export type Rennet = Values<typeof parameters> & { time: number | undefined }

/** sRGB 0.5, in linear light. */
export const midGrey = /* @__PURE__ */ new Color(0.214041, 0.214041, 0.214041)

export const isPulsing = (rennet: Rennet): boolean => rennet.pulse !== 0

const reach = /* @__PURE__ */ new Vector3()

/** The pulsing `minDist`, its feather's width, and the push per unit of distance. As a vector they allocate nothing. */
export function reachOf(rennet: Rennet): Vector3 {
  const { minDist, pulse, softness, scale } = rennet
  // `time` is read only while there is a pulse, since a uniform that reads it can't be baked.
  const swell = pulse && pulse * Math.sin(2 * Math.PI * (rennet.time! % 1))
  const radius = MathUtils.clamp(minDist * (1 + swell), 0, 1e6)
  const feather = (MathUtils.clamp(softness, 0, 1) * radius) / 2
  return reach.set(radius, feather, (10 * scale) / (radius || 1)).clampScalar(-1e6, 1e6)
}

export function colFlipAround({ colFlip, brightness }: Rennet, { r, g, b }: Color): number {
  return colFlip ?? (brightness === 'average' ? (r + g + b) / 3 : 0.2126 * r + 0.7152 * g + 0.0722 * b)
}

/** The call that curdles `color` in place, adds its emission to `glow`, and gives the mask. */
export const curdle = (color: string, glow: string, share: string): string =>
  `rennet(${color}, ${glow}, $center, $reach.x, $reach.z, $mixy, $top, $bottom, $colFlip, $reach.y, $glow,
    $clamp, $brightness, $saturation, ${share})`
