import shader from '../../shaders/watercolor.glsl'
import { describeLayer, param } from '../authoring.js'
import { bounded } from './lib/bounded.js'

const RIM = 0.009

/** Paints in washes that stay on surfaces, pool at edges and leave the lights as bare paper. */
export const watercolor = describeLayer({
  name: 'Watercolor',
  parameters: {
    /** The paper's colour. It reaches the screen as given, so give the background the same. */
    paper: param.color('#fbf6ea'),
    /** The second wash, which goes over shade and shadows. */
    shadowColor: param.color('#acb2dc'),
    /** How much pigment is in the water. 1 is about the surface's own colour. */
    density: param.number(0.8, 0, 2),
    /** How unevenly the pigment settles, in blotches and blooms. */
    turbulence: param.number(0.65, 0, 1),
    /** How much pigment pools at the rim of a wash. */
    edges: param.number(0.6, 0, 1),
    /** 0 lets washes run into each other. At 1 the brush skips, and leaves specks of paper. */
    dryness: param.number(0.35, 0, 1),
    /** How much pigment settles in the paper's hollows. */
    grain: param.number(0.4, 0, 1),
    /** Scales the light before it is painted. Raise it for less shade and more bare paper. */
    exposure: param.number(1, 0, 4),
  },
  presets: {
    /** Wet in wet: soft shade and large blooms. */
    wet: { turbulence: 0.95, edges: 0.4, dryness: 0, grain: 0.25 },
    /** Strong colour, dragged over rough paper. */
    dryBrush: { density: 1, turbulence: 0.45, edges: 0.5, dryness: 0.85, grain: 0.8 },
    /** Pale tints and grey shade, to go under a line. */
    sketchbook: { shadowColor: '#b4b4c4', density: 0.5, edges: 0.9, dryness: 0.5, exposure: 1.25 },
  },
  panel: { main: ['paper', 'shadowColor', 'density', 'turbulence', 'edges', 'dryness'] },
  skipsLines: true,
  edges: () => ({ reach: RIM }),
  uniforms: {
    density: bounded('density', 0, 10),
    turbulence: bounded('turbulence'),
    edges: bounded('edges'),
    dryness: bounded('dryness'),
    grain: bounded('grain'),
    exposure: bounded('exposure', 0, 1e4),
    isLit: ['bool', (_, { material }) => 'emissive' in material],
  },
  glsl: {
    fragmentHead: shader,
    light: `
      const float BLOTCH = 0.16, RIM = ${RIM}, SHADE = 0.55, DEEP_SHADE = 0.24, LIGHT = 0.98;
      vec4 noise = watercolorNoise(surface.objectPosition, BLOTCH / surface.pixel);
      float blotch = noise.x * $turbulence, bloom = noise.y, fray = noise.z, tooth = noise.w;
      float rim = 0.5 * RIM / surface.pixel, wet = 0.12 * pow2(1.0 - $dryness) * smoothstep(-0.3, 1.0, bloom + 1.0 - 3.0 * $dryness);

      // The lighting's own sums, so that a second watercolour repaints the surface, and not the first one's picture.
      // The sky counts for less, and least from below, so that forms have shade under an environment map alone.
      float sky = 0.34 + 0.16 * surface.worldNormal.y, own = luminance(surface.albedo);
      float matte = luminance(surface.directDiffuse + sky * surface.indirectDiffuse) / (own + 1e-4);
      float gloss = luminance(surface.directSpecular + sky * surface.indirectSpecular) / (own + 0.3 - 0.29 * surface.metalness);
      float tone = sqrt($exposure * ($isLit ? matte + gloss : 0.6));
      // Only where the light changes does the brush fray. A flat face would break out in spots.
      float turning = saturate(0.4 * fwidth(tone) / surface.pixel);
      tone += 0.04 * blotch + turning * (0.018 * fray + 0.03 * $dryness * tooth);
      wet += 0.03 * (1.0 - turning);
      vec2 shade = watercolorWash(SHADE - tone, rim, wet), deep = watercolorWash(DEEP_SHADE - tone, rim, wet);
      vec2 body = watercolorWash(0.8 - tone, rim, wet), backrun = watercolorWash(0.6 - bloom - 0.08 * fray, 1.5 * rim, 0.35 * saturate(noise.x));

      // The brush misses the lights, stops short of some edges, and skips the paper's peaks when it is dry.
      float edge = surface.edge / RIM;
      float gap = smoothstep(-0.1, 0.1, edge - (0.1 + 0.25 * $dryness) * (fray - 0.6 - 1.5 * shade.x));
      float skip = smoothstep(-0.4, 0.4, 5.6 - 4.0 * $dryness - 0.7 * tooth - 0.6 * fray + 0.9 * noise.x - 2.0 * (tone - SHADE));
      vec2 first = watercolorWash(LIGHT - tone, rim, 0.5 * wet);
      surface.mask = first.x * gap * skip;

      float pool = pow2(saturate(1.0 - edge)) * saturate(0.7 - 0.35 * fray) + first.y + 0.4 * body.y;
      float settled = exp(0.42 * blotch + 0.13 * $grain * tooth + $turbulence * (0.45 * backrun.x + 0.7 * backrun.y - 0.4));
      float amount = $density * (0.8 + 0.2 * body.x) * (1.0 + 1.8 * $edges * pool);
      float shadeAmount = 0.85 * shade.x + 0.4 * deep.x + $edges * (1.2 * shade.y + 0.5 * deep.y + 0.6 * shade.x * pool);

      // Pigments filter the paper's light, so densities are powers. The mix drifts between warm and cool.
      vec3 drift = 1.0 + 0.2 * $turbulence * bloom * vec3(-1.0, 0.1, 1.0);
      // A painter thins dull colours more than pure ones, and keeps black for accents.
      float value = max3(surface.albedo) + 1e-4;
      vec3 pigment = mix(surface.albedo, vec3(own), 0.08) / pow(value, 0.42 * smoothstep(0.01, 0.04, value));
      vec3 paint = pow(clamp(pigment, 0.02, 0.88), max(amount * drift, 0.0)) * pow(clamp($shadowColor, 0.01, 1.0), vec3(shadeAmount));
      surface.light = surface.emission + max($onScreen($paper * pow(paint, vec3(settled * surface.mask))), 0.0);`,
  },
})
