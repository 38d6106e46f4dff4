import edge from '../../../shaders/lib/edge.glsl'
import colorMask from '../../../shaders/color-mask.glsl'
import { glslMask } from '../../webgl/define.js'
import { colorMaskDefinition } from './definition.js'

/** 1 where the albedo is a shade of a colour. */
export class ColorMask extends glslMask(colorMaskDefinition, () => ({
  heads: [edge, colorMask],
  mask: 'surface.mask = colorMask(surface.albedo, $color, $tolerance, $softness);',
})) {}
