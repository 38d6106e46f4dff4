// A vector's direction, or `fallback` where it has none.
vec3 rn_directionOr(vec3 vector, vec3 fallback) {
  float length2 = dot(vector, vector);
  return length2 > 1e-30 ? vector * inversesqrt(length2) : fallback;
}

// The normal of the flat face on which `point` lies, for meshes that have no normals.
vec3 rn_faceNormal(vec3 point) {
  const vec3 NONE = vec3(0.0), FRONT = vec3(0.0, 0.0, 1.0);
  return rn_directionOr(cross(rn_directionOr(dFdx(point), NONE), rn_directionOr(dFdy(point), NONE)), FRONT);
}
