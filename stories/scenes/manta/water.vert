varying vec2 screen;

void main() {
  float aspect = projectionMatrix[1][1] / projectionMatrix[0][0];
  screen = position.xy * vec2(aspect, 1.0);
  gl_Position = vec4(position.xy, 1.0, 1.0);
}
