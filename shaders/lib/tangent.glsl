// The direction of u on a surface: `given`, or where that is 0 the one that the UVs have across the pixel. Needs
// lib/direction.
vec3 rn_tangentOf(vec3 given, vec3 point, vec2 uv, vec3 normal) {
  vec2 right = dFdx(uv), up = dFdy(uv);
  // Solving the two steps for the one in which v stays the same gives this, over their determinant.
  vec3 alongU = (dFdx(point) * up.y - dFdy(point) * right.y) * sign(right.x * up.y - up.x * right.y);
  vec3 tangent = rn_directionOr(given, rn_directionOr(alongU / (length(vec4(right, up)) + 1e-20), vec3(1.0, 0.0, 0.0)));
  return rn_directionOr(tangent - normal * dot(normal, tangent), vec3(0.0, 0.0, 1.0));
}
