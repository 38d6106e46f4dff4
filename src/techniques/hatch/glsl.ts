import hatch from '../../../shaders/hatch.glsl'
import { glslStages } from '../../webgl/define.js'
import { hatchDefinition } from './definition.js'

/** Draws shade and shadows as lines, cross-hatching, halftone dots or stipple. */
export class HatchLayer extends glslStages(hatchDefinition, {
  fragmentHead: hatch,
  // What the surface emits is set aside, and comes back as it was.
  light: `
    vec3 glow = min(surface.emission + surface.albedo * surface.unlit, surface.light);
    float lit = max(1.0 - surface.unlit, 1e-4);
    vec3 light = (surface.light - glow) / lit, sky = (surface.indirectDiffuse + surface.indirectSpecular) * $isLit;
    float share = hatchShare(light * $exposure, sky * $exposure, mix(vec3(1.0), surface.albedo, $isLit), $own);

    vec3 place = surface.place * $cells;
    float spacing = 1.0 / ($cells * abs(dFdy(surface.screen.y)) + 1e-6);
    // The screen is flat, so its dots have no stretch to undo.
    vec3 world = $space == 4 ? place : surface.worldPosition;
    #if $pattern == 3
    float cover = hatchStipple(hatchSheet(place, world, 0.4 * spacing, 2.2, $angle), $tile, share);
    #elif $pattern == 2
    float cover = hatchHalftone(hatchSheet(place, world, spacing, 4.0, $angle), share);
    #else
    float cover = hatchStrokes(place, spacing, share, $angle, $sketch, $pattern == 1);
    #endif

    vec3 ground = mix(hatchBetween(light, share), $paper * pow(max(surface.albedo, 1e-4), vec3($wash)), $onPaper);
    surface.light = glow + mix(ground, $ink, cover) * lit;
    surface.mask = share;`,
}) {}
