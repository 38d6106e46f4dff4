// The step in a mesh's space that moves a point by `offset` in the world.
vec3 rn_localOffset(mat3 toWorld, vec3 offset) {
  if (determinant(toWorld) != 0.0) return inverse(toWorld) * offset;
  // A mesh that is scaled flat has no inverse, but can still move along the axes that it has left.
  vec3 lengths2 = vec3(dot(toWorld[0], toWorld[0]), dot(toWorld[1], toWorld[1]), dot(toWorld[2], toWorld[2]));
  return offset * toWorld / max(lengths2, 1e-30);
}
