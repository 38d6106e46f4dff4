// A vector's direction, or `fallback` where it has none.
vec3 rn_directionOr(vec3 vector, vec3 fallback) {
  float length2 = dot(vector, vector);
  return length2 > 1e-30 ? vector * inversesqrt(length2) : fallback;
}
