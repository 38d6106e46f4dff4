// How a layer reads the buffer that was drawn before its scene. `$rnFrameLens` has the most that a distance can be, in
// pixels; the frame's height; a pixel's size at a depth of 1, which is negative without perspective; and whether the mesh
// is in the buffer (1), or meets it (2). Needs frame/pack.

vec4 rn_surfaceAt(vec2 shift) {
  return texelFetch($rnFrameSurfaces, ivec2(gl_FragCoord.xy * $rnFrameMapping.xy + $rnFrameMapping.zw + shift), 0);
}

// In the world. With nothing behind, it is very far.
vec3 rn_behind(vec3 view) {
  float depth = 1e4 * abs(view.z) + 1e3;
  #ifndef RN_SHADOW
  vec4 there = rn_surfaceAt(vec2(0.0));
  if (there.w != 0.0) depth = there.x;
  #endif
  view = vec3(view.xy * ($rnFrameLens.z > 0.0 ? depth / -view.z : 1.0), -depth);
  return (view - viewMatrix[3].xyz) * mat3(viewMatrix);
}

// The opaque surface that is seen in the direction of `point`, and its normal. `here` is this pixel's place. All are in
// the world. With nothing there, it is very far.
vec3 rn_seenAt(vec3 here, vec3 point, out vec3 normal) {
  normal = vec3(0.0, 1.0, 0.0);
  #ifndef RN_SHADOW
  vec3 start = (viewMatrix * vec4(here, 1.0)).xyz, end = (viewMatrix * vec4(point, 1.0)).xyz;
  bool hasPerspective = $rnFrameLens.z > 0.0;
  float pixel = abs($rnFrameLens.z);
  vec2 origin = start.xy / (hasPerspective ? -start.z : 1.0);
  vec2 shift = floor((end.xy / (hasPerspective ? max(-end.z, 1e-6) : 1.0) - origin) / pixel + 0.5);
  vec4 there = rn_surfaceAt(shift);
  if (there.w != 0.0) {
    normal = 2.0 * rn_unpack(there.y) - 1.0;
    vec3 view = vec3((origin + shift * pixel) * (hasPerspective ? there.x : 1.0), -there.x);
    return (view - viewMatrix[3].xyz) * mat3(viewMatrix);
  }
  #endif
  return vec3(1e9);
}

// In frame heights: the distance to a silhouette of this surface, the distance to an edge that it shares with another,
// and the width of the face between its edges. They are read `shift` frame heights away.
vec3 rn_edgesAt(vec3 view, vec2 shift) {
  vec3 shares = vec3(1.0);
  #ifndef RN_SHADOW
  vec4 there = rn_surfaceAt(vec2(0.0));
  float gap = there.w == 0.0 ? 1e20 : there.x + view.z;
  float near = 1.5 * length(fwidth(view)) + 1e-3 * abs(view.z), closing = length(vec2(dFdx(gap), dFdy(gap)));
  vec2 at = gl_FragCoord.xy * $rnFrameMapping.xy + $rnFrameMapping.zw + shift * $rnFrameLens.y;
  if ($rnFrameLens.w == 2.0) {
    // Across a silhouette of what lies behind, the gap jumps, and tells nothing.
    if (closing < 8.0 * near) shares.x = saturate(gap / (closing * $rnFrameLens.x + 1e-20));
  } else if (abs(gap) <= near) shares = textureLod($rnFrameEdges, at / vec2(textureSize($rnFrameEdges, 0)), 0.0).xyz;
  else if (gap > 0.0 && $rnFrameLens.w == 1.0) {
    // With several samples, a surface also shades the pixels just beyond its silhouette.
    for (int index = 0; index < 9; index++) {
      vec2 way = vec2(index % 3 - 1, index / 3 - 1);
      there = rn_surfaceAt(way);
      if (there.w == 0.0 || abs(there.x + view.z) > 4.0 * near) continue;
      vec3 beside = textureLod($rnFrameEdges, (at + way) / vec2(textureSize($rnFrameEdges, 0)), 0.0).xyz;
      shares = min(shares, vec3(beside.x < 1.0 ? max(beside.x - 1.0 / $rnFrameLens.x, 0.0) : 1.0, beside.yz));
    }
  }
  #endif
  return shares * vec3(1.0, 1.0, 4.0) * $rnFrameLens.x / $rnFrameLens.y;
}

float rn_edge(vec3 view) {
  vec3 edges = rn_edgesAt(view, vec2(0.0));
  return min(edges.x, edges.y);
}

// The angle by which the surface folds between this pixel and the next to the right or above. It is positive on a ridge.
float rn_fold() {
  vec4 here = rn_surfaceAt(vec2(0.0));
  float fold = 0.0, pixel = $rnFrameLens.z > 0.0 ? $rnFrameLens.z * here.x : -$rnFrameLens.z;
  for (int axis = 0; axis < 2; axis++) {
    vec4 next = rn_surfaceAt(vec2(1 - axis, axis));
    if (here.w == 0.0 || next.w == 0.0 || abs(next.x - here.x) > 6.0 * pixel) continue;
    vec3 turn = mat3(viewMatrix) * (rn_unpack(next.y) - rn_unpack(here.y));
    float angle = 2.0 * asin(min(length(turn), 1.0));
    if (angle > abs(fold)) fold = turn[axis] > 0.0 ? angle : -angle;
  }
  return fold;
}
