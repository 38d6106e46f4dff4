// The normal of the flat face on which `point` lies, for meshes that have no normals. Needs lib/direction.
vec3 rn_faceNormal(vec3 point) {
  const vec3 NONE = vec3(0.0), FRONT = vec3(0.0, 0.0, 1.0);
  return rn_directionOr(cross(rn_directionOr(dFdx(point), NONE), rn_directionOr(dFdy(point), NONE)), FRONT);
}
