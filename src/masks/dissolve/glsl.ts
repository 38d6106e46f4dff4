import dissolve from '../../../shaders/dissolve.glsl'
import ink from '../../../shaders/lib/ink.glsl'
import { cutAt, noiseIn } from '../../techniques/dissolve/front.js'
import { glslMask } from '../../webgl/define.js'
import { dissolveMaskDefinition } from './definition.js'

/** 1 where a Dissolve with these props has removed the pixel. */
export class DissolveMask extends glslMask(dissolveMaskDefinition, (self) => ({
  heads: [ink, dissolve],
  mask: `
    ${cutAt(self, 'surface.place', noiseIn(self.space))}
    surface.mask = 1.0 - inkCover($front.x, $cut, inkSlope2($cut) + $front.y + $softness * $softness);`,
})) {}
