// Whether a pixel is within `pixels` of where one of the marks of shaders/outline.glsl is 1.
bool outlineIsOnLine(vec3 marks, float pixels) {
  vec3 across = dFdx(marks);
  vec3 up = dFdy(marks);
  return any(greaterThan(abs(marks) + sqrt(across * across + up * up) * (pixels + 0.5), vec3(0.999)));
}
