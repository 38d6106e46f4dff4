// From sRGB to linear. three's own function for this is in its fragment shaders only.
vec4 textureMaskDecode(vec4 texel) {
  vec3 curved = pow((texel.rgb + 0.055) / 1.055, vec3(2.4));
  return vec4(mix(curved, texel.rgb / 12.92, step(texel.rgb, vec3(0.04045))), texel.a);
}
