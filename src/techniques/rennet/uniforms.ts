import { Color, MathUtils } from 'three'
import { wrap } from '../../core/clock.js'
import type { Values } from '../../core/parameters.js'
import type { rennetParameters } from './parameters.js'

export type Rennet = Values<typeof rennetParameters>

/** sRGB 0.5, in linear light. */
export const midGrey = /* @__PURE__ */ new Color(0.214041, 0.214041, 0.214041)

export const isPulsing = (rennet: Rennet): boolean => rennet.pulse !== 0

const pulsedMinDist = ({ minDist, pulse, time }: Rennet): number =>
  MathUtils.clamp(minDist * (1 + pulse * Math.sin(2 * Math.PI * wrap(time!))), 0, 1e6)

/** The uniforms that follow from the radius of the colours that curdle. */
export const radiusUniforms = {
  minDist: ['float', pulsedMinDist],
  feather: ['float', (self: Rennet) => (MathUtils.clamp(self.softness, 0, 1) * pulsedMinDist(self)) / 2],
  gain: ['float', (self: Rennet) => (10 * self.scale) / (pulsedMinDist(self) || 1)],
} as const

export function colFlipAround({ colFlip, brightness }: Rennet, { r, g, b }: Color): number {
  return colFlip ?? (brightness === 'average' ? (r + g + b) / 3 : 0.2126 * r + 0.7152 * g + 0.0722 * b)
}

/** The line that curdles `color` in place and adds its emission to `glow`. */
export const curdle = (color: string, glow: string): string =>
  `$mask = rennet(${color}, ${glow}, $center, $minDist, $gain, $mixy, $top, $bottom, $colFlip, $feather, $glow,
    $clamp, $brightness, $saturation, $strength);`
