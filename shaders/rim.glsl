// A rim light, as in Mitchell, Francke and Eng's "Illustrative Rendering in Team Fortress 2" (2007).

// How far one lamp opens the rim. It tapers towards the lamp's terminator, and a lamp of intensity 1 counts in full.
float rimLit(float facing, vec3 lampColor, float shadow) {
  const float TAPER = 0.5;
  return smoothstep(0.0, TAPER, facing) * saturate(PI * max3(lampColor)) * shadow;
}

// 1 at the outline, where `facing` is 0, and 0 once `facing` has reached `width`.
float rimBand(float facing, float width, float softness) {
  float inside = width - abs(facing);
  return smoothstep(0.0, 1.0, inside / max(max(softness * width, 1.5 * fwidth(facing)), 1e-6));
}

// 1 at a silhouette, and 0 from `reach` inside it. All are in frame heights.
float rimNear(float inside, float reach, float softness, float pixel) {
  return smoothstep(0.0, 1.0, (reach - inside) / max(softness * reach, pixel));
}
