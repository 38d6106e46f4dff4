// Dissolve, by Greg Lobanov: a pixel is whole where its alpha exceeds the noise, and otherwise gone. Needs lib/ink.

// The share that is left at a place, before it is clamped. `journey` is where the front starts, and 1 over its length.
float dissolveFront(int shape, vec3 place, vec3 origin, vec3 direction, vec2 journey, float spread, float progress) {
  const int UNIFORM = 0, RADIAL = 1;
  progress = clamp(progress, 0.0, 1.0);
  if (shape == UNIFORM) return 1.0 - progress;

  float along = shape == RADIAL ? distance(place, origin) : dot(place, direction);
  float passed = clamp((along - journey.x) * journey.y, 0.0, 1.0);
  // The front starts wholly before the first place and ends wholly after the last.
  return (1.0 - progress) + (passed - progress) / max(spread, 1e-4);
}

// Returns the pixel's coverage. `rim` is 1 in the band beside the cut, across which `heat` rises to 1 at the cut.
float dissolve(float alpha, float front, float cut, float edgeWidth, float strength, out float rim, out float heat) {
  float level = mix(1.0, clamp(alpha, 0.0, 1.0) * clamp(front, 0.0, 1.0), clamp(strength, 0.0, 1.0));
  // This slope doesn't depend on progress, so a pixel can only lose coverage as progress grows.
  float slope2 = inkSlope2(cut) + inkSlope2(front) + inkSlope2(alpha);

  // The rim runs ahead of the cut, and starts from nothing, so that a whole surface has none.
  float width = clamp(edgeWidth, 0.0, 1.0) * min(4.0 * (1.0 - level), 1.0);
  rim = width > 0.0 ? 1.0 - inkCover(level - width, cut, slope2) : 0.0;
  heat = clamp(1.0 - (level - cut) / max(width, 1e-6), 0.0, 1.0);
  return inkCover(level, cut, slope2);
}

// The light that a rim gives off: most at the cut, like an ember.
vec3 dissolveEmber(vec3 edgeColor, float glow, float rim, float heat) {
  return clamp(edgeColor, 0.0, 1e4) * (glow * rim * (0.15 + 0.85 * heat * heat));
}
