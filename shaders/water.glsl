// Foam and ripples. Needs lib/tiled-noise.

// Where a surface would meet the water if it went on flat, straight up or down its slope from a point on it.
vec2 waterline(vec3 point, vec3 normal, float level) {
  return point.xz + normal.xz * normal.y * (point.y - level) / max(dot(normal.xz, normal.xz), 1e-6);
}

// Looks at the place where a waterline is expected. It returns the waterline of what is there in xy, and in z the
// distance to that. What hovers, or stays under water, is not at its own waterline, and so counts as far away.
vec3 waterLook(vec3 here, vec2 guess, inout vec3 normal, float pixel) {
  const float MISS = 6.0;
  // Just inside the surface, so that the look doesn't slip past its silhouette.
  guess -= 0.6 * pixel * normal.xz;
  vec3 seen = $seenAt(here, vec3(guess.x, here.y, guess.y), normal);
  vec2 line = waterline(seen, normal, here.y);
  float gap = max(distance(seen, vec3(line.x, here.y, line.y)) - 4.0 * pixel, 0.0);
  return vec3(line, length(vec3(line - here.xz, MISS * gap)));
}

// The distance along the water to the nearest shore, if that is within `reach`. Depth can't tell it: a beach is shallow
// for a long way, and a wall not at all. So each surface that is seen nearby says where its waterline would be.
float waterShore(vec3 here, float reach, float pixel) {
  const int LOOKS = 15, STEPS = 6;
  vec2 right = normalize(vec2(viewMatrix[0].x, viewMatrix[2].x) + 1e-6), ahead = vec2(right.y, -right.x);
  vec3 best = vec3(here.xz, 2.0 * reach), bestNormal = vec3(0.0), normal = vec3(0.0);
  for (int index = 0; index < LOOKS; index++) {
    // A post is thin but tall on the screen, so no two looks are in one column.
    float side = float(2 * index + 1 - LOOKS) / float(LOOKS);
    vec2 way = reach * (side * right + 0.5 * float(index % 3) * sqrt(1.0 - side * side) * ahead);
    vec3 seen = $seenAt(here, here + vec3(way.x, 0.0, way.y), normal);
    vec2 guess = waterline(seen, normal, here.y);
    if (distance(guess, here.xz) >= best.z) continue;
    vec3 found = waterLook(here, guess, normal, pixel);
    if (found.z < best.z) { best = found; bestNormal = normal; }
  }
  if (best.z >= 2.0 * reach) return best.z;

  // Walks along that shore to its nearest point, or else the looks would leave teeth in the foam.
  float stride = 0.6 * reach;
  for (int index = 0; index < STEPS; index++) {
    vec2 along = normalize(vec2(-bestNormal.z, bestNormal.x) + 1e-6);
    float slide = clamp(dot(here.xz - best.xy, along), -stride, stride);
    normal = bestNormal;
    vec3 found = waterLook(here, best.xy + slide * along, normal, pixel);
    stride = abs(slide) * (found.z < best.z ? 0.8 : 0.4);
    if (found.z < best.z) { best = found; bestNormal = normal; }
  }
  return best.z;
}

// A band along the shore, whose outer part breaks away and fades as it washes out. `shore` is in foam widths.
float waterFoam(float shore, float pixel, vec4 noise, float wash) {
  float band = 1.0 + 0.15 * noise.y - shore;
  float gap = 0.3 * (noise.z + 0.35) * sin(PI * wash) - abs(shore - mix(0.35, 0.85, wash));
  return saturate(0.5 + band / pixel) * (1.0 - saturate(gap / pixel));
}

// Thin, curling strokes where two drifting noises cancel. Far away they fade, and don't flicker.
float waterRipples(vec4 noise, float amount) {
  float width = 0.16 * amount * (noise.y + amount - 0.45), pixel = max(fwidth(noise.x), 1e-5);
  return saturate(0.5 + (width - abs(noise.x)) / pixel) * saturate(2.0 * width / pixel);
}
