// The light that three's tone mapping turns into a given colour. It may be negative, for a very pure one.
// `mapping` has three's constant and the exposure.

// The larger root of a·x² + b·x + c.
vec3 rn_root(vec3 a, vec3 b, vec3 c) {
  return (sqrt(max(b * b - 4.0 * a * c, 0.0)) - b) / (2.0 * a);
}

vec3 rn_beforeAces(vec3 color) {
  const mat3 FROM_SCREEN = mat3(0.643038, 0.059269, 0.005962, 0.311187, 0.931436, 0.063929, 0.045775, 0.009295, 0.930118);
  const mat3 TO_SCENE = mat3(1.764741, -0.147028, -0.036337, -0.675778, 1.160252, -0.162436, -0.088963, -0.013224, 1.198773);
  vec3 fit = FROM_SCREEN * color;
  return 0.6 * (TO_SCENE * rn_root(1.0 - 0.983729 * fit, 0.0245786 - 0.432951 * fit, -0.000090537 - 0.238081 * fit));
}

// AgX's curve has no inverse in closed form, so Newton's method finds it. Its change of primaries is left out, which
// is exact for greys.
vec3 rn_beforeAgx(vec3 color) {
  vec3 goal = pow(color, vec3(1.0 / 2.2)), x = 0.35 + 0.5 * goal;
  for (int pass = 0; pass < 5; pass++) {
    vec3 curve = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
    vec3 slope = ((((93.0 * x - 200.7) * x + 127.84) * x - 20.604) * x + 0.8596) * x + 0.1191;
    x = clamp(x - (curve - goal) / max(slope, 0.3), 0.0, 1.0);
  }
  return exp2(16.5 * x - 12.47393);
}

vec3 rn_beforeNeutral(vec3 color) {
  float peak = max(color.r, max(color.g, color.b));
  if (peak > 0.76) {
    float before = 0.0576 / (1.0 - peak) + 0.52, paled = 1.0 - 1.0 / (0.15 * (before - peak) + 1.0);
    color = max(color - peak * paled, 0.0) / (1.0 - paled) * before / peak;
  }
  float least = min(color.r, min(color.g, color.b));
  return color + (least < 0.04 ? 0.4 * sqrt(least) - least : 0.04);
}

vec3 rn_onScreen(vec2 mapping, vec3 color) {
  const float LINEAR = 1.0, REINHARD = 2.0, CINEON = 3.0, ACES = 4.0, AGX = 6.0, NEUTRAL = 7.0;
  if (mapping.x == 0.0) return color;
  // Pure white would take infinite light. This rounds to it.
  vec3 light = clamp(color, 0.0, 0.996);
  if (mapping.x == REINHARD) light /= 1.0 - light;
  else if (mapping.x == CINEON) {
    vec3 fit = pow(light, vec3(1.0 / 2.2));
    light = rn_root(6.2 - 6.2 * fit, 0.5 - 1.7 * fit, -0.06 * fit) + 0.004;
  } else if (mapping.x == ACES) light = rn_beforeAces(light);
  else if (mapping.x == AGX) light = rn_beforeAgx(light);
  else if (mapping.x == NEUTRAL) light = rn_beforeNeutral(light);
  else if (mapping.x != LINEAR) return color;
  return light / max(mapping.y, 1e-3);
}

// Tone mapping flattens the brights, so a little of a bright light would swamp a mix. Under it, two lights mix as the eye
// ranks them.
vec3 rn_mixLight(vec2 mapping, vec3 from, vec3 to, float share) {
  if (mapping.x == 0.0 || share <= 0.0 || share >= 1.0) return mix(from, to, share);
  vec3 rank = mix(sqrt(1.0 - 1.0 / (1.0 + max(from, 0.0))), sqrt(1.0 - 1.0 / (1.0 + max(to, 0.0))), share);
  return rank * rank / max(1.0 - rank * rank, 1e-5);
}
