// Recolor. The exact match is from Godotneers' introduction to shaders; unmixing is this project's.
// Art is keyed on sRGB values, so every colour in this file is one.

vec3 recolorEncode(vec3 linear) {
  return sRGBTransferOETF(vec4(clamp(linear, 0.0, 1e3), 1.0)).rgb;
}

vec3 recolorDecode(vec3 color) {
  return sRGBTransferEOTF(vec4(clamp(color, 0.0, 16.0), 1.0)).rgb;
}

// Each method changes `color`, and returns how much of the key it held. It also keeps account for the layers after it:
// `painted.rgb` is the part of the colour that has been put there, and `painted.a` the share of the pixel that this
// covers, where that is known.

// The original: a colour with next to no red or blue becomes `to`, times its green.
float recolorExact(inout vec3 color, vec3 to, inout vec4 painted) {
  if (length(color.rb) >= 0.01) return 0.0;
  color = color.g * to;
  painted = vec4(color, 1.0);
  return 1.0;
}

// Under a mask, a colour becomes `to`, as much darker as it is darker than the key.
float recolorMasked(inout vec3 color, vec3 key, vec3 to, float mask, inout vec4 painted) {
  float shade = max(color.r, max(color.g, color.b)) / max(max(key.r, max(key.g, key.b)), 0.01);
  color = mix(color, shade * to, clamp(mask, 0.0, 1.0));
  painted = mix(painted, vec4(shade * to, 1.0), clamp(mask, 0.0, 1.0));
  return mask;
}

vec3 recolorChroma(vec3 color) {
  return color - dot(color, vec3(1.0 / 3.0));
}

// How far a colour lies along the key's line of shades (x, in keys), and how far off it (y).
vec2 recolorSplit(vec3 color, vec3 key) {
  float shade = dot(color, key) / max(dot(key, key), 1e-6);
  return vec2(shade, distance(color, shade * key));
}

// 1 for a shade of the key. `leeway` is how far off the line a colour as bright as the key may lie.
float recolorLikeness(vec2 split, float leeway) {
  const float DARKEST = 0.06;
  return (1.0 - smoothstep(0.7, 1.0, split.y / max(leeway * split.x, 1e-6))) * smoothstep(DARKEST, 2.0 * DARKEST, split.x);
}

// How much of the key's hue a colour holds. For pure green this is max(g − max(r, b), 0).
float recolorHue(vec3 color, vec3 key) {
  const float TAN_30 = 0.57735;
  vec2 split = recolorSplit(recolorChroma(color), recolorChroma(key));
  return max(split.x - TAN_30 * split.y / max(length(recolorChroma(key)), 1e-3), 0.0);
}

// What lies around a pixel. `gate` is open near a shade of the key, `shade` is the brightest of those, and `other` is the
// colour most unlike one.
struct RecolorNearby {
  float gate;
  float shade;
  vec3 other;
};

// The art as it was painted, less what earlier layers have replaced. Only this can be compared with the map's texels.
vec3 recolorRest(vec3 color, vec4 painted) {
  return max(color - painted.rgb, 0.0);
}

// What the pixel says of itself.
RecolorNearby recolorOwn(vec3 rest, vec3 key, float leeway) {
  vec2 split = recolorSplit(rest, key);
  float gate = recolorLikeness(split, leeway);
  return RecolorNearby(gate, gate * split.x, rest);
}

// Adds what a ring of texels says. It reads finer mips than the pixel does, where two colours haven't yet been averaged
// together. Texels with less alpha than `leastAlpha` are hidden, and don't count.
void recolorSurvey(
  sampler2D art, vec2 uv, bool encoded, vec3 tint, float leastAlpha, vec3 key, float leeway, inout RecolorNearby nearby
) {
  const float FINER = -2.0, TEXELS = 2.5, PIXELS = 1.5, EIGHTH = 0.7854;
  vec2 radius = max(TEXELS / vec2(textureSize(art, 0)), PIXELS * fwidth(uv));
  float furthest = recolorSplit(nearby.other, key).y;
  #pragma unroll_loop_start
  for (int i = 0; i < 8; i++) {{
    const float ANGLE = EIGHTH * float(UNROLLED_LOOP_INDEX);
    vec4 texel = texture(art, uv + radius * vec2(cos(ANGLE), sin(ANGLE)), FINER);
    if (encoded) texel = sRGBTransferEOTF(texel);
    vec3 color = sRGBTransferOETF(vec4(abs(tint * texel.rgb), 1.0)).rgb;
    vec2 split = recolorSplit(color, key) * step(leastAlpha, texel.a);
    float likeness = recolorLikeness(split, leeway);
    nearby.gate = max(nearby.gate, likeness);
    nearby.shade = max(nearby.shade, likeness * split.x);
    nearby.other = split.y > furthest ? color : nearby.other;
    furthest = max(furthest, split.y);
  }}
  #pragma unroll_loop_end
}

// Estimates how much of the key a colour holds. `hued` is 0 for a grey key and 1 for a coloured one, and `pure` is 1 only
// for a saturated one.
float recolorAmount(vec3 color, vec3 key, float hued, float pure, RecolorNearby nearby) {
  if (nearby.gate <= 0.0) return 0.0;
  vec2 split = recolorSplit(color, key), otherSplit = recolorSplit(nearby.other, key);
  float byHue = mix(split.x, recolorHue(color, key), hued);

  // Beside another colour, solve color = amount · key + share · other. Black needs no term: it only lowers both.
  vec3 otherOffLine = nearby.other - otherSplit.x * key;
  float share = max(dot(color, otherOffLine), 0.0) / max(otherSplit.y * otherSplit.y, 1e-6);
  float byNeighbour = max(split.x - share * otherSplit.x, 0.0);

  // Only the key itself holds a pure key's hue, so there the hue is a floor. Skin holds some of brick red's.
  float atEdge = smoothstep(0.08, 0.2, otherSplit.y);
  return nearby.gate * mix(byHue, max(byNeighbour, pure * byHue), atEdge);
}

// How much too bright the sum of two paints is. A GPU filters linear light, so between two keys their shares in sRGB add
// up to more than 1. The further over, the more the paints must be added as light too.
vec3 recolorExcess(vec4 first, vec4 second) {
  const float GAMMA = 2.2;
  float sum = first.a + second.a;
  float sumAsLight = pow(pow(first.a, GAMMA) + pow(second.a, GAMMA), 1.0 / GAMMA);
  float filtered = clamp((sum - 1.0) / max(sum - sumAsLight, 1e-3), 0.0, 1.0);
  return filtered * (first.rgb + second.rgb - recolorEncode(recolorDecode(first.rgb) + recolorDecode(second.rgb)));
}

// Swaps as much of the key as a colour holds for `to`. `traits` are the key's `leeway`, `hued` and `pure`. `stacked` says
// whether a layer has run before this one.
float recolorUnmix(inout vec3 color, vec3 key, vec3 traits, vec3 to, RecolorNearby nearby, bool stacked, inout vec4 painted) {
  float amount = recolorAmount(recolorRest(color, painted), key, traits.y, traits.z, nearby);
  vec4 paint = vec4(amount * to, min(amount / max(nearby.shade, 1e-3), 1.0));
  vec3 change = amount * (to - key);
  if (stacked) {
    // An earlier layer's paint is replaced only if it is itself a shade of this key.
    float again = recolorAmount(painted.rgb, key, traits.y, traits.z, recolorOwn(painted.rgb, key, traits.x));
    painted.rgb += again * (to - key);
    vec3 excess = recolorExcess(painted, paint);
    change += again * (to - key) - excess;
    paint.rgb -= excess;
    amount += again;
  }
  color += change;
  painted = max(painted + paint, 0.0);
  return amount;
}
