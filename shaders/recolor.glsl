// Recolor. The exact match is from Godotneers' introduction to shaders; unmixing is this project's.
// Art is keyed on sRGB values, so every colour in this file is one.

vec3 recolorEncode(vec3 linear) {
  return sRGBTransferOETF(vec4(clamp(linear, 0.0, 1e3), 1.0)).rgb;
}

vec3 recolorDecode(vec3 color) {
  return sRGBTransferEOTF(vec4(clamp(color, 0.0, 16.0), 1.0)).rgb;
}

// The original: a colour with next to no red or blue becomes `to`, times its green.
float recolorExact(inout vec3 color, vec3 to) {
  if (length(color.rb) >= 0.01) return 0.0;
  color = color.g * to;
  return 1.0;
}

// Under a mask, a colour becomes `to`, as much darker as it is darker than the key.
float recolorMasked(inout vec3 color, vec3 key, vec3 to, float mask) {
  float shade = max(color.r, max(color.g, color.b)) / max(max(key.r, max(key.g, key.b)), 0.01);
  color = mix(color, shade * to, clamp(mask, 0.0, 1.0));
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

// Looks at a ring of texels for a shade of the key, which opens `gate`, and for the colour most unlike one.
// It reads finer mips than the pixel does, where the two haven't yet been averaged together.
void recolorSurvey(sampler2D art, vec2 uv, vec3 tint, vec3 key, float leeway, inout float gate, inout vec3 other) {
  const float FINER = -2.0, TEXELS = 2.5, PIXELS = 1.5, EIGHTH = 0.7854;
  vec2 radius = max(TEXELS / vec2(textureSize(art, 0)), PIXELS * fwidth(uv));
  float furthest = recolorSplit(other, key).y;
  #pragma unroll_loop_start
  for (int i = 0; i < 8; i++) {{
    const float ANGLE = EIGHTH * float(UNROLLED_LOOP_INDEX);
    vec4 texel = texture(art, uv + radius * vec2(cos(ANGLE), sin(ANGLE)), FINER);
    #ifdef DECODE_VIDEO_TEXTURE
    texel = sRGBTransferEOTF(texel);
    #endif
    vec3 color = sRGBTransferOETF(vec4(abs(tint * texel.rgb), 1.0)).rgb;
    vec2 split = recolorSplit(color, key);
    // Hidden texels don't count.
    split *= step(0.1, texel.a);
    gate = max(gate, recolorLikeness(split, leeway));
    other = split.y > furthest ? color : other;
    furthest = max(furthest, split.y);
  }}
  #pragma unroll_loop_end
}

// Estimates how much of the key a colour holds, and swaps that much of it for `to`. `hued` is 0 for a grey key and 1 for
// a coloured one, and `pure` is 1 only for a saturated one.
float recolorUnmix(inout vec3 color, vec3 key, float hued, float pure, vec3 to, float gate, vec3 other) {
  if (gate <= 0.0) return 0.0;
  vec2 split = recolorSplit(color, key), otherSplit = recolorSplit(other, key);
  float byHue = mix(split.x, recolorHue(color, key), hued);

  // Beside another colour, solve color = amount · key + share · other. Black needs no term: it only lowers both.
  vec3 otherOffLine = other - otherSplit.x * key;
  float share = max(dot(color, otherOffLine), 0.0) / max(otherSplit.y * otherSplit.y, 1e-6);
  float byNeighbour = max(split.x - share * otherSplit.x, 0.0);

  // Only the key itself holds a pure key's hue, so there the hue is a floor. Skin holds some of brick red's.
  float atEdge = smoothstep(0.08, 0.2, otherSplit.y);
  float amount = gate * mix(byHue, max(byNeighbour, pure * byHue), atEdge);
  color += amount * (to - key);
  return amount;
}
