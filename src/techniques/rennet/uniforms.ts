import { Color } from 'three'
import { wrap } from '../../core/clock.js'
import type { Values } from '../../core/parameters.js'
import type { rennetParameters } from './parameters.js'

export type Rennet = Values<typeof rennetParameters>

/** sRGB 0.5, in linear light. */
export const midGrey = /* @__PURE__ */ new Color(0.214041, 0.214041, 0.214041)

export const isPulsing = (rennet: Rennet): boolean => rennet.pulse !== 0

export const pulsedMinDist = ({ minDist, pulse, time }: Rennet): number =>
  minDist * (1 + pulse * Math.sin(2 * Math.PI * wrap(time!)))

export function colFlipAround({ colFlip, brightness }: Rennet, { r, g, b }: Color): number {
  return colFlip ?? (brightness === 'average' ? (r + g + b) / 3 : 0.2126 * r + 0.7152 * g + 0.0722 * b)
}

/** The line that curdles `color` in place and adds its emission to `glow`. */
export const curdle = (color: string, glow: string): string =>
  `$mask = rennet(${color}, ${glow}, $center, $minDist, $scale, $mixy, $top, $bottom, $colFlip, $softness, $glow,
    $clamp, $brightness, $saturation, $strength);`
