// A view matrix only turns and moves, so its transpose undoes the turn.
vec3 rn_viewToWorld(vec3 point) {
  return (point - viewMatrix[3].xyz) * mat3(viewMatrix);
}
