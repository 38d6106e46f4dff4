// Four unrelated value noises, from -0.5 to 0.5. They repeat after 256 cells, so a drift can be wrapped. Needs lib/hash.
vec4 tiledNoise(vec2 point) {
  ivec2 low = ivec2(floor(point)) & 255, high = (low + 1) & 255;
  vec2 ease = smoothstep(0.0, 1.0, fract(point));
  vec4 lower = mix(gridHash(ivec3(low, 0)), gridHash(ivec3(high.x, low.y, 0)), ease.x);
  return mix(lower, mix(gridHash(ivec3(low.x, high.y, 0)), gridHash(ivec3(high, 0)), ease.x), ease.y) - 0.5;
}

// Turns a point off the grid, and makes it √5 times as large. A noise that is read there still repeats after 256.
vec2 nextOctave(vec2 point) {
  return vec2(2.0 * point.x - point.y, point.x + 2.0 * point.y);
}
