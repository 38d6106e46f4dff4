// Pointillism: the distance painting of "The Legend of Zelda: Skyward Sword", as explained by Farms and refactored
// for Godot by FelixFromOnline. The seven taps and the mask are theirs; the dabs are this project's. Needs lib/hash
// and lib/exclusion.

float pointillismMask(float depth, float near, float base, float intensity) {
  float scaled = (depth - near) * base;
  // GLSL leaves powers of 0 undefined. In logarithms, the clamp to 1 also keeps huge exponents finite.
  float power = scaled > 0.0 ? exp2(min(intensity * log2(scaled), 0.0)) : float(intensity <= 0.0);
  return depth < near ? 0.0 : power;
}

float pointillismValue(vec4 color) {
  return max(color.r, max(color.g, color.b));
}

// The least and the greatest depth beside a pixel. A multisampled one keeps the depth of one sample and the colour of
// all, so at a silhouette its own depth doesn't tell what it shows.
vec2 pointillismAround(highp sampler2D depths, vec2 uv) {
  vec2 along = vec2(textureLodOffset(depths, uv, 0.0, ivec2(1, 0)).r, textureLodOffset(depths, uv, 0.0, ivec2(0, 1)).r);
  vec2 back = vec2(textureLodOffset(depths, uv, 0.0, ivec2(-1, 0)).r, textureLodOffset(depths, uv, 0.0, ivec2(0, -1)).r);
  vec2 low = min(along, back), high = max(along, back);
  // A reversed buffer stores the nearest as the highest.
  float one = $viewDepth(min(low.x, low.y)), other = $viewDepth(max(high.x, high.y));
  return vec2(min(one, other), max(one, other));
}

// Strokes from behind fray the edge of a wide thing, and would wipe out a thin one. On a ring around a pixel of a wide
// thing, what lies `behind` fills one arc, and no more than half. `stroke` is how far a stroke reaches, in pixels.
bool pointillismIsThin(highp sampler2D depths, vec2 uv, float stroke, float behind) {
  const float REACH = 3.0, FEWEST_PIXELS = 2.0;
  vec2 pixel = 1.0 / vec2(textureSize(depths, 0)), arm = max(REACH * stroke, FEWEST_PIXELS) * vec2(0.96, 0.28);
  float count = 0.0, arcs = 0.0, first = 0.0, last = 0.0;
  for (float i = 0.0; i < 8.0; i++) {
    // Uneven radii don't fall into step with a row of blades.
    float stored = textureLod(depths, uv + arm * pixel * (1.0 - 0.25 * fract(0.618 * i)), 0.0).r;
    float isBehind = step(behind, $viewDepth(stored));
    first = i == 0.0 ? isBehind : first;
    arcs += isBehind * (1.0 - last);
    count += isBehind;
    last = isBehind;
    arm = 0.7071 * vec2(arm.x - arm.y, arm.x + arm.y);
  }
  return count > 4.0 || arcs - first * last > 1.0;
}

// Reads the frame at `uv`, and returns the depth there, or -1. Where edges are protected it takes one whole
// pixel, and refuses one closer than `nearest` or mixed with a silhouette. It also refuses one that is more excluded
// than the pixel being painted.
float pointillismRead(
  sampler2D frame, highp sampler2D depths, vec2 uv, bool protectEdges, bool multisampled, float nearest,
  bool excludes, sampler2D excluded, float spared, out vec4 color
) {
  float depth = 0.0;
  if (protectEdges) {
    ivec2 size = textureSize(frame, 0), pixel = clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1);
    color = texelFetch(frame, pixel, 0);
    depth = $viewDepth(texelFetch(depths, pixel, 0).r);
    uv = (vec2(pixel) + 0.5) / vec2(size);
    vec2 around = vec2(depth);
    if (multisampled) around = pointillismAround(depths, uv);
    depth = depth >= nearest && around.x >= 0.6 * around.y ? max(depth, 0.0) : -1.0;
  } else color = textureLod(frame, uv, 0.0);
  return excludes && excludedShare(excluded, uv) > 1.5 * spared ? -1.0 : depth;
}

// The original: of seven samples, the one whose largest channel is greatest.
vec4 pointillismDilate(
  sampler2D frame, highp sampler2D depths, vec2 uv, vec4 here, bool protectEdges, float nearest, float behind,
  bool excludes, sampler2D excluded, float spared, bool multisampled, vec2 stride
) {
  const vec2 taps[6] = vec2[](vec2(0, 4), vec2(0, -4), vec2(3, 2), vec2(3, -2), vec2(-3, 2), vec2(-3, -2));
  vec4 best = here, color;
  float top = pointillismValue(here), farthest = 0.0;
  #pragma unroll_loop_start
  for (int i = 0; i < 6; i++) {{
    vec2 tap = uv + taps[i] * stride;
    float depth = pointillismRead(frame, depths, tap, protectEdges, false, nearest, excludes, excluded, spared, color);
    float value = depth >= 0.0 ? pointillismValue(color) : top;
    best = value > top ? color : best;
    top = max(top, value);
    farthest = max(farthest, depth);
  }}
  #pragma unroll_loop_end
  // A multisampled tap may hold some of what lies behind, whatever its depth.
  if (!protectEdges || (farthest < behind && !multisampled)) return best;
  float stroke = 4.0 * abs(stride.y) * float(textureSize(frame, 0).y);
  return pointillismIsThin(depths, uv, stroke, behind) ? here : best;
}

// Dabs are seeded on the faces of a cube around the eye, so they stay on the scene as the camera turns.
// With a `bend` of 0.2146 this curve is close to tan(g · 45°), and spaces a face's cells evenly in angle.
vec2 pointillismWarp(vec2 grid, float bend) {
  return grid * (1.0 - bend + bend * grid * grid);
}

vec2 pointillismUnwarp(vec2 point, float bend) {
  vec2 grid = point * (1.0 + 1.273 * bend * (1.0 - abs(point)));
  return grid - (pointillismWarp(grid, bend) - point) / (1.0 - bend + 3.0 * bend * grid * grid);
}

// Where a step from a dab's centre lands on it: from -1 to 1 along, and the same across. `pick`, the dab's random
// number, gives it a small turn of its own without the cost of a sine. The turn grows along it, like a flick of the wrist.
vec2 pointillismPlace(vec2 offset, float pick, float elongation) {
  const float TURN = 0.6, FLICK = 0.6;
  float turn = TURN * (fract(16.0 * pick) - 0.5) * (1.0 + FLICK * offset.x);
  return vec2(offset.x + turn * offset.y, (offset.y - turn * offset.x) * elongation);
}

// The seed of a cell, on its face's grid, and the dab's random number.
vec3 pointillismSeed(vec2 index, uint hashed, float cell) {
  const float JITTER = 0.7;
  vec4 random = gridScatter(hashed);
  return vec3((index + (0.5 - 0.5 * JITTER) + JITTER * random.xy) * cell, random.w);
}

// The dab that a rank of the search below stands for.
vec4 pointillismRanked(float rank, vec2 corner, int face, float cell, float bend, mat3 toFrame) {
  int bits = floatBitsToInt(rank);
  vec2 index = corner + 3.0 - vec2(bits & 3, bits & 12) * vec2(1.0, 0.25);
  vec3 seed = pointillismSeed(index, gridIndex(ivec3(index, face)), cell);
  vec3 projected = toFrame * vec3(pointillismWarp(seed.xy, bend), 1.0);
  return vec4(projected.xy / projected.z, seed.z, intBitsToFloat(bits & ~15));
}

// Searches 3×3 cells of one face for the two topmost dabs. A dab is (its centre's UV, its random number, its rank);
// those that cover the pixel rank above 1 at random, the others below by their distance.
// `toFrame` takes a point of the face to homogeneous UVs, and `toDab` takes a step in UVs to radii along and across.
void pointillismSearch(
  vec2 uv, vec2 grid, int face, float bend, float cell, mat3 toFrame, mat2 toDab, float elongation,
  inout vec4 first, inout vec4 second
) {
  vec2 corner = floor(grid / cell) - 1.0;
  uint hashed = gridIndex(ivec3(corner, face));
  mat3 toStep = toFrame;
  #pragma unroll_loop_start
  for (int i = 0; i < 3; i++) {{
    toStep[i].xy = toDab * (uv * toFrame[i].z - toFrame[i].xy);
  }}
  #pragma unroll_loop_end
  // A face owns only the seeds on it. Its neighbour's dabs overlap them, so no seam shows.
  float border = bend > 0.0 ? 1.0 : 1e30, best = -1e10, next = best;
  #pragma unroll_loop_start
  for (int i = 0; i < 9; i++) {{
    const ivec2 AT = ivec2(UNROLLED_LOOP_INDEX % 3, UNROLLED_LOOP_INDEX / 3);
    vec3 seed = pointillismSeed(corner + vec2(AT), hashed + gridIndex(ivec3(AT, 0)), cell);
    vec3 away = toStep * vec3(pointillismWarp(seed.xy, bend), 1.0);
    vec2 place = pointillismPlace(away.xy / away.z, seed.z, elongation);
    float radii2 = min(dot(place, place), 1e7) + 1e9 * float(max(abs(seed.x), abs(seed.y)) > border);
    // A rank's lowest bits say which cell it is of, so that one number is all there is to sort.
    float rank = intBitsToFloat(floatBitsToInt(mix(-radii2, 1.0 + seed.z, radii2 < 1.0)) & ~15 | 15 - AT.x - 4 * AT.y);
    next = max(next, min(best, rank));
    best = max(best, rank);
  }}
  #pragma unroll_loop_end
  vec4 top = pointillismRanked(best, corner, face, cell, bend, toFrame);
  vec4 under = pointillismRanked(next, corner, face, cell, bend, toFrame);
  vec4 runnerUp = under.w > first.w ? under : first, held = top.w > second.w ? top : second;
  second = top.w > first.w ? runnerUp : held;
  first = top.w > first.w ? top : first;
}

// A dab's paint: its centre's colour, in a tint of its own, streaked lighter and darker by the bristles.
vec4 pointillismTint(vec4 color, vec4 random, float bristle, float colorJitter) {
  const float HUE = 2.4, VALUE = 1.7, STREAKS = 0.85;
  vec3 tint = HUE * (random.rgb - dot(random.rgb, vec3(1.0 / 3.0))) + VALUE * (random.a - 0.5) + STREAKS * bristle;
  return vec4(color.rgb * max(1.0 + colorJitter * tint, 0.0), color.a);
}

// Uneven ridges along a dab, from -1 to 1. They fade where its half width, in pixels, is too small to show them.
float pointillismBristle(float across, vec4 random, float halfWidth) {
  const float FEWEST = 0.7, MOST = 1.7, PIXELS_PER_RIDGE = 2.0;
  float ridges = mix(FEWEST, MOST, random.g);
  float wave = 4.0 * abs(fract(across * ridges + random.r) - 0.5) - 1.0;
  return wave * clamp(halfWidth / (PIXELS_PER_RIDGE * ridges) - 0.5, 0.0, 1.0);
}

// Returns the painted colour, and in `lateness` how far into the mask this dab waits before it appears.
// With a perspective camera, `fromFrame` takes UVs to directions in the world and `toFrame` back. With an orthographic
// one they lead to a plane that pans with it. `cell` is in the grid's units, `radius` in frame heights, and `size` in pixels.
vec4 pointillismDabs(
  sampler2D frame, highp sampler2D depths, vec2 uv, vec4 here, bool protectEdges, float nearest, float behind,
  bool excludes, sampler2D excluded, float spared, bool multisampled, bool curved,
  mat3 fromFrame, mat3 toFrame, float cell, float radius, vec2 axis, float elongation, float colorJitter, vec2 size,
  float skyJitter, float skyDepth, out float lateness
) {
  const float BRIGHT_WINS = 0.35, DRY_FROM = 0.15, FRAY = 0.35;
  vec3 ray = fromFrame * vec3(uv, 1.0);
  elongation = clamp(elongation, 1.0, 8.0);

  // 1. Perspective spreads the seeds towards the frame's edge, so dabs grow a little there, but keep their shape.
  if (curved) radius *= length(ray);
  mat2 toDab = mat2(axis.x, -axis.y, axis.y, axis.x) * mat2(size.x / size.y, 0.0, 0.0, 1.0) / radius;

  // 2. Search the face that this pixel looks at, and any other whose edge is close.
  vec4 first = vec4(uv, 0.0, -1e8), second = first;
  vec3 reach = abs(ray), due = step(max(reach.yzx, reach.zxy), reach * (1.0 + min(2.5 * cell, 0.5)));
  due = curved ? due : vec3(0.0, 0.0, 1.0);
  float bend = curved ? 0.2146 : 0.0;
  do {
    vec3 normal = vec3(due.x - due.x * due.z, 0.0, due.z);
    normal.y = 1.0 - normal.x - normal.z;
    due -= normal;
    float ahead = dot(ray, normal);
    vec2 grid = pointillismUnwarp(vec2(dot(ray, normal.zxy), dot(ray, normal.yzx)) / abs(ahead), bend);
    mat3 faceToFrame = toFrame * mat3(normal.zxy, normal.yzx, normal * sign(ahead));
    int face = int(2.0 * normal.x + 4.0 * normal.y + float(curved && ahead > 0.0));
    pointillismSearch(uv, grid, face, bend, cell, faceToFrame, toDab, elongation, first, second);
  } while (due.x + due.y + due.z > 0.0);

  // 3. Fetch only those two. One gives way that would carry a near or an excluded colour, or cover a thin thing.
  vec4 top, under;
  float topDepth = pointillismRead(frame, depths, first.xy, protectEdges, multisampled, nearest, excludes, excluded, spared, top);
  float underDepth = pointillismRead(frame, depths, second.xy, protectEdges, multisampled, nearest, excludes, excluded, spared, under);
  bool hasTop = topDepth >= 0.0, hasUnder = underDepth >= 0.0;
  if (protectEdges && max(topDepth, underDepth) >= behind && pointillismIsThin(depths, uv, radius * size.y, behind)) {
    hasTop = hasTop && topDepth < behind;
    hasUnder = hasUnder && underDepth < behind;
  }
  float brighter = (pointillismValue(under) - pointillismValue(top)) / max(pointillismValue(under) + pointillismValue(top), 1e-6);
  if (!hasTop || (hasUnder && second.w >= 1.0 && second.w + BRIGHT_WINS * brighter > first.w)) {
    vec4 dab = first, color = top;
    bool had = hasTop;
    first = second; top = under; hasTop = hasUnder;
    second = dab; under = color; hasUnder = had;
  }

  // 4. Load the brush. In the gaps between dabs the nearest one spreads.
  vec4 random = gridHash(ivec3(first.z * 255.0 + 0.5, 0, 0));
  vec4 underRandom = gridHash(ivec3(second.z * 255.0 + 0.5, 0, 0));
  vec2 place = pointillismPlace(toDab * (uv - first.xy), first.z, elongation);
  // A round dab is pressed on. Only a long one is dragged, and shows bristles.
  float halfWidth = radius * size.y / elongation, drag = min(elongation - 1.0, 1.0);
  float bristle = drag * pointillismBristle(place.y, random, halfWidth);
  // Tints would turn a plain background into confetti.
  vec2 stored = vec2(textureLod(depths, first.xy, 0.0).r, textureLod(depths, second.xy, 0.0).r);
  vec2 jitter = colorJitter * mix(vec2(1.0), vec2(skyJitter), vec2(equal(stored, vec2(skyDepth))));
  top = hasTop ? pointillismTint(top, random, bristle, jitter.x) : here;
  under = hasUnder ? pointillismTint(under, underRandom, 0.0, jitter.y) : top;

  // 5. Lay the top one over the other, with an edge one pixel wide. A long one runs dry and frays towards its tail.
  float edge = clamp(0.5 * (1.0 - dot(place, place)) * halfWidth, 0.0, 1.0);
  float dry = smoothstep(DRY_FROM, 1.0, place.x - FRAY * bristle) * drag;
  float cover = first.w >= 1.0 ? edge * (1.0 - dry) : 1.0;
  lateness = fract(7.0 * random.a);
  return mix(second.w >= 1.0 ? under : top, top, cover);
}

// Half a mask shows half the dabs in full, where a plain blend would show ghosts of all of them.
float pointillismOpacity(float mask, float lateness) {
  return clamp(2.0 * mask - lateness, 0.0, 1.0);
}
