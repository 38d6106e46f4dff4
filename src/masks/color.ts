import edge from '../../shaders/lib/edge.glsl'
import shader from '../../shaders/color-mask.glsl'
import { describeMask, param } from '../authoring.js'

/** 1 where the albedo is a shade of a colour. */
export const colorMask = describeMask({
  name: 'Color',
  parameters: {
    /** The colour to find, with all its lighter and darker shades. */
    color: param.color('#00ff00'),
    /** How far the hue and saturation may stray. At 1, red takes in yellow. */
    tolerance: param.number(0.25, 0, 1),
    /** The width of its edge, as a share of the tolerance. */
    softness: param.number(0.25, 0, 2),
  },
  glsl: {
    fragmentHead: [edge, shader],
    mask: 'surface.mask = colorMask(surface.albedo, $color, $tolerance, $softness);',
  },
})
