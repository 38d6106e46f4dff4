// A texture laid along all three axes, of which a surface shows those that it faces. `normal` is in the space of `point`.
vec4 rn_triplanar(sampler2D art, vec3 point, vec3 normal) {
  // The fourth power keeps the three pictures from showing through each other.
  vec3 weight = normal * normal;
  weight = weight * weight + 1e-12;
  vec4 sum = weight.x * texture(art, point.zy) + weight.y * texture(art, point.xz) + weight.z * texture(art, point.xy);
  return sum / (weight.x + weight.y + weight.z);
}
