// Three numbers from 0 to 1 in one float, which holds whole numbers of 24 bits exactly.

float rn_pack(vec3 unit) {
  return dot(floor(clamp(unit, 0.0, 1.0) * 255.0 + 0.5), vec3(65536.0, 256.0, 1.0));
}

vec3 rn_unpack(float number) {
  int bits = int(abs(number));
  return vec3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255.0;
}

// A colour keeps its sRGB bytes. One that is brighter than white is dimmed, and negative.
float rn_packColor(vec3 color) {
  bool isBright = max(color.r, max(color.g, color.b)) > 1.0;
  float number = rn_pack(sRGBTransferOETF(vec4(max(isBright ? color / 16.0 : color, 0.0), 1.0)).rgb);
  return isBright ? -number : number;
}

vec3 rn_unpackColor(float number) {
  return sRGBTransferEOTF(vec4(rn_unpack(number), 1.0)).rgb * (number < 0.0 ? 16.0 : 1.0);
}

// A line's width in frame heights, its softness and its opacity. It is 0 only for a line that doesn't show at all.
float rn_packLine(vec3 line) {
  vec3 steps = floor(clamp(line * vec3(4.0, 1.0, 1.0), 0.0, 1.0) * vec3(8191.0, 15.0, 127.0) + 0.5);
  return steps.z > 0.0 ? dot(steps, vec3(2048.0, 128.0, 1.0)) : 0.0;
}

vec3 rn_unpackLine(float number) {
  int bits = int(number);
  return vec3(bits >> 11, (bits >> 7) & 15, bits & 127) / vec3(4.0 * 8191.0, 15.0, 127.0);
}
