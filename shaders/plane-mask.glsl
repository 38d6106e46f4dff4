// 1 on the side of a plane that its unit normal points to. Needs lib/edge.
float planeMask(vec3 place, vec3 origin, vec3 normal, float softness) {
  return maskEdge(dot(place - origin, normal), softness);
}
