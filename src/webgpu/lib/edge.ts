import { smoothstep } from 'three/tsl'
import type { Float } from '../types.js'
import { pixelWidth } from './math.js'

/** 0 where `inside` is negative and 1 where it is positive, eased over `width`, or over one pixel if that is more. */
export const maskEdge = (inside: Float, width: Float): Float =>
  smoothstep(-0.5, 0.5, inside.div(pixelWidth(inside).max(width).max(1e-12)))
