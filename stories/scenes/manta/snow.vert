uniform float time;
uniform float frameHeight;
varying float brightness;

const vec3 VOLUME = vec3(9.0, 6.0, 8.0);
const vec3 CURRENT = vec3(0.014, 0.004, -0.008);
const float FOCUS = 4.0;
const float FLAKE_SIZE = 0.004;
const float APERTURE = 0.008;

void main() {
  // Each flake starts somewhere in the unit cube, and wraps round inside it.
  float chance = fract(position.x * 371.0);
  vec3 cell = fract(position + CURRENT * time * (0.6 + chance)) - 0.5;
  vec4 view = modelViewMatrix * vec4(cell * VOLUME, 1.0);

  // Flakes nearer than the focus spread the same light over a wider disc.
  float size = FLAKE_SIZE * (0.7 + chance * chance);
  float blurred = size + APERTURE * max(FOCUS / max(-view.z, 0.5) - 1.0, 0.0);
  float edgeFade = 1.0 - smoothstep(0.4, 0.5, max(abs(cell.x), max(abs(cell.y), abs(cell.z))));
  brightness = edgeFade * (0.06 + pow(chance, 6.0)) * pow(size / blurred, 1.5);

  gl_PointSize = blurred * frameHeight;
  gl_Position = projectionMatrix * view;
}
