// Iridescent, by Phish Chiang, after Dare Matheson's fish-scale skin: the angle to the eye runs round a loop of
// colours.

// A texel of the scales. The built-in map `wraps` by itself. A user's own is made to, and has a `transform`, which turns
// the way that the texel tips as well.
vec4 iridescentTile(sampler2D scales, bool wraps, mat3 transform, vec2 uv) {
  if (wraps) return texture(scales, uv);
  uv = (transform * vec3(uv, 1.0)).xy;
  vec4 texel = textureGrad(scales, fract(uv), dFdx(uv), dFdy(uv));
  mat2 axes = transpose(mat2(transform));
  vec2 tip = axes * ((texel.xy - 0.5) / max(vec2(length(axes[0]), length(axes[1])), 1e-9));
  return vec4(tip + 0.5, texel.zw);
}

// The raw normal-map texel on a plane. `lean` is the way that it tips, along the axes of `place`.
vec3 iridescentFlat(sampler2D scales, bool wraps, mat3 transform, vec3 place, out vec3 lean) {
  vec3 texel = iridescentTile(scales, wraps, transform, place.xy).xyz;
  lean = vec3(texel.xy * 2.0 - 1.0, 0.0);
  return texel;
}

// The same, projected along all three axes. The built-in map has each scale's height in alpha, and the higher scale
// wins where two projections meet, so they interleave instead of fading through each other. `facing` may have any
// length, and is 0 on a mesh without normals.
vec3 iridescentTriplanar(sampler2D scales, bool wraps, mat3 transform, vec3 place, vec3 facing, out vec3 lean) {
  const float HEIGHT_SHARE = 0.3;
  // Beside any normal, the face counts for nothing.
  facing += 1e-12 * cross(dFdx(place), dFdy(place));
  vec4 x = iridescentTile(scales, wraps, transform, place.zy);
  vec4 y = iridescentTile(scales, wraps, transform, place.xz);
  vec4 z = iridescentTile(scales, wraps, transform, place.xy);
  vec3 claim = abs(facing * (1.0 - HEIGHT_SHARE + HEIGHT_SHARE * vec3(x.a, y.a, z.a))) + 1e-30;
  vec3 weight = claim / max(max(claim.x, claim.y), claim.z);
  // To the power of 24.
  weight *= weight * weight;
  weight *= weight;
  weight *= weight;
  weight *= weight;
  weight /= weight.x + weight.y + weight.z;

  lean = 2.0 * (weight.x * vec3(0.5, x.y, x.x) + weight.y * vec3(y.x, 0.5, y.y) + weight.z * vec3(z.xy, 0.5)) - 1.0;
  return weight.x * x.xyz + weight.y * y.xyz + weight.z * z.xyz;
}

// Normal mapping without tangents: screen derivatives carry `lean` from the axes of `place` into those of `point`.
vec3 iridescentBump(vec3 normal, vec3 point, vec3 place, vec3 lean, float upright) {
  vec3 up = dFdy(point), rightTurned = cross(normal, dFdx(point));
  vec3 along = cross(up, normal) * dot(lean, dFdx(place)) + rightTurned * dot(lean, dFdy(place));
  float gain = sqrt(dot(lean, lean) / (dot(along, along) + 1e-30));
  along *= dot(rightTurned, up) < 0.0 ? -gain : gain;
  // The normal and `along` are square to each other. A texel that is no direction leaves the normal as it is.
  upright += 1e-9;
  return (normal * upright + along) * inversesqrt(upright * upright + dot(along, along) + 1e-30);
}

// The position on the loop, from 0 to 1. All directions are in the world.
float iridescentPosition(
  int normalMode, vec3 normal, vec3 bumped, vec3 toEye, vec3 texel,
  float relief, float bands, float power, float offset
) {
  const int TILT = 0, PERTURB = 1;
  const vec2 SHIFT_PER_TILT = vec2(0.3, 0.6);

  vec3 facing = normal;
  if (normalMode == TILT) offset += relief * dot(SHIFT_PER_TILT, texel.xy * 2.0 - 1.0);
  else if (normalMode == PERTURB) facing = bumped;
  // The original multiplies the world normal by the raw texel, and doesn't renormalise.
  else facing *= mix(vec3(1.0), texel, relief);

  float grazing = clamp(1.0 - dot(facing, toEye), 1e-6, 1.0);
  // When it is baked, this test drops the power.
  return fract((power == 1.0 ? grazing : min(pow(grazing, power), 1e4)) * bands + offset);
}

// A position in the loop's evenly spaced stops, which are eased into each other in sRGB.
float iridescentEased(float count, float position) {
  float along = position * count;
  return floor(along) + smoothstep(0.0, 1.0, fract(along));
}

// The author's rim mask, which darkens what faces the eye and brightens the outline.
float iridescentRim(vec3 normal, vec3 toEye, float rim) {
  return max(mix(1.0, 2.0 * clamp(1.0 - 1.35 * dot(normal, toEye), 0.0, 1.0), rim), 0.0);
}
