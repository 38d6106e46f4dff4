// Cel shading, after Decaudin (1996), with the ramp of Lake, Marshall, Harris and Blackstein (2000).

// Climbs by 1 at each whole number from 0 to `edges` - 1. Each climb takes `width`, up to the whole way to the next.
float toonStairs(float x, float edges, float width) {
  float nearest = clamp(floor(x + 0.5), 0.0, edges - 1.0);
  return nearest + saturate(0.5 + (x - nearest) / clamp(width, 1e-4, 1.0));
}

// The same, with no edge sharper than a pixel.
float toonBand(float x, float edges, float softness) {
  return toonStairs(x, edges, max(softness, fwidth(x)));
}

// One lamp's tone: 0 in shade, and `edges` in full light. `facing` is 0 at the first edge, and `edges` head on.
float toonTone(float facing, float shadow, float shadowIntensity, float edges, float softness) {
  float lit = toonBand(facing, edges, softness);
  // A faint shadow is cut where a full one would be, and stays faint.
  float hidden = (1.0 - shadow) / max(shadowIntensity, 1e-4);
  float open = toonBand((1.0 - hidden) * edges - 0.5, edges, softness);
  // Where the compiler can see that there is no shadow, this test lets it drop the second band.
  return shadow == 1.0 ? lit : mix(lit, min(lit, open), shadowIntensity);
}

// The factor that takes `given` to the nearest of a series of levels: 1, and so on up and down by equal ratios.
// Light has no greatest level to be a share of, and this way a dim lamp is never rounded to nothing.
float toonRounding(float given, float edges, float softness) {
  const float STOPS = 2.0, FARTHEST = 64.0;
  float level = max(given, 1e-9);
  float ringsPerStop = edges / STOPS;
  float ring = log2(level) * ringsPerStop;
  float width = max(softness, fwidth(level) / level * ringsPerStop / log(2.0));
  float rounded = toonStairs(ring + FARTHEST - 0.5, 2.0 * FARTHEST, width) - FARTHEST;
  // For a directional lamp, this test lets the compiler drop all of the above.
  return given == 1.0 ? 1.0 : exp2(clamp(rounded - ring, -0.5, 0.5) / ringsPerStop);
}

// Reads the two nearest texels and mixes them here, so that a ramp's steps are antialiased too.
vec3 toonRamp(sampler2D ramp, float along, float texels, float softness, float isGrey) {
  float x = along * texels - 1.0;
  float at = toonStairs(x, max(texels - 1.0, 1.0), max(softness, fwidth(x)));
  vec2 centres = min(floor(at) + vec2(0.5, 1.5), texels - 0.5) / texels;
  vec3 darker = textureLod(ramp, vec2(centres.x, 0.5), 0.0).rgb;
  vec3 color = mix(darker, textureLod(ramp, vec2(centres.y, 0.5), 0.0).rgb, fract(at));
  return mix(color, color.rrr, isGrey);
}

// Blinn's highlight, cut off where `glint`, the cosine of the normal with the half vector, is `size` short of 1.
float toonHighlight(float glint, float size, float softness) {
  float inside = glint - 1.0 + size;
  return saturate(inside / max(max(softness * size, fwidth(inside)), 1e-6));
}

// With no lamp to cut, the light from all round is cut instead. `level` is 1 where it is average, and tinted below that.
vec3 toonSky(float level, vec3 shade, float edges, float softness) {
  level *= toonRounding(level, 2.0 * edges, softness);
  return level + shade * max(1.0 - level, 0.0);
}
