// The turn about an axis by as many radians as the axis is long: Rodrigues' formula.
mat3 rn_rotation(vec3 axis) {
  float angle = length(axis);
  axis /= angle + 1e-20;
  vec3 sine = axis * sin(angle);
  float cosine = cos(angle);
  return mat3(cosine, sine.z, -sine.y, -sine.z, cosine, sine.x, sine.y, -sine.x, cosine) + outerProduct(axis * (1.0 - cosine), axis);
}
