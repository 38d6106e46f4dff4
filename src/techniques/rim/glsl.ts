import rim from '../../../shaders/rim.glsl'
import { glslStages } from '../../webgl/define.js'
import { rimDefinition } from './definition.js'

/** Lights a surface along its outline, all round or on the lit side. */
export class RimLayer extends glslStages(rimDefinition, {
  fragmentHead: rim,
  // `mask` carries the shade from lamp to lamp. It ends as how lit the place is, which without lamps is 1.
  lamp: 'surface.mask *= 1.0 - rimLit(surface.facing, surface.lampColor, surface.shadow);',
  ambient: 'surface.mask = 1.0 - surface.mask * min(surface.lampCount, 1.0);',
  light: `
    float width = $width * mix(1.0, surface.mask, $lightSide);
    surface.mask = rimBand(dot(surface.worldNormal, surface.toEye), width, $softness);
    surface.light += $color * (1.0 + $glow) * surface.mask;`,
}) {}
