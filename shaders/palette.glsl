// Any palette, as an ordered dither of two of its colours. After Bryce Bayer (1973) and Joel Yliluoma (2011).

// A threshold from 0 to 1, in a pattern of 16 by 16. Each bit of the place adds a finer level of the same 2 by 2.
float paletteThreshold(vec2 texel) {
  vec4 x = floor(texel.x * vec4(1.0, 0.5, 0.25, 0.125)), y = floor(texel.y * vec4(1.0, 0.5, 0.25, 0.125));
  return dot(fract(0.5 * x + 0.75 * y * y), vec4(1.0, 0.25, 0.0625, 0.015625)) + 0.5 / 256.0;
}

// Björn Ottosson's Oklab, without its lightness.
vec2 paletteChroma(vec3 color) {
  vec3 cones = color * mat3(0.4122215, 0.5363325, 0.0514460, 0.2119035, 0.6806995, 0.1073970, 0.0883025, 0.2817188, 0.6299787);
  cones = pow(cones + 1e-9, vec3(1.0 / 3.0));
  return vec2(dot(cones, vec3(1.9779985, -2.4285922, 0.4505937)), dot(cones, vec3(0.0259040, 0.7827718, -0.8086758)));
}

// `table` has a darker and a lighter entry for each colour, laid out as src/techniques/palette/table.ts says.
vec4 paletteMatch(vec4 premultiplied, sampler2D table, vec2 texel, float dither, out float share) {
  const float LEVELS = 64.0, REACH = 16.0, MOST_CHROMA = 0.32;
  const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);
  vec3 color = clamp(premultiplied.rgb / max(premultiplied.a, 1e-4), 0.0, 1.0);
  float lightness = pow(dot(color, LUMINANCE) + 1e-9, 1.0 / 3.0);
  vec2 chroma = paletteChroma(color);
  chroma = floor(REACH * (1.0 + sign(chroma) * sqrt(min(abs(chroma) / MOST_CHROMA, 1.0))) + 0.5);
  ivec2 cell = ivec2(2.0 * min(floor(lightness * LEVELS), LEVELS - 1.0), chroma.x * (2.0 * REACH + 1.0) + chroma.y);
  vec3 dark = texelFetch(table, cell, 0).rgb, light = texelFetch(table, cell + ivec2(1, 0), 0).rgb;

  // Less dither narrows the band between the two in which they mix.
  vec2 ends = vec2(dot(dark, LUMINANCE), dot(light, LUMINANCE)), seen = pow(ends + 1e-9, vec2(1.0 / 3.0));
  float middle = 0.5 * (seen.x + seen.y);
  lightness = clamp(middle + (lightness - middle) / max(dither, 1e-4), seen.x, seen.y);
  // The eye sums the dots in linear light.
  share = clamp((lightness * lightness * lightness - ends.x) / max(ends.y - ends.x, 1e-5), 0.0, 1.0);
  return vec4(share > paletteThreshold(mod(texel, 16.0)) ? light : dark, 1.0) * premultiplied.a;
}
