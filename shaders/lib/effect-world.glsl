// Where a pixel is in the world, and which way it faces. Needs lib/effect-depth.

vec3 rn_viewPositionAt(vec2 uv) {
  float z = -rn_depthAt(uv);
  vec4 onAxis = $rnProjection[2] * z + $rnProjection[3];
  return vec3(((2.0 * uv - 1.0) * onAxis.w - onAxis.xy) / vec2($rnProjection[0].x, $rnProjection[1].y), z);
}

// A step along the surface. Of the two neighbours, the one closer in depth is less likely to lie across a silhouette.
vec3 rn_slopeAt(vec2 uv, vec2 way) {
  vec3 here = rn_viewPositionAt(uv);
  vec3 ahead = rn_viewPositionAt(uv + way) - here, behind = here - rn_viewPositionAt(uv - way);
  bool isAhead = min(uv.x - way.x, uv.y - way.y) < 0.0 || (max(uv.x + way.x, uv.y + way.y) < 1.0 && abs(ahead.z) < abs(behind.z));
  return normalize(isAhead ? ahead : behind);
}

vec3 rn_worldPositionAt(vec2 uv) {
  return ($rnToWorld * vec4(rn_viewPositionAt(uv), 1.0)).xyz;
}

vec3 rn_worldNormalAt(vec2 uv) {
  vec2 pixel = 1.0 / vec2(textureSize(depthBuffer, 0));
  return normalize(mat3($rnToWorld) * cross(rn_slopeAt(uv, vec2(pixel.x, 0.0)), rn_slopeAt(uv, vec2(0.0, pixel.y))));
}
