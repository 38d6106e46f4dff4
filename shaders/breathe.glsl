// Breathe: magnified art gets crisp, living edges in place of blur. The cut on alpha is Greg Lobanov's, from
// "Chicory: A Colorful Tale"; the cut between two colours is this project's. Needs lib/ink.

// Differences smaller than these are a gradient or JPEG noise, and are left alone.
const float BREATHE_FAINT = 0.04, BREATHE_PLAIN = 0.1;

// Where the columns and rows of a square of sixteen texels lie, from the lower left of the middle four.
const vec4 BREATHE_STEPS = vec4(-1.0, 0.0, 1.0, 2.0);

// Ink is the darker or the more opaque side of an edge.
const vec4 BREATHE_INKINESS = vec4(-0.299, -0.587, -0.114, 2.0);

// A texel. It is premultiplied, so that hidden colour doesn't count, and its square root is taken, since art is
// antialiased on perceived values. `leastAlpha` is 1 where alpha hides nothing.
vec4 breatheTexel(sampler2D art, vec2 uv, float leastAlpha) {
  vec4 texel = textureLod(art, uv, 0.0);
  texel.a = max(texel.a, leastAlpha);
  return vec4(sqrt(abs(texel.rgb)) * texel.a, texel.a);
}

// How much a block of four texels differs from its first.
float breatheUnevenness(vec4 a, vec4 b, vec4 c, vec4 d) {
  b -= a;
  c -= a;
  d -= a;
  return sqrt(max(dot(b, b), max(dot(c, c), dot(d, d))));
}

// How much a texel counts as one end of an edge. A high power lets the purest win without a jump between winners.
float breatheClaim(float reach) {
  float claim = max(reach, 0.0);
  claim *= claim;
  claim *= claim;
  return claim * claim;
}

// A quick look for a third fill, given where the texels and the two ends lie along one axis of colour: a flat block
// that is at neither end, or texels that stray from the axis. Gradients, and art with no flat block, have none.
bool breatheHasThird(float alongs[16], vec2 ends, float strays) {
  float novelty = 0.0;
  #pragma unroll_loop_start
  for (int i = 0; i < 9; i++) {{
    const int AT = UNROLLED_LOOP_INDEX + UNROLLED_LOOP_INDEX / 3;
    vec3 steps = abs(vec3(alongs[AT + 1], alongs[AT + 4], alongs[AT + 5]) - alongs[AT]);
    vec2 fromEnds = abs(ends - alongs[AT]);
    float isFlat = step(max(steps.x, max(steps.y, steps.z)), BREATHE_FAINT);
    novelty = max(novelty, isFlat * (min(fromEnds.x, fromEnds.y) + strays));
  }}
  #pragma unroll_loop_end
  return novelty > BREATHE_FAINT && (ends.y - ends.x > BREATHE_PLAIN || strays > BREATHE_FAINT);
}

// Finds the two colours that meet at `here`. The texels beside an edge are blends themselves, so it looks at sixteen.
// Their weights fall to 0 before they leave that square, which keeps the texel grid from showing. three writes the
// loops out, so that the arrays can stay in registers.
void breatheEnds(vec4 texels[16], vec2 within, vec4 here, out vec4 paper, out vec4 ink, out bool hasThird) {
  const float STRAYING = 1.5, HERE_WEIGHT = 1e-24;

  // Where the columns and the rows lie, from this pixel.
  vec4 xs = BREATHE_STEPS - within.x, ys = BREATHE_STEPS - within.y;
  vec4 columnFalloffs = 1.0 - 0.25 * xs * xs, rowFalloffs = 0.25 * ys * ys;
  float weights[16], total = 0.0;
  vec4 mean = vec4(0.0);
  #pragma unroll_loop_start
  for (int i = 0; i < 16; i++) {{
    float falloff = max(columnFalloffs[UNROLLED_LOOP_INDEX & 3] - rowFalloffs[UNROLLED_LOOP_INDEX >> 2], 0.0);
    weights[i] = falloff * falloff * falloff;
    mean += weights[i] * texels[i];
    total += weights[i];
  }}
  #pragma unroll_loop_end
  mean /= total;

  // Which way ink lies, in colour and on the map. Only the sign of inkiness counts, so equally bright hues part too.
  vec4 axis = vec4(0.0), columnPulls = axis, rowPulls = axis;
  #pragma unroll_loop_start
  for (int i = 0; i < 16; i++) {{
    vec4 away = texels[i] - mean;
    float inkiness = dot(away, BREATHE_INKINESS), side = weights[i] * inkiness / (abs(inkiness) + 0.01);
    axis += side * away;
    float pull = side * length(away);
    columnPulls[UNROLLED_LOOP_INDEX & 3] += pull;
    rowPulls[UNROLLED_LOOP_INDEX >> 2] += pull;
  }}
  #pragma unroll_loop_end
  axis /= max(length(axis), 1e-9);
  vec2 towardsInk = vec2(dot(columnPulls, xs), dot(rowPulls, ys));
  towardsInk /= max(length(towardsInk), 1e-9);
  xs *= towardsInk.x;
  ys *= towardsInk.y;

  // Each end is the texel furthest along that axis. A third colour strays from it, or lies beyond the ink, and loses.
  paper = ink = here * HERE_WEIGHT;
  vec2 claims = vec2(HERE_WEIGHT);
  float alongs[16], strays = 0.0;
  #pragma unroll_loop_start
  for (int i = 0; i < 16; i++) {{
    vec4 away = texels[i] - here;
    float along = dot(away, axis), stray = STRAYING * sqrt(abs(dot(away, away) - along * along));
    float shortOfInk = clamp(1.0 - xs[UNROLLED_LOOP_INDEX & 3] - ys[UNROLLED_LOOP_INDEX >> 2], 0.0, 1.0);
    // It can claim only the end on its own side.
    float strength = weights[i] * breatheClaim(abs(along) - stray), asInk = along > 0.0 ? strength : 0.0;
    vec2 claim = vec2((strength - asInk) * (shortOfInk * shortOfInk * (3.0 - 2.0 * shortOfInk)), asInk);
    paper += claim.x * texels[i];
    ink += claim.y * texels[i];
    claims += claim;
    alongs[i] = along;
    strays += weights[i] * stray;
  }}
  #pragma unroll_loop_end
  paper /= claims.x;
  ink /= claims.y;
  hasThird = breatheHasThird(alongs, vec2(dot(paper - here, axis), dot(ink - here, axis)), strays / total);
}

// One flat colour near a pixel, and how much of it there is.
struct BreatheFill {
  vec4 color;
  float weight;
};

// Adds a block to a fill if it is of that colour, which uses the block up.
void breatheJoin(inout BreatheFill fill, inout BreatheFill block) {
  vec4 apart = block.color - fill.color;
  float joining = dot(apart, apart) < BREATHE_PLAIN * BREATHE_PLAIN ? block.weight : 0.0;
  fill.weight += joining;
  fill.color += apart * (joining / max(fill.weight, 1e-12));
  block.weight -= joining;
}

void breatheSwap(bool swap, inout BreatheFill a, inout BreatheFill b) {
  BreatheFill shift = BreatheFill((b.color - a.color) * float(swap), swap ? b.weight : a.weight);
  b = BreatheFill(b.color - shift.color, swap ? a.weight : b.weight);
  a = BreatheFill(a.color + shift.color, shift.weight);
}

// The offset at which a row of blocks enters the circle of `reach` round the pixel.
float breatheChord(float row, vec2 within, float reach) {
  float rise = row + 0.5 - within.y;
  return within.x - 0.5 - sqrt(max(reach * reach - rise * rise, 0.0));
}

// Finds the three fills that weigh most around a pixel, from light to dark. Only flat blocks count, since a blend of
// two fills can look just like the third. Few pixels get here, so this is a true loop.
void breatheFills(
  sampler2D art, vec2 corner, vec2 within, vec2 texel, vec4 window, float leastAlpha,
  out BreatheFill light, out BreatheFill middle, out BreatheFill dark
) {
  const float REACH = 3.5, LAST = REACH - 0.5;
  light = middle = dark = BreatheFill(vec4(0.0), 0.0);
  vec2 tile = floor(corner + within * texel);
  vec4 a = vec4(0.0), c = a;
  // It goes along each row's chord of the circle. A block takes its left half from the one before, so a row starts outside.
  for (vec2 offset = vec2(floor(breatheChord(-LAST, within, REACH)), -LAST); offset.y <= LAST;) {
    vec2 low = clamp(corner + offset * texel, window.xy, window.zw);
    vec2 high = clamp(corner + (offset + 1.0) * texel, window.xy, window.zw);
    vec4 b = breatheTexel(art, vec2(high.x, low.y), leastAlpha), d = breatheTexel(art, high, leastAlpha);
    float flatness = 1.0 - smoothstep(0.0, BREATHE_PLAIN, breatheUnevenness(a, b, c, d));
    vec2 centre = offset + 0.5 - within;
    float falloff = max(1.0 - dot(centre, centre) / (REACH * REACH), 0.0);
    // Past the border of a map or a window, one texel is repeated, which would pass for a fill.
    vec2 inside = step(tile, low) * vec2(lessThan(high, tile + 1.0)) * vec2(lessThan(low, high));
    BreatheFill block = BreatheFill(0.25 * (a + b + c + d), inside.x * inside.y * flatness * falloff * falloff * falloff);
    a = b;
    c = d;
    breatheJoin(light, block);
    breatheJoin(middle, block);
    breatheJoin(dark, block);
    // A new colour pushes out the one that weighs least.
    breatheSwap(block.weight > light.weight, light, block);
    breatheSwap(block.weight > middle.weight, middle, block);
    breatheSwap(block.weight > dark.weight, dark, block);

    vec2 nextRow = vec2(floor(breatheChord(offset.y + 1.0, within, REACH)), offset.y + 1.0);
    centre.x += 1.0;
    offset = centre.x < 0.0 || dot(centre, centre) < REACH * REACH ? vec2(offset.x + 1.0, offset.y) : nextRow;
  }
  breatheSwap(dot(light.color - middle.color, BREATHE_INKINESS) > 0.0, light, middle);
  breatheSwap(dot(middle.color - dark.color, BREATHE_INKINESS) > 0.0, middle, dark);
  breatheSwap(dot(light.color - middle.color, BREATHE_INKINESS) > 0.0, light, middle);
}

// Where three fills meet, cuts between all three. `trust` is 0 unless there are three, and `here` is a blend of them.
vec4 breatheJunction(
  BreatheFill light, BreatheFill middle, BreatheFill dark, vec4 here, float cut, float slope2, out float trust
) {
  const float DOUBT = 0.002, SCARCE = 0.002, EXCESS = 1.25;

  // Start from how much of each lies nearby, then shift those shares until their blend is `here`, by least squares.
  // `DOUBT` holds them back where colour can't tell, as between a grey and a blend of black and white.
  vec3 weights = vec3(light.weight, middle.weight, dark.weight);
  vec3 shares = weights / max(weights.x + weights.y + weights.z, 1e-12);
  vec4 toMiddle = middle.color - light.color, toDark = dark.color - light.color;
  vec4 miss = here - light.color - shares.y * toMiddle - shares.z * toDark;
  vec2 pull = vec2(dot(miss, toMiddle), dot(miss, toDark));
  vec2 own = vec2(dot(toMiddle, toMiddle), dot(toDark, toDark)) + 2.0 * DOUBT;
  float overlap = dot(toMiddle, toDark) + DOUBT;
  vec2 shift = (own.yx * pull - overlap * pull.yx) / (own.x * own.y - overlap * overlap);
  shares += vec3(-shift.x - shift.y, shift);
  miss -= shift.x * toMiddle + shift.y * toDark;

  // A stroke too thin to be a fill leaves colour unexplained, or takes more than a whole share.
  trust = smoothstep(0.0, SCARCE, min(weights.x, min(weights.y, weights.z)));
  trust *= 1.0 - smoothstep(BREATHE_FAINT, BREATHE_PLAIN, length(miss));
  trust *= 1.0 - smoothstep(1.0, EXCESS, max(shares.x, max(shares.y, shares.z)));
  shares = max(shares, 1e-6);

  // Cut between the lighter two, then between the winner and the darkest.
  vec4 paper = mix(light.color, middle.color, inkCover(shares.y / (shares.x + shares.y), cut, slope2));
  return mix(paper, dark.color, inkCover(shares.z / (max(shares.x, shares.y) + shares.z), cut, slope2));
}

// Returns the new sample. `position` is what was cut: 0 on the light or clear side of an edge, 1 on the inked one.
// In a flat fill it changes nothing, and is worked out only if `onView`.
vec4 breathe(
  sampler2D art, vec2 uv, vec4 ordinary, vec4 window, float leastAlpha, int source,
  sampler2D tile, vec4 drift, float cellSize, float amount, float threshold, bool onView, out float position
) {
  const int ALPHA = 1;

  vec2 size = vec2(textureSize(art, 0)), texel = 1.0 / size, at = uv * size;
  float cut = mix(threshold, inkNoise(tile, at / cellSize, drift), amount);
  float texelsPerPixel = max(length(dFdx(at)), length(dFdy(at)));
  float magnified = 1.0 - smoothstep(0.6, 0.95, texelsPerPixel);

  // 1. The four texels around this pixel, and their bilinear blend. None is taken from outside an atlas's `window`.
  bool inWindow = all(greaterThanEqual(uv, window.xy)) && all(lessThanEqual(uv, window.zw));
  window = inWindow ? window + 0.5 * vec4(texel, -texel) : vec4(-1e9, -1e9, 1e9, 1e9);
  vec2 corner = (floor(at - 0.5) + 0.5) * texel, within = fract(at - 0.5);
  vec4 columns = clamp(corner.x + BREATHE_STEPS * texel.x, window.x, window.z);
  vec4 rows = clamp(corner.y + BREATHE_STEPS * texel.y, window.y, window.w);
  vec4 texels[16];
  texels[5] = breatheTexel(art, vec2(columns[1], rows[1]), leastAlpha);
  texels[6] = breatheTexel(art, vec2(columns[2], rows[1]), leastAlpha);
  texels[9] = breatheTexel(art, vec2(columns[1], rows[2]), leastAlpha);
  texels[10] = breatheTexel(art, vec2(columns[2], rows[2]), leastAlpha);
  vec4 here = mix(mix(texels[5], texels[6], within.x), mix(texels[9], texels[10], within.x), within.y);

  // 2. The two colours that meet here.
  vec4 paper = vec4(0.0), ink = here / max(here.a, 1e-4);
  float slope2 = inkSlope2(here.a), contrast = 1.0;
  bool hasThird = false;
  position = here.a;
  if (source != ALPHA) {
    // A narrow fill between a darker and a lighter one would pass for their blend, but its own texels agree.
    float unevenness = breatheUnevenness(texels[5], texels[6], texels[9], texels[10]);
    contrast = smoothstep(0.25 * BREATHE_FAINT, BREATHE_FAINT, unevenness);
    if (magnified > 0.0 && (contrast > 0.0 || onView)) {
      #pragma unroll_loop_start
      for (int i = 0; i < 16; i++) {{
        const int AT = UNROLLED_LOOP_INDEX;
        if (AT != 5 && AT != 6 && AT != 9 && AT != 10) texels[i] = breatheTexel(art, vec2(columns[AT & 3], rows[AT >> 2]), leastAlpha);
      }}
      #pragma unroll_loop_end
      breatheEnds(texels, within, here, paper, ink, hasThird);
    }
    vec4 line = ink - paper;
    float length2 = max(dot(line, line), 1e-8);
    position = clamp(dot(here - paper, line) / length2, 0.0, 1.0);
    vec2 slope = vec2(dot(dFdx(here), line), dot(dFdy(here), line)) / length2;
    slope2 = dot(slope, slope);
    contrast *= smoothstep(BREATHE_FAINT, BREATHE_PLAIN, sqrt(length2));
  }

  // 3. Cut between them. The edge is kept a little under a pixel wide, since crispness is the point.
  float cutSlope2 = inkSlope2(cut);
  cut = clamp(cut, 0.02, 0.98);
  vec4 crisp = mix(here, mix(paper, ink, inkCover(position, cut, 0.5 * (slope2 + cutSlope2))), contrast);

  // 4. Near a third fill, two ends don't describe the pixel. There a share goes from 0 to 1 in about a texel.
  if (hasThird) {
    BreatheFill light, middle, dark;
    breatheFills(art, corner, within, texel, window, leastAlpha, light, middle, dark);
    float trust, shareSlope2 = 0.5 * (texelsPerPixel * texelsPerPixel + cutSlope2);
    vec4 junction = breatheJunction(light, middle, dark, here, cut, shareSlope2, trust);
    crisp = mix(crisp, junction, trust);
  }

  // 5. Back to plain colour. What the cut has cleared still shows if alpha is kept, so it keeps the colour it had.
  float cleared = max(1.0 - crisp.a / max(here.a, 1e-9), 0.0);
  vec4 shown = crisp + cleared * here;
  crisp.rgb = shown.rgb / max(shown.a, 1e-9);
  crisp.rgb *= crisp.rgb;
  #ifdef DECODE_VIDEO_TEXTURE
  crisp = sRGBTransferEOTF(crisp);
  #endif
  if (shown.a <= 0.0) crisp.rgb = ordinary.rgb;
  return mix(ordinary, crisp, magnified);
}
