// A linear colour as the eye sees it, with its shade taken out: its largest channel is 1. Black has no hue, and stays 0.
vec3 colorMaskHue(vec3 color) {
  const float GAMMA = 2.2, DARKEST = 0.08;
  vec3 seen = pow(max(color, 0.0), vec3(1.0 / GAMMA));
  return seen / max(max(seen.r, seen.g), max(seen.b, DARKEST));
}

// 1 where `albedo` is a shade of `color`. The edge is `softness` times the tolerance wide. Needs lib/edge.
float colorMask(vec3 albedo, vec3 color, float tolerance, float softness) {
  // An 8-bit texel is seldom exact.
  const float ROUNDING = 0.02;
  return maskEdge(tolerance + ROUNDING - distance(colorMaskHue(albedo), colorMaskHue(color)), softness * tolerance);
}
