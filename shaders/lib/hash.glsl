// A number for each point of an integer grid. That of a sum is the sum of theirs, so a neighbour's takes one addition.
uint gridIndex(ivec3 point) {
  return uint(point.x) * 0x9E3779B1u + uint(point.y) * 0x85EBCA77u + uint(point.z) * 0xC2B2AE3Du;
}

// Four unrelated numbers from 0 to 1 for such an index. They are the same on every GPU.
vec4 gridScatter(uint bits) {
  bits = (bits ^ (bits >> 16)) * 0x7FEB352Du;
  bits = (bits ^ (bits >> 15)) * 0x846CA68Bu;
  // The four bytes of `bits ^ (bits >> 16)`. A mask is cheaper than a shift in software.
  uint high = bits >> 16, low = bits ^ high;
  return vec4(ivec4(uvec4(low, low, high, high) & uvec4(0xFFu, 0xFF00u, 0xFFu, 0xFF00u))) * (1.0 / (255.0 * vec4(1, 256, 1, 256)));
}

vec4 gridHash(ivec3 point) {
  return gridScatter(gridIndex(point));
}
