// Breathe: magnified art gets crisp, living edges in place of blur. The cut on alpha is Greg Lobanov's, from
// "Chicory: A Colorful Tale"; the cut between two colours is this project's. Needs lib/ink.

// A texel. It is premultiplied, so that hidden colour doesn't count, and its square root is taken, since art is
// antialiased on perceived values.
vec4 breatheTexel(sampler2D art, float u, float v) {
  vec4 texel = textureLod(art, vec2(u, v), 0.0);
  return vec4(sqrt(abs(texel.rgb)) * texel.a, texel.a);
}

// Where each of a square of sixteen texels lies, from the lower left of the middle four.
vec2 breatheOffset(int index) {
  return vec2(index & 3, index >> 2) - 1.0;
}

// How much a texel counts as one end of an edge. A high power lets the purest win without a jump between winners.
float breatheClaim(float reach) {
  float claim = max(reach, 0.0);
  claim *= claim;
  claim *= claim;
  return claim * claim;
}

// Finds the two colours that meet at `here`. The texels beside an edge are blends themselves, so it looks at sixteen.
// Their weights fall to 0 before they leave that square, which keeps the texel grid from showing. three writes the
// loops out, so that the arrays can stay in registers.
void breatheEnds(vec4 texels[16], vec2 within, vec4 here, out vec4 paper, out vec4 ink) {
  // Ink is the darker or the more opaque side.
  const vec4 INKINESS = vec4(-0.299, -0.587, -0.114, 2.0);
  const float STRAYING = 1.5, HERE_WEIGHT = 1e-24;

  float weights[16], total = 0.0;
  vec2 offsets[16];
  vec4 mean = vec4(0.0);
  #pragma unroll_loop_start
  for (int i = 0; i < 16; i++) {{
    offsets[i] = breatheOffset(UNROLLED_LOOP_INDEX) - within;
    float falloff = max(1.0 - 0.25 * dot(offsets[i], offsets[i]), 0.0);
    weights[i] = falloff * falloff * falloff;
    mean += weights[i] * texels[i];
    total += weights[i];
  }}
  #pragma unroll_loop_end
  mean /= total;

  // Which way ink lies, in colour and on the map. Only the sign of inkiness counts, so equally bright hues part too.
  vec4 axis = vec4(0.0);
  vec2 towardsInk = vec2(0.0);
  #pragma unroll_loop_start
  for (int i = 0; i < 16; i++) {{
    vec4 away = texels[i] - mean;
    float inkiness = dot(away, INKINESS), side = weights[i] * inkiness / (abs(inkiness) + 0.01);
    axis += side * away;
    towardsInk += side * length(away) * offsets[i];
  }}
  #pragma unroll_loop_end
  axis /= max(length(axis), 1e-9);
  towardsInk /= max(length(towardsInk), 1e-9);

  // Each end is the texel furthest along that axis. A third colour strays from it, or lies beyond the ink, and loses.
  paper = ink = here * HERE_WEIGHT;
  vec2 claims = vec2(HERE_WEIGHT);
  #pragma unroll_loop_start
  for (int i = 0; i < 16; i++) {{
    vec4 away = texels[i] - here;
    float along = dot(away, axis), stray = STRAYING * length(away - along * axis);
    float beyond = smoothstep(0.0, 1.0, dot(offsets[i], towardsInk));
    vec2 claim = weights[i] * vec2(breatheClaim(-along - stray) * (1.0 - beyond), breatheClaim(along - stray));
    paper += claim.x * texels[i];
    ink += claim.y * texels[i];
    claims += claim;
  }}
  #pragma unroll_loop_end
  paper /= claims.x;
  ink /= claims.y;
}

// Returns the new sample. `position` is what was cut: 0 on the light or clear side of an edge, 1 on the inked one.
// In a flat fill it changes nothing, and is worked out only if `onView`.
vec4 breathe(
  sampler2D art, vec2 uv, vec4 ordinary, vec4 window, int source,
  sampler2D tile, vec4 drift, float cellSize, float amount, float threshold, bool onView, out float position
) {
  const int ALPHA = 1;
  // Differences smaller than these are a gradient or JPEG noise, and are left alone.
  const float FAINT = 0.04, PLAIN = 0.1;

  vec2 size = vec2(textureSize(art, 0)), texel = 1.0 / size, at = uv * size;
  float cut = mix(threshold, inkNoise(tile, at / cellSize, drift), amount);
  float texelsPerPixel = max(length(dFdx(at)), length(dFdy(at)));
  float magnified = 1.0 - smoothstep(0.6, 0.95, texelsPerPixel);

  // 1. The four texels around this pixel, and their bilinear blend. None is taken from outside an atlas's `window`.
  bool inWindow = all(greaterThanEqual(uv, window.xy)) && all(lessThanEqual(uv, window.zw));
  window = inWindow ? window + 0.5 * vec4(texel, -texel) : vec4(-1e9, -1e9, 1e9, 1e9);
  vec2 corner = (floor(at - 0.5) + 0.5) * texel, within = fract(at - 0.5);
  const vec4 STEPS = vec4(-1.0, 0.0, 1.0, 2.0);
  vec4 columns = clamp(corner.x + STEPS * texel.x, window.x, window.z);
  vec4 rows = clamp(corner.y + STEPS * texel.y, window.y, window.w);
  vec4 texels[16];
  texels[5] = breatheTexel(art, columns[1], rows[1]);
  texels[6] = breatheTexel(art, columns[2], rows[1]);
  texels[9] = breatheTexel(art, columns[1], rows[2]);
  texels[10] = breatheTexel(art, columns[2], rows[2]);
  vec4 here = mix(mix(texels[5], texels[6], within.x), mix(texels[9], texels[10], within.x), within.y);

  // 2. The two colours that meet here.
  vec4 paper = vec4(0.0), ink = here / max(here.a, 1e-4);
  float slope2 = inkSlope2(here.a), contrast = 1.0;
  position = here.a;
  if (source != ALPHA) {
    // A narrow fill between a darker and a lighter one would pass for their blend, but its own texels agree.
    float unevenness = max(distance(texels[5], texels[10]), max(distance(texels[5], texels[6]), distance(texels[5], texels[9])));
    contrast = smoothstep(0.25 * FAINT, FAINT, unevenness);
    if (magnified > 0.0 && (contrast > 0.0 || onView)) {
      #pragma unroll_loop_start
      for (int i = 0; i < 16; i++) {{
        const int AT = UNROLLED_LOOP_INDEX;
        if (AT != 5 && AT != 6 && AT != 9 && AT != 10) texels[i] = breatheTexel(art, columns[AT & 3], rows[AT >> 2]);
      }}
      #pragma unroll_loop_end
      breatheEnds(texels, within, here, paper, ink);
    }
    vec4 line = ink - paper;
    float length2 = max(dot(line, line), 1e-8);
    position = clamp(dot(here - paper, line) / length2, 0.0, 1.0);
    vec2 slope = vec2(dot(dFdx(here), line), dot(dFdy(here), line)) / length2;
    slope2 = dot(slope, slope);
    contrast *= smoothstep(FAINT, PLAIN, sqrt(length2));
  }

  // 3. Cut between them. The edge is kept a little under a pixel wide, since crispness is the point.
  float cover = inkCover(position, clamp(cut, 0.02, 0.98), 0.5 * (slope2 + inkSlope2(cut)));
  vec4 crisp = mix(here, mix(paper, ink, cover), contrast);
  crisp.rgb /= max(crisp.a, 1e-4);
  crisp.rgb *= crisp.rgb;
  #ifdef DECODE_VIDEO_TEXTURE
  crisp = sRGBTransferEOTF(crisp);
  #endif
  if (crisp.a <= 0.0) crisp.rgb = ordinary.rgb;
  return mix(ordinary, crisp, magnified);
}
