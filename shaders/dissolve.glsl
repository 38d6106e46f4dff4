// Dissolve, by Greg Lobanov: a pixel is whole where its alpha exceeds the noise, and otherwise gone. Needs lib/ink.
// `progress`, `edgeWidth` and `strength` arrive between 0 and 1.

// A place among the cells of a noise map of the user's own, through that map's transform. Depth is scaled as its plane is.
vec3 dissolveLayOut(vec3 cell, mat3 transform, float cellsPerMap) {
  return vec3((transform * vec3(cell.xy, cellsPerMap)).xy, cell.z * sqrt(abs(determinant(mat2(transform)))));
}

// The share that is left at a place `along` the front's way, and its squared slope before it is clamped. `journey` is
// where the front starts, and 1 over its length.
vec2 dissolveFront(float along, vec2 journey, float spread, float progress) {
  float passed = clamp((along - journey.x) * journey.y, 0.0, 1.0);
  // The front starts wholly before the first place and ends wholly after the last.
  float left = (1.0 - progress) + (passed - progress) / spread;
  return vec2(clamp(left, 0.0, 1.0), inkSlope2(left));
}

// Returns the pixel's coverage. `rim` is 1 in the band beside the cut, and `heat` is how brightly that glows.
float dissolve(float alpha, vec2 front, float cut, float edgeWidth, float strength, bool invert, out float rim, out float heat) {
  float whole = clamp(alpha, 0.0, 1.0), level = mix(1.0, whole * front.x, strength);
  // This slope doesn't depend on progress, so a pixel can only lose coverage as progress grows.
  float slope2 = inkSlope2(cut) + front.y + inkSlope2(alpha);
  // Inverted, the level falls to 0 with the strength, where nothing is taken away, and the rim lies on its other side.
  if (invert) level -= 1.0 - strength;
  float side = invert ? -1.0 : 1.0, cover = inkCover(level, cut, slope2);

  // The rim runs ahead of the cut, and starts from nothing, so that a whole surface has none.
  float width = edgeWidth * min(4.0 * (invert ? level : 1.0 - level), 1.0);
  rim = heat = 0.0;
  if (width > 1e-9) {
    rim = inkCover(level - side * width, cut, slope2);
    if (!invert) rim = 1.0 - rim;
    // It is hottest at the cut, like an ember.
    float nearness = clamp(1.0 - side * (level - cut) / width, 0.0, 1.0);
    heat = rim * (0.15 + 0.85 * nearness * nearness);
  }
  // A hard edge keeps a pixel that is half covered, which only one of the two may do.
  return invert ? max(inkCover(mix(1.0, whole, strength), cut, slope2) - (cover == 0.5 ? 0.501 : cover), 0.0) : cover;
}
