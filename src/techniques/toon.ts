import { MathUtils, NearestFilter, RedFormat, Vector3 } from 'three'
import fill from '../../shaders/lib/fill.glsl'
import shader from '../../shaders/toon.glsl'
import { describeLayer, param } from '../authoring.js'
import { bounded } from './lib/bounded.js'
import { sizeOf } from './lib/texels.js'

type Bands = Record<'steps' | 'threshold', number>

const edgesOf = ({ steps }: Bands): number => MathUtils.clamp(Math.round(steps), 2, 64) - 1
const scaleOf = (bands: Bands): number => edgesOf(bands) / (1 - MathUtils.clamp(bands.threshold, -1, 0.99))
const hasBands = ({ ramp }: { ramp?: unknown }): boolean => !ramp
const shade = new Vector3()

/** Cuts each lamp's light and shadow into flat bands. */
export const toon = describeLayer({
  name: 'Toon',
  parameters: {
    /** How many tones each lamp gives, the darkest included. A whole number, from 2 to 64. */
    steps: param.number(3, 2, 8),
    /** How much of a band its edge takes. 0 is crisp and antialiased, and 1 leaves no bands. */
    softness: param.number(0, 0, 1),
    /** Where shade ends, as the cosine of the angle to the lamp. More widens the shade, and less than 0 wraps light round. */
    threshold: param.number(0.15, -0.5, 0.9),
    /** The darkest tone: what is left of each lamp's light in its shade. Black leaves only the ambient light. */
    shadowColor: param.color('#4f4a8c'),
    /** Tones from left to right, for facing away from a lamp to facing it. It replaces `steps`, `threshold` and `shadowColor`. */
    ramp: param.texture(),
    /** The highlight's brightness, as a share of its lamp's. Unset: more on a smooth material, and none on a rough one. */
    specular: param.optional(param.number(0.5, 0, 2)),
    /** The highlight's radius on a ball, as a share of the ball's. */
    specularSize: param.number(0.2, 0, 1),
    /** How much smooth shading hemisphere, probe and environment light keep. 0 makes them flat. */
    gradient: param.number(0, 0, 1),
    /** Bands unlit materials too, for a model whose light is baked into its textures. */
    baked: param.flag(false),
  },
  presets: {
    /** One warm shadow, and a small glint on what is smooth. */
    anime: { steps: 2, threshold: 0.3, shadowColor: '#8a5578', specularSize: 0.16 },
    /** Wide, deep shade. */
    comic: { steps: 2, threshold: 0.5, shadowColor: '#10102e', specularSize: 0.24 },
    /** Matte, with a soft edge. */
    gouache: { steps: 3, softness: 0.3, threshold: 0.2, shadowColor: '#48708c', specular: 0, gradient: 0.6 },
    poster: { steps: 5, threshold: 0.1, shadowColor: '#5c2470', specular: 0 },
  },
  panel: {
    main: ['steps', 'softness', 'threshold', 'shadowColor', 'specular'],
    showIf: { steps: hasBands, threshold: hasBands, shadowColor: hasBands },
  },
  lacks: (material, { baked }) => (baked || 'emissive' in material ? undefined : 'lighting'),
  skipsLines: true,
  uniforms: {
    edges: ['float', edgesOf],
    softness: bounded('softness'),
    // These take the cosine to a count of edges.
    scale: ['float', scaleOf],
    bias: ['float', (props) => edgesOf(props) - scaleOf(props)],
    shadowColor: ['vec3', ({ shadowColor }) => shade.setFromColor(shadowColor).clampScalar(0, 1)],
    gradient: bounded('gradient'),
    hasLightMap: ['bool', (_, { material }) => !!(material as { lightMap?: object }).lightMap],
    isUnlit: ['bool', (_, { material }) => !('emissive' in material)],
    // Below 0 stands for unset.
    specular: ['float', ({ specular }) => (specular === undefined ? -1 : Math.max(specular, 0))],
    specularSize: ['float', ({ specularSize }) => 1 - Math.sqrt(1 - MathUtils.clamp(specularSize, 0, 1) ** 2)],
    rampTexels: ['float', ({ ramp }) => (ramp && sizeOf(ramp)[0]) || 1],
    rampSoftness: ['float', ({ ramp, softness }) => (ramp?.magFilter === NearestFilter ? softness : 1)],
    // As three's own gradient maps are.
    rampIsGrey: ['float', ({ ramp }) => +(ramp?.format === RedFormat)],
  },
  alwaysFinite: true,
  glsl: {
    fragmentHead: [fill, shader],
    // The shade counts as indirect light, so that an `aoMap` darkens it. `mask` carries the shade from lamp to lamp.
    lamp: `
      float tone = toonTone(surface.dotNL * $scale + $bias, surface.shadow, surface.shadowIntensity, $edges, $softness);
      float cone = surface.isLocal ? saturate(surface.inCone / (1.5 * fwidth(surface.inCone) + 1e-9)) : 1.0;
      vec3 lamp = surface.lampColor * vec3(cone * toonRounding(surface.falloff, $edges, $softness)), paint = surface.albedo * lamp;
      surface.indirectDiffuse = paint * $shadowColor;
      surface.directDiffuse = (paint - surface.indirectDiffuse) * (tone / $edges);
      if ($ramp.isSet) {
        vec3 lit = toonRamp($ramp, (0.5 + 0.5 * surface.dotNL) * surface.shadow, $rampTexels, $rampSoftness, $rampIsGrey);
        vec3 shade = min(toonRamp($ramp, 0.0, $rampTexels, 0.0, $rampIsGrey), lit);
        surface.indirectDiffuse = paint * shade;
        surface.directDiffuse = paint * (lit - shade);
      }
      // The sun fills its shadows, as the sky would. A lamp doesn't reach round a wall.
      float open = toonTone(surface.dotNL * $scale * $edges, surface.shadow, surface.shadowIntensity, 1.0, $softness);
      if (surface.isLocal && surface.hasShadow) surface.indirectDiffuse *= open;
      paintedIndirect += surface.indirectDiffuse * surface.share;
      paintedFill += surface.indirectDiffuse * ((1.0 - tone / $edges) * surface.share);
      float gloss = $specular < 0.0 ? pow2(1.0 - surface.roughness) : $specular;
      gloss *= min(tone, 1.0) * toonHighlight(surface.dotNH, $specularSize, $softness);
      surface.directSpecular = lamp * (gloss - gloss * surface.metalness) + paint * (2.0 * (gloss * surface.metalness));
      surface.mask *= 1.0 - tone / $edges * saturate(PI * max3(lamp));`,
    ambient: `
      vec3 baked = surface.bakedColor, even = max(surface.flatAmbientColor - baked, 0.0);
      float level = (luminance(surface.ambientColor - baked) + 1e-6) / (luminance(even) + 1e-6);
      vec3 sky = toonSky(level, $shadowColor, $edges, $softness);
      float lamps = min(surface.lampCount, 1.0);
      vec3 fill = even * mix(sky, vec3(1.0), lamps);
      if ($hasLightMap) fill += baked * toonRounding(luminance(baked), $edges, $softness);
      surface.indirectDiffuse = surface.albedo * mix(fill, surface.ambientColor, $gradient);
      surface.mask = mix(0.5 * luminance(sky), 1.0 - surface.mask, lamps);`,
    light: ({ baked }) =>
      baked ? 'if ($isUnlit) surface.light *= toonRounding(luminance(surface.light), $edges, $softness);' : '',
  },
})
