import toon from '../../../shaders/toon.glsl'
import { glslStages } from '../../webgl/define.js'
import { toonDefinition } from './definition.js'

/** Cuts each lamp's light and shadow into flat bands. */
export class ToonLayer extends glslStages(toonDefinition, {
  fragmentHead: toon,
  // The shade counts as indirect light, so that an `aoMap` darkens it. `mask` carries the shade from lamp to lamp.
  lamp: `
    float facing = dot(surface.worldNormal, surface.toLamp);
    float tone = toonTone((facing - $threshold) * $stretch, surface.shadow, surface.shadowIntensity, $edges, $softness);
    vec3 lamp = surface.lampColor * toonRounding(surface.falloff, $edges, $softness), paint = surface.albedo * lamp;
    vec3 shade = $shadowColor, lit = mix(shade, vec3(1.0), tone);
    if ($ramp.isSet) {
      shade = toonRamp($ramp, 0.0, $rampTexels, 0.0, $rampIsGrey);
      lit = toonRamp($ramp, (0.5 + 0.5 * facing) * surface.shadow, $rampTexels, $rampSoftness, $rampIsGrey);
    }
    shade = min(shade, lit);
    surface.indirectDiffuse = paint * shade;
    surface.directDiffuse = paint * (lit - shade);
    float gloss = $specular < 0.0 ? pow2(1.0 - surface.roughness) : $specular;
    gloss *= saturate(tone * $edges) * toonHighlight(surface.worldNormal, surface.toLamp, surface.toEye, $specularSize, $softness);
    surface.directSpecular = gloss * mix(lamp, 2.0 * paint, surface.metalness);
    surface.mask *= 1.0 - tone * saturate(PI * max3(lamp));`,
  ambient: `
    float level = (luminance(surface.ambientColor) + 1e-6) / (luminance(surface.flatAmbientColor) + 1e-6);
    vec3 sky = toonSky(level, $shadowColor, $edges, $softness);
    bool hasLamps = surface.lampCount > 0.0;
    vec3 fill = surface.flatAmbientColor * (hasLamps ? vec3(1.0) : sky);
    surface.indirectDiffuse = surface.albedo * mix(fill, surface.ambientColor, $gradient);
    surface.mask = hasLamps ? 1.0 - surface.mask : 0.5 * luminance(sky);`,
}) {}
