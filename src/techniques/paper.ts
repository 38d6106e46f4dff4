import shader from '../../shaders/paper.glsl'
import { describeEffect, param } from '../authoring.js'
import { bounded } from './lib/bounded.js'

/** Puts rough paper under the whole frame. After Curtis, Bousseau and Montesdeoca. */
export const paper = describeEffect({
  name: 'Paper',
  parameters: {
    /** The paper's colour, which takes the place of white. */
    color: param.color('#fdf7ea'),
    /** How much the paper's tooth shows, and how much pigment settles in it. */
    grain: param.number(0.5, 0, 1),
    /** The size of the tooth, as a share of the frame's height. */
    grainSize: param.number(0.006, 0.002, 0.03),
    /** How far edges wander over the paper. */
    wobble: param.number(0.5, 0, 1),
    /** How far dark paint creeps into light, where the paper is wet. */
    bleed: param.number(0.5, 0, 1),
    /** The width of a ragged margin of bare paper, as a share of the frame's height. */
    margin: param.number(0, 0, 0.2),
  },
  presets: {
    /** Smooth, for ink and print. */
    hotPress: { color: '#fdfbf5', grain: 0.25, grainSize: 0.004, wobble: 0.15, bleed: 0.1 },
    /** A wet painting on a rough sheet. */
    rough: { grain: 0.8, grainSize: 0.008, wobble: 0.8, bleed: 0.9, margin: 0.04 },
    parchment: { color: '#f0dcae', grain: 0.6, wobble: 0.35, bleed: 0.3, margin: 0.025 },
  },
  afterToneMapping: true,
  uniforms: {
    grain: bounded('grain', 0, 2),
    wobble: bounded('wobble', 0, 4),
    bleed: bounded('bleed', 0, 4),
    margin: bounded('margin', 0, 0.25),
    // Finer than this, the tooth would fall between the pixels.
    grainSize: ['float', ({ grainSize }, { size }) => Math.max(grainSize, 1.5 / size.y)],
    size: ['vec2', (_, { size }) => size],
  },
  glsl: {
    head: shader,
    color: `
      const float WANDER = 0.003, SNAG = 0.004, CREEP = 0.03, SETTLING = 0.8, POOLING = 0.4, RELIEF = 0.2;
      vec2 place = frame.screen / $grainSize, toUv = vec2($size.y / $size.x, 1.0);
      float height = paperHeight(place);
      vec2 slope = vec2(paperHeight(place + vec2(0.4, 0.0)), paperHeight(place + vec2(0.0, 0.4))) - height;
      vec2 waver = paperWaver(38.0 * frame.screen), damp = paperWaver(6.0 * frame.screen + 0.25 * waver);

      // 1. Paint wanders with the hand, and runs down the paper's slopes.
      vec2 uv = frame.uv + $wobble * (WANDER * waver + SNAG * slope) * toUv;
      vec4 paint = frame.colorAt(uv);
      vec3 through = paperThrough(paint), glow = max(paint.rgb - paint.a, 0.0);

      // 2. It bleeds where the sheet is wet.
      float wet = $bleed * smoothstep(-0.2, 0.7, damp.x);
      if (wet > 0.0) through = paperBleed(uv, through, CREEP * wet * (1.0 + height) * toUv, 9.0 * height + 3.0 * waver.x, $size);

      // 3. Pigment settles in the pits, gathers in pools, and dries darker along the margin.
      float extra = $grain * (POOLING * damp.y - SETTLING * height), painted = 1.0;
      if ($margin > 0.0) {
        float inside = paperInside(frame.screen, $size.x / $size.y, $margin) + $margin * (0.25 * damp.y + 0.08 * waver.x + 0.3 * height);
        painted = smoothstep(0.0, 0.003, inside);
        extra += 0.6 * exp(-120.0 * abs(inside));
      }
      // Bousseau's formula is for colours as they are seen, which is close to their square root.
      vec3 seen = sqrt(through);
      seen -= (seen - seen * seen) * clamp(extra, -1.0, 1.0);
      through = mix(vec3(1.0), seen * seen, painted);

      // 4. A low light from the upper left shows the tooth.
      vec3 sheet = clamp($color, 0.0, 1.0) * (1.0 + RELIEF * $grain * (slope.x - slope.y));
      frame.color = vec4(sheet * through * paint.a + glow * painted, paint.a);
      frame.mask = height + 0.5;`,
  },
})
