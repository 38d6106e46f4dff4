// Foam and ripples. Needs lib/tiled-noise.

// Where a surface would meet the water if it went on flat, straight up or down its slope from a point on it.
vec2 waterline(vec3 point, vec3 normal, float level) {
  return point.xz + normal.xz * normal.y * (point.y - level) / max(dot(normal.xz, normal.xz), 1e-6);
}

// The distance along the water to a short piece of waterline.
float waterlineDistance(vec2 away, vec3 normal, float halfLength) {
  vec2 across = normalize(normal.xz + 1e-6);
  return length(vec2(dot(away, across), max(abs(away.x * across.y - away.y * across.x) - halfLength, 0.0)));
}

// The distance along the water to the nearest shore, up to `reach`. Depth can't tell it: a beach is shallow for a long
// way, and a wall not at all. So each surface that is seen nearby says where its waterline would be, and a second look
// at that place tells if it is really there. What hovers, or stays under water, fails the second look.
float waterShore(vec3 here, float reach, float pixel) {
  const int ACROSS = 10, ALONG = 4;
  vec2 right = normalize(vec2(viewMatrix[0].x, viewMatrix[2].x) + 1e-6);
  float nearest = reach;
  for (int index = 0; index < ACROSS + ALONG; index++) {
    // A post is thin but tall on the screen, so most looks lie in a row.
    vec2 way = index < ACROSS
      ? right * (float(2 * index + 1 - ACROSS) / float(ACROSS))
      : vec2(-right.y, right.x) * (float(2 * (index - ACROSS) + 1 - ALONG) / float(ALONG));
    vec3 normal = vec3(0.0);
    vec3 seen = $seenAt(here, here + reach * vec3(way.x, 0.0, way.y), normal);
    vec2 guess = waterline(seen, normal, here.y);
    if (distance(guess, here.xz) > 1.5 * reach) continue;
    // Just inside the surface, so that the look doesn't slip past its silhouette.
    guess -= normal.xz * pixel;
    vec3 shore = vec3(guess.x, here.y, guess.y);
    seen = $seenAt(here, shore, normal);
    if (distance(seen, shore) > 0.6 * reach + 3.0 * pixel) continue;
    nearest = min(nearest, waterlineDistance(here.xz - waterline(seen, normal, here.y), normal, 0.3 * reach));
  }
  return nearest;
}

// A band along the shore, and a broken line that washes in to it. `shore` is in foam widths.
float waterFoam(float shore, float pixel, vec4 noise, float wash) {
  float band = 1.0 + 0.3 * noise.y - shore;
  float line = 0.3 * (noise.z + 0.15) * sin(PI * wash) - abs(shore - mix(1.55, 1.0, wash));
  return saturate(0.5 + band / pixel) + saturate(line / pixel);
}

// Thin, curling strokes where two drifting noises cancel. Far away they fade, and don't flicker.
float waterRipples(vec4 noise, float amount) {
  float width = 0.16 * amount * (noise.y + amount - 0.45), pixel = max(fwidth(noise.x), 1e-5);
  return saturate(0.5 + (width - abs(noise.x)) / pixel) * saturate(2.0 * width / pixel);
}
