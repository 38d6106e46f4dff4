// Lines round the outside of shapes: a search along rows, and then along columns, for the seed whose line covers most.

float widthOf(vec4 surface) {
  return rn_unpackLine(surface.w).x * lens.w;
}

#if defined(ROWS)
// How far to the left the best seed is, plus 1, and how far to the right. With one on each side, a line that passes
// over another shape isn't cut by that shape's own.
vec4 run(ivec2 at) {
  if (isClear(at)) return vec4(0.0);
  vec2 found = vec2(0.0), most = vec2(-1.5);
  for (int x = -int(lens.z); x <= int(lens.z); x++) {
    ivec2 there = at + x * RIGHT;
    if (!any(equal(fetchBytes(seeds, there) >> 5, ivec4(MINE)))) continue;
    float cover = widthOf(fetch(surfaces, there)) - abs(float(x));
    int side = int(x > 0);
    if (cover <= most[side]) continue;
    most[side] = cover;
    found[side] = float(x > 0 ? x : 1 - x);
  }
  return vec4(found / 255.0, 0.0, 0.0);
}

#elif defined(HIDDEN)
// The buffer of all solid surfaces, and the way to it from the frame's pixels.
uniform sampler2D solids;
uniform vec4 solidMapping;

vec4 run(ivec2 at, inout float depth) {
  vec4 here = fetch(surfaces, at);
  if (here.w == 0.0 || here.z < 0.0) discard;
  vec4 front = texelFetch(solids, ivec2(gl_FragCoord.xy * solidMapping.xy + solidMapping.zw), 0);
  if (front.w == 0.0 || front.x > here.x - pixelAt(here.x)) discard;
  return vec4(rn_unpackColor(here.z), rn_unpackLine(here.w).z);
}

#else
// Whether a pixel lies beyond the step at one side of a seed.
bool isOutside(vec4 pixel, vec4 seed, ivec2 beyond) {
  if (pixel.w == 0.0) return true;
  #ifdef OVER
  return pixel.yz != seed.yz && pixel.x > seed.x;
  #else
  vec4 far = fetch(surfaces, beyond);
  float gap = 2.0 * max(1.0, widthOf(seed)) * pixelAt(seed.x);
  return pixel.x - seed.x > (far.w == 0.0 ? 8.0 * gap : clamp(0.5 * (far.x - seed.x), gap, 8.0 * gap));
  #endif
}

// A line lies just behind its silhouette, so that the samples which the mesh covers stay its own.
float depthOfLine(ivec2 at, ivec2 way) {
  vec4 seed = fetch(surfaces, at), inner = fetch(surfaces, at - way), far = fetch(surfaces, at + way);
  float pixel = pixelAt(seed.x), behind = clamp(2.0 * (inner.w == 0.0 ? 0.0 : seed.x - inner.x), pixel, 16.0 * pixel);
  return seed.x + (far.w == 0.0 ? behind : min(behind, 0.5 * (far.x - seed.x)));
}

vec4 run(ivec2 at, inout float depth) {
  if (isClear(at)) {
    discard;
    return vec4(0.0);
  }
  // How far inside its line the pixel is, how far outside the shape, and whose line that is.
  float most = -0.5, away = 0.0;
  ivec2 best = at, way = RIGHT;
  vec4 winner = vec4(0.0);
  for (int y = -int(lens.z); y <= int(lens.z); y++) {
    ivec2 row = fetchBytes(rows, at + y * UP).xy;
    if (row == ivec2(0)) continue;
    for (int hand = 0; hand < 2; hand++) {
      ivec2 offset = ivec2(hand == 0 ? 1 - row.x : row.y, y);
      if (row[hand] == 0 || lens.z + 1.0 - length(vec2(offset)) < min(most, 0.0)) continue;
      vec4 seed = fetch(surfaces, at + offset);
      // Where the lines of two things cross, the nearer lies on top.
      bool crosses = most > 0.0 && seed.y != winner.y && abs(seed.x - winner.x) > 4.0 * lens.z * pixelAt(seed.x);
      if (crosses && seed.x > winner.x) continue;
      float least = crosses ? 0.0 : most;
      if (widthOf(seed) + 1.0 - length(vec2(offset)) <= least) continue;
      ivec4 sides = fetchBytes(seeds, at + offset);
      for (int side = 0; side < 4; side++) {
        if (ownerOf(sides[side]) != MINE) continue;
        float gap = length(vec2(offset) + vec2(towards(side)) * distanceOf(sides[side]));
        // A seed's own pixel may be partly outside its shape. Any other line comes first there.
        bool isOwn = offset == ivec2(0);
        float cover = isOwn ? -0.4 - 0.01 * gap : widthOf(seed) - gap;
        if (cover <= least || !(isOwn || isOutside(fetch(surfaces, at), seed, at + offset + towards(side)))) continue;
        least = most = cover;
        winner = seed;
        away = isOwn ? -gap : gap;
        best = at + offset;
        way = towards(side);
      }
    }
  }
  if (most <= -0.5) discard;

  vec4 seed = fetch(surfaces, best);
  vec3 line = rn_unpackLine(seed.w);
  float width = widthOf(seed), alpha = saturate(min(width, width - away + 0.5));
  #ifdef OVER
  alpha = saturate(min(width, away + 0.5) - max(away - 0.5, 0.0));
  #endif
  if (line.y > 0.0) alpha *= smoothstep(0.0, line.y * width + 1e-4, width - away);
  if (alpha <= 0.0) discard;
  depth = depthOfLine(best, way);
  return vec4(rn_unpackColor(seed.y), alpha * line.z);
}
#endif
