varying float brightness;

const vec3 FLAKE = vec3(0.2, 0.62, 0.9);

void main() {
  float disc = 1.0 - smoothstep(0.25, 0.5, distance(gl_PointCoord, vec2(0.5)));
  gl_FragColor = vec4(FLAKE, disc * brightness);
  #include <colorspace_fragment>
}
