// Fog that thins with height, after Inigo Quilez, through a ramp of colours, after Firewatch.

// The share of the light that is lost along a ray, where the density at a height y is density · e^(−falloff · y).
// The ray starts at the height `start`, and gains `rise` for each unit of its length.
float fogAlong(float start, float rise, float span, float density, float falloff) {
  float climb = falloff * rise * span, thinning = abs(climb);
  // Measured from the ray's denser end, no term can overflow.
  float densest = exp(min(-falloff * start - min(climb, 0.0), 40.0));
  float mean = thinning < 0.01 ? 1.0 - 0.5 * thinning : (1.0 - exp(-thinning)) / thinning;
  return 1.0 - exp(-min(density * densest * span * mean, 40.0));
}

// Rounds to one of `steps` levels from 0 to 1, with an edge of one pixel.
float fogSteps(float fog, float steps) {
  float level = fog * max(steps - 1.0, 1.0);
  float edge = saturate(0.5 + (fract(level) - 0.5) / clamp(fwidth(level), 1e-5, 1.0));
  return steps < 2.0 ? fog : (floor(level) + edge) / (steps - 1.0);
}

// Adds about half a level of an 8-bit screen, which hides a ramp's bands. The noise is Jorge Jimenez's.
vec3 fogDither(vec3 light, vec2 pixel, float amount) {
  float noise = fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))) - 0.5;
  return light + amount * noise * sqrt(max(light, 0.0)) * (2.2 / 255.0);
}
