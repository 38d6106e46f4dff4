// Lines on silhouettes, creases and borders, after Saito and Takahashi (1990) and Decaudin (1996). Needs lib/noise.

// Noise that lies on the surface, and keeps about one size on screen. `cell` is that size in the units of `place`.
float inkWaver(vec3 place, float cell, float seed) {
  float level = -log2(cell + 1e-12), finer = smoothstep(0.0, 1.0, fract(level));
  place *= exp2(floor(level));
  float noise = mix(rn_valueNoise(place + seed), rn_valueNoise(2.0 * place + seed), finer) - 0.5;
  return 2.0 * noise / length(vec2(finer, 1.0 - finer));
}

// The share of a pixel that a line covers. All are in pixels. `edges` has the distance to a silhouette, inside which
// all of the line lies; the distance to an edge that has half of it on either side; and the width of the face.
float inkLine(vec3 edges, float width) {
  // A narrow face keeps some of its own colour.
  float inside = min(width, 0.3 * edges.z), each = min(0.5 * width, 0.3 * edges.z);
  float silhouette = (inside - max(edges.x - 0.5, 0.0)) / min(edges.x + 0.5, 1.0);
  return saturate(max(silhouette, min(edges.y + 0.5, each) - max(edges.y - 0.5, -each)));
}
