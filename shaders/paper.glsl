// Paint on rough paper, after Curtis et al. (1997), Bousseau et al. (2006) and Montesdeoca et al. (2017).
// `screen` is in frame heights.

// The height of cold-pressed paper, about 0: round pits, in two sizes that are turned so that no grid shows.
float paperHeight(vec2 place) {
  const mat2 TURN = mat2(0.8, 0.6, -0.6, 0.8);
  place = TURN * place;
  return 0.62 * $valueNoise(place) + 0.38 * $valueNoise(TURN * place * 2.1 + 17.0) - 0.5;
}

// Two smooth noises from -1 to 1.
vec2 paperWaver(vec2 place) {
  return 2.0 * vec2($valueNoise(place + 41.0), $valueNoise(place.yx - 73.0)) - 1.0;
}

// The share of a premultiplied colour's light that its pigment lets through.
vec3 paperThrough(vec4 color) {
  return clamp(color.rgb / max(color.a, 1e-4), 1e-4, 1.0);
}

// Pigment creeps into wet paper from up to `reach` away. It only darkens, and never comes from behind.
vec3 paperBleed(vec2 uv, vec3 here, vec2 reach, float turn, vec2 size) {
  const int TAPS = 6;
  const mat2 GOLDEN = mat2(-0.7374, 0.6755, -0.6755, -0.7374);
  float behind = frame.depthAt(uv);
  behind += 0.02 * abs(behind);
  vec2 arm = vec2(cos(turn), sin(turn));
  vec3 sum = vec3(0.0);
  for (int tap = 0; tap < TAPS; tap++) {
    // A whole pixel, so that the colour and the depth are of one surface.
    vec2 at = (floor((uv + arm * reach * (float(tap) + 1.0) / float(TAPS)) * size) + 0.5) / size;
    vec4 there = frame.colorAt(at);
    sum += frame.depthAt(at) < behind && there.a > 0.01 ? min(paperThrough(there), here) : here;
    arm = GOLDEN * arm;
  }
  return sum / float(TAPS);
}

// How far inside the painted area a point is. Its corners are round.
float paperInside(vec2 screen, float aspect, float margin) {
  vec2 beyond = abs(screen - 0.5 * vec2(aspect, 1.0)) - 0.5 * vec2(aspect, 1.0) + 2.0 * margin;
  return margin - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
}
