// 1 where a normal is within `angle` of a direction. Both are unit vectors. Needs lib/edge.
float facingMask(vec3 normal, vec3 direction, float angle, float softness) {
  return maskEdge(angle - acos(clamp(dot(normal, direction), -1.0, 1.0)), softness);
}
