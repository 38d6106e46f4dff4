uniform float time;
varying vec2 screen; // From -1 to 1 over the frame's height.

const vec2 SUN = vec2(-1.0, 2.1);
const vec3 ABYSS = vec3(0.001, 0.005, 0.016);
const vec3 OPEN_WATER = vec3(0.0, 0.035, 0.11);
const vec3 SUNLIGHT = vec3(0.05, 0.42, 0.55);

void main() {
  vec2 ray = screen - SUN;
  float depth = length(ray) - 1.1;
  float angle = ray.x / length(ray);

  // Waves of unrelated widths slide across each other, so that shafts open and close.
  float broad = 0.5 + 0.5 * sin(angle * 17.0 + time * 0.21 + 1.3 * sin(angle * 7.0 - time * 0.13));
  float fine = 0.5 + 0.5 * sin(angle * 53.0 - time * 0.33 + 2.2 * sin(angle * 23.0 + time * 0.17));
  float shafts = broad * broad * (0.55 + 0.45 * fine) + 0.12 * fine;

  vec3 color = ABYSS + OPEN_WATER * exp(-2.0 * depth);
  color += SUNLIGHT * (0.3 * exp(-4.0 * depth) + 0.55 * shafts * exp(-2.5 * depth));
  gl_FragColor = vec4(color, 1.0);
  #include <colorspace_fragment>
}
