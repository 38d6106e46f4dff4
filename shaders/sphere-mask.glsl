// 1 within `radius` of `center`. The edge is `softness` times the radius wide. Needs lib/edge.
float sphereMask(vec3 place, vec3 center, float radius, float softness) {
  return radius > 0.0 ? maskEdge(radius - distance(place, center), softness * radius) : 0.0;
}
