// ColorNoise: mottled hue and value, the companion that the pointillism effect's author recommends. Needs lib/hash.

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
  vec2 noise = vec2(0.0);
  for (int i = 0; i < 8; i++) {
    ivec3 offset = ivec3(i, i >> 1, i >> 2) & 1;
    vec3 weight = mix(1.0 - ease, ease, vec3(offset));
    noise += weight.x * weight.y * weight.z * gridHash(corner + offset).xy;
  }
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
