// Breathe: magnified art gets crisp, living edges in place of blur. The cut on alpha is Greg Lobanov's, from
// "Chicory: A Colorful Tale"; the cut between two colours is this project's. Needs lib/ink.

// A texel, kept inside an atlas's `window`. It is premultiplied, so that hidden colour doesn't count, and its square
// root is taken, since art is antialiased on perceived values.
vec4 breatheTexel(sampler2D art, vec2 uv, vec4 window) {
  vec4 texel = textureLod(art, clamp(uv, window.xy, window.zw), 0.0);
  return vec4(sqrt(max(texel.rgb, 0.0)) * texel.a, texel.a);
}

// Keeps `texel` as `best` if it lies further along `axis` from `here`. Straying from that line counts against it,
// so that a third colour nearby isn't taken for one of the edge's two.
void breatheReach(vec4 texel, vec4 here, vec4 axis, inout vec4 best, inout float bestReach) {
  const float STRAYING = 2.0;
  float along = dot(texel - here, axis);
  float reach = along - STRAYING * length(texel - here - along * axis);
  if (reach > bestReach) {
    best = texel;
    bestReach = reach;
  }
}

// The unit direction of the edge that crosses four texels, pointing towards ink: the darker or more opaque side.
vec4 breatheAxis(vec4 a, vec4 b, vec4 c, vec4 d, vec2 within) {
  const vec4 INK = vec4(-0.299, -0.587, -0.114, 2.0);
  vec4 across = mix(b - a, d - c, within.y), up = mix(c - a, d - b, within.x);
  vec4 axis = across * (dot(across, INK) < 0.0 ? -1.0 : 1.0) + up * (dot(up, INK) < 0.0 ? -1.0 : 1.0);
  return axis / max(length(axis), 1e-6);
}

// Returns the new sample. `position` is what was cut: 0 on the light or clear side of an edge, 1 on the inked one.
vec4 breathe(
  sampler2D art, vec2 uv, vec4 ordinary, vec4 window, bool encoded, int source,
  sampler2D tile, vec4 drift, float cellSize, float amount, float threshold, out float position
) {
  const int ALPHA = 1;
  // Differences smaller than these are a gradient or JPEG noise, and are left alone.
  const float FAINT = 0.04, PLAIN = 0.1;

  vec2 size = vec2(textureSize(art, 0)), texel = 1.0 / size, at = uv * size;
  float cut = mix(threshold, inkNoise(tile, at / max(cellSize, 1e-3), drift), amount);
  float texelsPerPixel = max(length(dFdx(at)), length(dFdy(at)));
  float magnified = 1.0 - smoothstep(0.6, 0.95, texelsPerPixel);

  // 1. The four texels around this pixel, and their bilinear blend.
  bool inWindow = all(greaterThanEqual(uv, window.xy)) && all(lessThanEqual(uv, window.zw));
  window = inWindow ? window + 0.5 * vec4(texel, -texel) : vec4(-1e9, -1e9, 1e9, 1e9);
  vec2 corner = (floor(at - 0.5) + 0.5) * texel, within = fract(at - 0.5);
  vec4 inner[4];
  for (int i = 0; i < 4; i++) inner[i] = breatheTexel(art, corner + vec2(i & 1, i >> 1) * texel, window);
  vec4 here = mix(mix(inner[0], inner[1], within.x), mix(inner[2], inner[3], within.x), within.y);

  // 2. The two colours that meet here.
  vec4 paper = vec4(0.0), ink = here / max(here.a, 1e-4);
  float slope2 = inkSlope2(here.a), contrast = 1.0;
  position = here.a;
  if (source != ALPHA) {
    // The four may be blends themselves, so each one's two outer neighbours may carry its side further.
    vec4 axis = breatheAxis(inner[0], inner[1], inner[2], inner[3], within);
    float inkReach = 0.0, paperReach = 0.0;
    paper = ink = here;
    for (int i = 0; i < 4; i++) {
      vec2 offset = vec2(i & 1, i >> 1), outwards = 2.0 * offset - 1.0;
      vec4 beside = breatheTexel(art, corner + (offset + vec2(outwards.x, 0.0)) * texel, window);
      vec4 above = breatheTexel(art, corner + (offset + vec2(0.0, outwards.y)) * texel, window);
      bool inked = dot(inner[i] - 0.25 * (inner[0] + inner[1] + inner[2] + inner[3]), axis) > 0.0;
      vec4 best = inked ? ink : paper, towards = inked ? axis : -axis;
      float reach = inked ? inkReach : paperReach;
      breatheReach(inner[i], here, towards, best, reach);
      breatheReach(beside, here, towards, best, reach);
      breatheReach(above, here, towards, best, reach);
      if (inked) { ink = best; inkReach = reach; } else { paper = best; paperReach = reach; }
    }
    vec4 line = ink - paper;
    float length2 = max(dot(line, line), 1e-8);
    position = clamp(dot(here - paper, line) / length2, 0.0, 1.0);
    vec2 slope = vec2(dot(dFdx(here), line), dot(dFdy(here), line)) / length2;
    slope2 = dot(slope, slope);
    contrast = smoothstep(FAINT, PLAIN, sqrt(length2));
  }

  // 3. Cut between them. The edge is kept a little under a pixel wide, since crispness is the point.
  float cover = inkCover(position, clamp(cut, 0.02, 0.98), 0.5 * (slope2 + inkSlope2(cut)));
  vec4 crisp = mix(paper, ink, cover);
  crisp.rgb /= max(crisp.a, 1e-4);
  crisp.rgb *= crisp.rgb;
  if (encoded) crisp = sRGBTransferEOTF(crisp);
  if (crisp.a <= 0.0) crisp.rgb = ordinary.rgb;
  return mix(ordinary, crisp, magnified * contrast);
}
