import edge from '../../shaders/lib/edge.glsl'
import even from '../../shaders/lib/even.glsl'
import shader from '../../shaders/noise-mask.glsl'
import { describeMask, param } from '../authoring.js'

/** 1 in random patches, on a share of the surface. */
export const noiseMask = describeMask({
  name: 'Noise',
  parameters: {
    /** The share of the surface that is 1. */
    cover: param.number(0.5, 0, 1),
    /** About how wide a patch is, in the units of `space`. */
    size: param.number(1, 0.05, 10),
    /** What the patches stick to. The unit of `'model'` is the model's height, and that of `'screen'` the frame's. */
    space: param.mode('world', 'object', 'model', 'uv', 'screen'),
    /** How far the patches fade out. 0 is crisp. */
    softness: param.number(0.1, 0, 1),
    /** Another number gives other patches. */
    seed: param.number(0, 0, 100),
  },
  uniforms: {
    scale: ['float', ({ size }) => 1 / Math.max(size, 1e-4)],
    seed: ['float', ({ seed }) => (seed * 17.31) % 512],
  },
  glsl: {
    fragmentHead: [edge, even, shader],
    mask: 'surface.mask = coverOf(noiseMask(surface.place * $scale + $seed), $cover, $softness);',
  },
})
