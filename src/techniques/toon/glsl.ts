import toon from '../../../shaders/toon.glsl'
import { glslStages } from '../../webgl/define.js'
import { toonDefinition } from './definition.js'

/** Cuts each lamp's light and shadow into flat bands. */
export class ToonLayer extends glslStages(toonDefinition, {
  fragmentHead: toon,
  lamp: `
    float edges = $steps - 1.0, facing = dot(surface.worldNormal, surface.toLamp);
    float tone = toonTone((facing - $threshold) / (1.0 - $threshold), surface.shadow, surface.shadowIntensity, edges, $softness);
    vec3 lamp = surface.lampColor * toonRounding(surface.falloff, edges, $softness), paint = surface.albedo * lamp;
    vec3 shade = $shadowColor, lit = mix(shade, vec3(1.0), tone);
    if ($ramp.isSet) {
      shade = toonRamp($ramp, 0.0, $rampTexels, 0.0);
      lit = toonRamp($ramp, (0.5 + 0.5 * facing) * surface.shadow, $rampTexels, $rampSoftness);
      shade = mix(shade, shade.rrr, $rampIsGrey);
      lit = mix(lit, lit.rrr, $rampIsGrey);
      shade = min(shade, lit);
    }
    surface.indirectDiffuse = paint * shade;
    surface.directDiffuse = paint * (lit - shade);
    float gloss = $specular < 0.0 ? pow2(1.0 - surface.roughness) : $specular;
    gloss *= saturate(tone * edges) * toonHighlight(surface.worldNormal, surface.toLamp, surface.toEye, $specularSize, $softness);
    surface.directSpecular = gloss * mix(lamp, 2.0 * paint, surface.metalness);
    surface.mask *= 1.0 - tone;`,
  ambient: `
    vec3 fill = surface.flatAmbientColor;
    surface.mask = 1.0 - surface.mask;
    if (surface.lampCount == 0.0) {
      float level = (luminance(surface.ambientColor) + 1e-6) / (luminance(fill) + 1e-6);
      level *= toonRounding(level, 2.0 * ($steps - 1.0), $softness);
      fill *= level;
      surface.mask = 0.5 * level;
    }
    surface.indirectDiffuse = surface.albedo * mix(fill, surface.ambientColor, $gradient);`,
}) {}
