// Where the ray from a point to the lamp crosses a height of 0. All points on one ray are under the same bit of cloud.
vec2 cloudPlace(vec3 point, vec3 toLamp) {
  const float LOWEST_SUN = 0.1;
  return point.xz - toLamp.xz * point.y / max(toLamp.y, LOWEST_SUN);
}

// Even from 0 to 1, and low under a cloud. Needs lib/tiled-noise and lib/even.
float cloudNoise(vec2 place) {
  const float DEVIATION = 0.245;
  vec2 finer = nextOctave(place);
  return evenOut(tiledNoise(place).x + 0.5 * tiledNoise(finer).y + 0.22 * tiledNoise(nextOctave(finer)).z, DEVIATION);
}
