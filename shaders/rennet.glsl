// Rennet, by Zoë Sparks (spinnylights), 2024: colours near a chosen one curdle apart into two others.
// The 'preserve' saturation is falsedan's variant.

// 0 below `edge`, 1 from it on, feathered over `width` each way. A width of 0 is an exact step.
float rennetEdge(float edge, float width, float x) {
  // A feather narrower than a pixel would still alias. The cap keeps hard edges in the art from smearing.
  float seen = max(width, min(0.7 * fwidth(x), 5.0 * width));
  float t = clamp((x - edge) / max(seen, 1e-12) * 0.5 + 0.5, 0.0, 1.0);
  return width > 0.0 ? t * t * (3.0 - 2.0 * t) : step(edge, x);
}

// Curdles the linear `color`, adds its light to `emitted`, and returns the mask: 1 where colours are affected.
float rennet(
  inout vec3 color, inout vec3 emitted,
  vec3 center, float minDist, float scale, float mixy, vec3 top, vec3 bottom, float colFlip, float softness, float glow,
  bool capAtOne, int brightnessMode, int saturationMode, float strength
) {
  const int AVERAGE = 0, SPHERE = 0;
  const vec3 REC_709 = vec3(0.2126, 0.7152, 0.0722);
  const float PUBLISHED_GAIN = 10.0, TINY = 1e-9;

  // 1. Only colours within minDist of the centre take part. The feather lies inside that radius.
  float dist = distance(color, center);
  float feather = 0.5 * clamp(softness, 0.0, 1.0) * max(minDist, 0.0);
  float mask = 1.0 - rennetEdge(minDist - feather, feather, dist);

  // 2. Brightness picks the pole.
  float brightness = dot(color, brightnessMode == AVERAGE ? vec3(1.0 / 3.0) : REC_709);
  vec3 pole = mix(bottom, top, rennetEdge(colFlip, feather, brightness));

  // 3. The goal lies between the pole and the colour's own hue at full strength. Black has no hue, and stays 0.
  float size = saturationMode == SPHERE ? length(color) : min(length(color), 1.0);
  vec3 goal = mix(color / max(size, TINY), pole, mixy);

  // 4. The further from the centre, the harder the push. It overshoots the goal, which is what makes the curds.
  float push = PUBLISHED_GAIN * scale * min(dist / max(minDist, TINY), 1.0);
  vec3 curdled = max(mix(color, goal, push), 0.0);
  if (capAtOne) curdled = min(curdled, 1.0);

  // 5. A colour glows as far as it has moved, so the centre itself stays dark.
  float share = mask * strength;
  emitted += curdled * (glow * share * clamp(push, 0.0, 1.0));
  color = clamp(color + (curdled - color) * share, 0.0, 1e9);
  return mask;
}
