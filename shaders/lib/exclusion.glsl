// How much of the pixel at `uv` an effect leaves alone. `drawn` holds what shows of the excluded objects, and one that
// only adds light has no alpha there. Half cover counts as whole, or else lettering would grow thin.
float excludedShare(sampler2D drawn, vec2 uv) {
  vec4 color = textureLod(drawn, uv, 0.0);
  return clamp(2.0 * max(max(color.r, color.g), max(color.b, color.a)), 0.0, 1.0);
}
