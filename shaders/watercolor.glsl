// Washes of pigment on paper, after Curtis and others (1997), Bousseau and others (2006) and Montesdeoca's MNPR.

// Four noises that lie on the surface and keep their size on screen: two of broad blotches, a fray and a grain. Each has
// a mean of 0 and a deviation of about 1. As the camera nears, every octave hands its part on to the next, as in Bénard,
// Bousseau and Thollot's dynamic solid textures. `size` is that of the coarsest blotch, in pixels.
vec4 watercolorNoise(vec3 place, float size) {
  // Turned, so that the noise's grid lines up with no wall or floor.
  const mat3 TURN = mat3(0.0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);
  const float DEVIATION = 0.185, GRAIN_OCTAVE = 6.0;
  // The least that a pixel's step moves over the surface, which is the same at any slant.
  vec3 right = dFdx(place), up = dFdy(place);
  float area = length(cross(right, up)), mean = 0.5 * (dot(right, right) + dot(up, up));
  float most = sqrt(mean + sqrt(max((mean - area) * (mean + area), 0.0))) + 1e-20;
  float level = -log2(size * area / most + 1e-12);

  vec4 sum = vec4(0.0), power = vec4(0.0);
  for (int index = 0; index < 8; index++) {
    float octave = floor(level) + float(index), rank = octave - level;
    float blotch = saturate(rank + 1.0) * exp2(-rank) * saturate(5.0 - rank);
    // With every other octave negated, the same samples make a second, unrelated noise.
    vec4 weight = vec4(blotch, blotch * (1.0 - 2.0 * mod(octave, 2.0)), saturate(1.0 - abs(rank - vec2(3.5, GRAIN_OCTAVE)) / vec2(2.0, 1.0)));
    sum += weight * ($valueNoise(TURN * place * exp2(octave) + 7.3 * octave) - 0.5);
    power += weight * weight;
  }
  // Grain that is squeezed below a pixel would sparkle.
  sum.w *= saturate(size * exp2(-GRAIN_OCTAVE) * area / (most * most));
  return sum / (DEVIATION * sqrt(power));
}

// A wash over all where `field` is above 0. Gives how much of the pixel it covers, and how much pigment has run to its
// rim, which is `rim` pixels wide. `wet` softens its edge, in the field's units.
vec2 watercolorWash(float field, float rim, float wet) {
  float slope = length(vec2(dFdx(field), dFdy(field))) + 1e-6;
  float cover = smoothstep(-1.0, 1.0, field / (0.7 * slope + wet));
  return vec2(cover, cover * exp(-max(field, 0.0) / (slope * rim)) * slope / (slope + 0.3 * wet));
}
