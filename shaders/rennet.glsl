// Rennet, by Zoë Sparks (spinnylights), 2024: colours near a chosen one curdle apart into two others.
// The 'preserve' saturation is falsedan's variant.

// 0 below `edge`, 1 from it on, feathered over `width` each way. A width of 0 is an exact step.
float rennetEdge(float edge, float width, float x) {
  // A feather narrower than a pixel would still alias. The cap keeps hard edges in the art from smearing.
  float seen = clamp(0.7 * fwidth(x), width, 5.0 * width);
  return width > 0.0 ? smoothstep(-1.0, 1.0, (x - edge) / seen) : step(edge, x);
}

// Curdles the linear `color`, adds its light to `emitted`, and returns the mask: 1 where colours are affected.
// `gain` is the published 10 · scale / minDist.
float rennet(
  inout vec3 color, inout vec3 emitted,
  vec3 center, float minDist, float gain, float mixy, vec3 top, vec3 bottom, float colFlip, float feather, float glow,
  bool capAtOne, int brightnessMode, int saturationMode, float strength
) {
  const int AVERAGE = 0, SPHERE = 0;
  const vec3 REC_709 = vec3(0.2126, 0.7152, 0.0722);

  // 1. Only colours within minDist of the centre take part. The feather lies inside that radius.
  float dist = distance(color, center);
  float mask = 1.0 - rennetEdge(minDist - feather, feather, dist);

  // 2. Brightness picks the pole.
  float brightness = dot(color, brightnessMode == AVERAGE ? vec3(1.0 / 3.0) : REC_709);
  vec3 pole = mix(bottom, top, rennetEdge(colFlip, feather, brightness));

  // 3. The goal lies between the pole and the colour's own hue at full strength. Black has no hue, and stays 0.
  float boost = inversesqrt(dot(color, color) + 1e-18);
  vec3 goal = mix(color * (saturationMode == SPHERE ? boost : max(boost, 1.0)), pole, mixy);

  // 4. The further from the centre, the harder the push. It overshoots the goal, which is what makes the curds.
  float push = gain * min(dist, minDist);
  vec3 curdled = clamp(mix(color, goal, push), 0.0, capAtOne ? 1.0 : 1e6);

  // 5. A colour glows as far as it has moved, so the centre itself stays dark.
  float share = mask * strength;
  emitted += curdled * (glow * share * clamp(push, 0.0, 1.0));
  color = max(color + (curdled - color) * share, 0.0);
  return mask;
}
