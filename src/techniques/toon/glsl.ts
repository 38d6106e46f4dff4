import toon from '../../../shaders/toon.glsl'
import { glslStages } from '../../webgl/define.js'
import { toonDefinition } from './definition.js'

/** Cuts each lamp's light and shadow into flat bands. */
export class ToonLayer extends glslStages(toonDefinition, {
  fragmentHead: toon,
  // The shade counts as indirect light, so that an `aoMap` darkens it. `mask` carries the shade from lamp to lamp.
  lamp: `
    float tone = toonTone(surface.facing * $scale + $bias, surface.shadow, surface.shadowIntensity, $edges, $softness);
    vec3 lamp = surface.lampColor * vec3(toonRounding(surface.falloff, $edges, $softness)), paint = surface.albedo * lamp;
    surface.indirectDiffuse = paint * $shadowColor;
    surface.directDiffuse = (paint - surface.indirectDiffuse) * (tone / $edges);
    if ($ramp.isSet) {
      vec3 lit = toonRamp($ramp, (0.5 + 0.5 * surface.facing) * surface.shadow, $rampTexels, $rampSoftness, $rampIsGrey);
      vec3 shade = min(toonRamp($ramp, 0.0, $rampTexels, 0.0, $rampIsGrey), lit);
      surface.indirectDiffuse = paint * shade;
      surface.directDiffuse = paint * (lit - shade);
    }
    float gloss = $specular < 0.0 ? pow2(1.0 - surface.roughness) : $specular;
    gloss *= min(tone, 1.0) * toonHighlight(surface.glint, $specularSize, $softness);
    surface.directSpecular = lamp * (gloss - gloss * surface.metalness) + paint * (2.0 * (gloss * surface.metalness));
    surface.mask *= 1.0 - tone / $edges * saturate(PI * max3(lamp));`,
  ambient: `
    float level = (luminance(surface.ambientColor) + 1e-6) / (luminance(surface.flatAmbientColor) + 1e-6);
    vec3 sky = toonSky(level, $shadowColor, $edges, $softness);
    bool hasLamps = surface.lampCount > 0.0;
    vec3 fill = surface.flatAmbientColor * (hasLamps ? vec3(1.0) : sky);
    surface.indirectDiffuse = surface.albedo * mix(fill, surface.ambientColor, $gradient * surface.unevenness);
    surface.mask = hasLamps ? 1.0 - surface.mask : 0.5 * luminance(sky);`,
}) {}
