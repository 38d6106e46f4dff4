// ColorNoise: mottled hue and value, the companion that the pointillism effect's author recommends. Needs lib/hash.

// The blend of the random numbers at the four corners of a square.
vec2 colorNoiseSlice(ivec3 corner, vec2 ease) {
  vec2 lower = mix(gridHash(corner).xy, gridHash(corner + ivec3(1, 0, 0)).xy, ease.x);
  vec2 upper = mix(gridHash(corner + ivec3(0, 1, 0)).xy, gridHash(corner + ivec3(1, 1, 0)).xy, ease.x);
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

  ivec3 corner = ivec3(floor(place)) + ivec3(0, 0, int(seed * 1009.0));
  vec3 ease = smoothstep(0.0, 1.0, fract(place));
  vec2 noise = mix(colorNoiseSlice(corner, ease.xy), colorNoiseSlice(corner + ivec3(0, 0, 1), ease.xy), ease.z);
  return clamp(CONTRAST * (2.0 * noise - 1.0), -1.0, 1.0) * visible;
}

// Turns a colour about the grey axis by noise.x · hue, and scales it by noise.y · value.
vec3 colorNoise(vec3 color, vec2 noise, float hue, float value) {
  const vec3 GREY = vec3(0.57735);
  float angle = clamp(noise.x * hue, -1e3, 1e3);
  vec3 chroma = color - GREY * dot(GREY, color);
  color += chroma * (cos(angle) - 1.0) + cross(GREY, chroma) * sin(angle);
  return max(color, 0.0) * clamp(1.0 + noise.y * value, 0.0, 1e3);
}
