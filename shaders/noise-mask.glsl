// Three octaves, turned off the axes so that a floor or a wall has the same spread as any other surface. Needs lib/even.
float noiseMask(vec3 point) {
  const mat3 TURN = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);
  const float DEVIATION = 0.21;
  point = TURN * point;
  float sum = $valueNoise(point) + 0.5 * $valueNoise(TURN * point * 2.1 + 7.3) + 0.2 * $valueNoise(point * 4.7 + 3.1);
  return evenOut(sum - 0.85, DEVIATION);
}
