// Spreads a sum of noises evenly from 0 to 1, so that a threshold of c takes a share c of it. The sum's mean is 0, and
// `deviation` is its standard deviation. The logistic curve stands in for the normal distribution's.
float evenOut(float sum, float deviation) {
  return 1.0 / (1.0 + exp(-1.65 * sum / deviation));
}

// 1 on a `cover` share of an even noise. Needs lib/edge.
float coverOf(float even, float cover, float softness) {
  float edge = maskEdge(cover - even, 2.0 * softness * min(cover, 1.0 - cover));
  return cover <= 0.0 ? 0.0 : cover >= 1.0 ? 1.0 : edge;
}
