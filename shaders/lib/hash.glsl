// A number for each point of an integer grid. That of a sum is the sum of theirs, so a neighbour's takes one addition.
uint gridIndex(ivec3 point) {
  uvec3 spread = uvec3(point) * uvec3(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du);
  return spread.x + spread.y + spread.z;
}

// Four unrelated numbers from 0 to 1 for such an index. They are the same on every GPU.
vec4 gridScatter(uint bits) {
  bits = (bits ^ (bits >> 16)) * 0x7FEB352Du;
  bits = (bits ^ (bits >> 15)) * 0x846CA68Bu;
  bits ^= bits >> 16;
  return vec4(ivec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u)) * (1.0 / 255.0);
}

vec4 gridHash(ivec3 point) {
  return gridScatter(gridIndex(point));
}
