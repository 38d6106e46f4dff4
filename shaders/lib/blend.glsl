// Lays a layer's linear colour over the one beneath, in one of the modes of `blend`.
vec3 rn_blend(int mode, vec3 base, vec3 top) {
  const int NORMAL = 0, MULTIPLY = 1, SCREEN = 2, OVERLAY = 3, ADD = 4;
  const vec3 REC_709 = vec3(0.2126, 0.7152, 0.0722);
  vec3 product = base * top, screened = base + top - product;
  if (mode == NORMAL) return top;
  if (mode == MULTIPLY) return product;
  if (mode == SCREEN) return screened;
  if (mode == OVERLAY) return mix(2.0 * product, 2.0 * screened - 1.0, step(0.5, base));
  if (mode == ADD) return base + top;

  // The hue on top at the lightness beneath. Where a channel would pass 1, the colour pales instead.
  float lightness = dot(base, REC_709);
  vec3 hue = max(top, 1e-6), chroma = hue * (lightness / dot(hue, REC_709)) - lightness;
  return lightness + chroma * saturate((1.0 - lightness) / max(max(max(chroma.r, chroma.g), chroma.b), 1e-6));
}
