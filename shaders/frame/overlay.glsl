// Runs a pass that is drawn into the frame itself, among the scene's meshes. Needs lib/on-screen.

// From the frame's pixels to the buffer's: a scale and an offset.
uniform vec4 mapping;
uniform vec2 toning;

// `clip` is the place in clip space at which it is drawn. The projection may be oblique, as a mirror's is.
vec4 overlay(vec2 screen, mat4 projection, inout vec4 clip) {
  float depth = 1.0;
  vec4 color = run(ivec2(gl_FragCoord.xy * mapping.xy + mapping.zw), depth);
  vec4 axis = projection * vec4(0.0, 0.0, -depth, 1.0);
  clip = projection * vec4((screen * axis.w - axis.xy) / vec2(projection[0].x, projection[1].y), -depth, 1.0);
  return vec4(rn_onScreen(toning, color.rgb), color.a);
}
