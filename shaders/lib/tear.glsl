// What `ragged` does to a mask. Needs lib/hash.

// Three unrelated value noises, from -1 to 1.
vec3 rn_wander(vec3 point) {
  vec3 ease = smoothstep(0.0, 1.0, fract(point)), sum = vec3(0.0);
  for (int index = 0; index < 8; index++) {
    ivec3 corner = ivec3(index & 1, (index >> 1) & 1, index >> 2);
    vec3 weights = mix(1.0 - ease, ease, vec3(corner));
    sum += weights.x * weights.y * weights.z * gridHash(ivec3(floor(point)) + corner).xyz;
  }
  return 2.0 * sum - 1.0;
}

// A shift of up to about `reach`. Its mean is 0, so a mask that is read at the shifted point keeps its area.
vec3 rn_tear(vec3 point, float reach) {
  const mat3 TURN = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);
  point = TURN * point / max(2.0 * reach, 1e-4);
  return reach * (rn_wander(point) + 0.55 * rn_wander(TURN * point * 2.7) + 0.25 * rn_wander(point * 7.1));
}

// A mask that reads no position can be torn only where it is neither 0 nor 1.
float rn_fray(float mask, vec3 point, float reach) {
  return mask + clamp(min(mask, 1.0 - mask), 0.0, 0.5) * clamp(4.0 * rn_tear(point, reach).x, -1.0, 1.0);
}
