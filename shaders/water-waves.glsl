// A sum of sines, after Mark Finch. Each wave has its wave vector in xy and its phase in z. It returns the height in x,
// and the slope in yz. src/techniques/water/waves.ts has the same sum.
vec3 waterWaves(vec2 place, vec3 first, vec3 second, vec3 third) {
  const vec3 SHARES = vec3(0.5, 0.3, 0.2);
  vec3 x = vec3(first.x, second.x, third.x), z = vec3(first.y, second.y, third.y);
  vec3 angles = x * place.x + z * place.y - vec3(first.z, second.z, third.z), slopes = SHARES * cos(angles);
  return vec3(dot(SHARES, sin(angles)), dot(slopes, x), dot(slopes, z));
}
