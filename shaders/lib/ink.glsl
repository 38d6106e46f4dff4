// The living edge of Greg Lobanov's "Chicory: A Colorful Tale": a level, cut against two scrolling samples of blue noise.

// One sample of the smoothed tile. Its mean is 0.5.
float inkSample(sampler2D tile, vec2 cell, vec2 drift) {
  const float CELLS_PER_TILE = 64.0;
  return textureLod(tile, cell * (1.0 / CELLS_PER_TILE) + drift, 0.0).r;
}

// A sum of samples huddles around its mean. The normal distribution's integral, here as a logistic curve, spreads
// it evenly from 0 to 1, so that a level of 0.3 covers 30%.
float inkFlatten(float sum, float count) {
  const float LOGISTIC_FIT = 1.702, DEVIATIONS_STORED = 8.0;
  return 1.0 / (1.0 + exp((0.5 * count - sum) * (LOGISTIC_FIT * DEVIATIONS_STORED * inversesqrt(count))));
}

// Noise on a plane. The second sample is turned by 37° and scaled by 0.87, or the two would pop as they lined up.
float inkNoise(sampler2D tile, vec2 cell, vec4 drift) {
  const mat2 TURN = 0.87 * mat2(0.7986, 0.6018, -0.6018, 0.7986);
  return inkFlatten(inkSample(tile, cell, drift.xy) + inkSample(tile, TURN * cell, drift.zw), 2.0);
}

// Noise that fills space: the tile seen along the six axes of an icosahedron. They are spread so evenly that every
// surface cuts through the same pattern, with no need for a normal.
float inkSolidNoise(sampler2D tile, vec3 cell, vec4 drift) {
  // The sine and cosine of each axis's tilt, times a gain that makes up for planes seen at a slant.
  const float GAIN = 1.15, S = 0.5257 * GAIN, C = 0.8507 * GAIN;
  // A flat face that lay along an axis would see that sample as streaks. So space is turned off the common faces, and
  // rippled for the rest.
  const mat3 ASKEW = mat3(0.8268, 0.4682, -0.3117, -0.3581, 0.8656, 0.3501, 0.4337, -0.1778, 0.8833);
  const float RIPPLE_HEIGHT = 1.1, RIPPLE_FREQUENCY = 0.3;
  cell = ASKEW * cell;
  cell += RIPPLE_HEIGHT * sin(RIPPLE_FREQUENCY * cell.yzx);
  float sum = inkSample(tile, vec2(GAIN * cell.x, C * cell.y + S * cell.z), drift.xy);
  sum += inkSample(tile, vec2(C * cell.y - S * cell.z, GAIN * cell.x), drift.zw + 0.17);
  sum += inkSample(tile, vec2(GAIN * cell.y, C * cell.z + S * cell.x), -drift.xy + 0.31);
  sum += inkSample(tile, vec2(C * cell.z - S * cell.x, GAIN * cell.y), -drift.zw + 0.53);
  sum += inkSample(tile, vec2(GAIN * cell.z, C * cell.x + S * cell.y), drift.wx + 0.71);
  sum += inkSample(tile, vec2(C * cell.x - S * cell.y, GAIN * cell.z), drift.yz + 0.89);
  return inkFlatten(sum, 6.0);
}

// How much `value` changes from one pixel to the next, squared.
float inkSlope2(float value) {
  vec2 slope = vec2(dFdx(value), dFdy(value));
  return dot(slope, slope);
}

// The share of a pixel in which `level` exceeds `cut`, given their squared slope. Levels of 0 and 1 are exact.
float inkCover(float level, float cut, float slope2) {
  return clamp(0.5 + (level - cut) * inversesqrt(slope2 + 1e-12), step(1.0, level), 1.0 - step(level, 0.0));
}
