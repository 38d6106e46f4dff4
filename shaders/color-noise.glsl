// ColorNoise: mottled hue and value, the companion that the pointillism effect's author recommends. Needs lib/hash.

// The blend of the random numbers at the four corners of a square.
vec2 colorNoiseSlice(uint corner, vec2 ease) {
  uint right = gridIndex(ivec3(1, 0, 0)), above = corner + gridIndex(ivec3(0, 1, 0));
  vec2 lower = mix(gridScatter(corner).xy, gridScatter(corner + right).xy, ease.x);
  vec2 upper = mix(gridScatter(above).xy, gridScatter(above + right).xy, ease.x);
  return mix(lower, upper, ease.y);
}

// Two smooth noises from -1 to 1, which fade to 0 where their cells are too small for the pixels.
vec2 colorNoiseField(vec3 place, float seed) {
  // Turned and rippled, the grid lines up with no wall or floor.
  const mat3 ASKEW = mat3(0.8268, 0.4682, -0.3117, -0.3581, 0.8656, 0.3501, 0.4337, -0.1778, 0.8833);
  const float CONTRAST = 1.8;
  float visible = 1.0 - smoothstep(0.4, 1.2, length(fwidth(place)));
  place = ASKEW * place;
  place += 0.3 * sin(2.3 * place.yzx);

  uint corner = gridIndex(ivec3(floor(place)) + ivec3(0, 0, int(seed * 1009.0)));
  vec3 ease = smoothstep(0.0, 1.0, fract(place));
  vec2 noise = mix(colorNoiseSlice(corner, ease.xy), colorNoiseSlice(corner + gridIndex(ivec3(0, 0, 1)), ease.xy), ease.z);
  return clamp(CONTRAST * (2.0 * noise - 1.0), -1.0, 1.0) * visible;
}

// Turns a colour about the grey axis by noise.x · hue, and scales it by noise.y · value.
vec3 colorNoise(vec3 color, vec2 noise, float hue, float value) {
  float angle = noise.x * hue;
  vec3 chroma = color - dot(color, vec3(1.0 / 3.0));
  color += chroma * (cos(angle) - 1.0) + (chroma.zxy - chroma.yzx) * (sin(angle) * inversesqrt(3.0));
  return max(color, 0.0) * max(1.0 + noise.y * value, 0.0);
}
