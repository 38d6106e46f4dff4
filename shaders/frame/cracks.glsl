// Finds the cracks to the right of each pixel and above it, after Saito and Takahashi (1990) and Decaudin (1996).

#ifdef EDGES
const float COLOR_STEP = 0.09;
const int LONGEST_RAMP = 16;

// How far two surfaces differ, where 1 is enough for a line. `rule` is w of the one that has the say.
float difference(vec4 a, vec4 b, float rule) {
  float turn = 0.0, border = 0.0;
  if (a.y != b.y) turn = 2.0 * asin(min(distance(rn_unpack(a.y), rn_unpack(b.y)), 1.0)) / max(abs(rule) - 1.0, 0.02);
  // Ids and colours can't be compared under two rules, as where one look ends.
  if (a.z != b.z && (a.w == b.w || min(abs(a.w), abs(b.w)) < 1.0)) border = rule < 0.0 ? distance(rn_unpack(a.z), rn_unpack(b.z)) / COLOR_STEP : 9.0;
  return max(turn, border);
}

// The squares of the further steps by which a colour changes as it does from `a` to `b`, which is at `at`.
float restOfRamp(vec4 a, vec4 b, ivec2 at, ivec2 way, float span) {
  vec3 heading = rn_unpack(b.z) - rn_unpack(a.z);
  float rest = 0.0;
  for (int count = 1; count <= LONGEST_RAMP; count++) {
    vec4 next = fetch(surfaces, at + count * way);
    vec3 change = (rn_unpack(next.z) - rn_unpack(b.z)) / COLOR_STEP;
    if (next.w != b.w || abs(next.x - b.x) > span || dot(change, heading) <= 0.0 || length(change) < 0.15) break;
    rest += dot(change, change);
    b = next;
  }
  return rest;
}

int crackAlong(vec4 a, ivec2 at, ivec2 way) {
  vec4 b = fetch(surfaces, at + way);
  float near = min(a.x, b.x);
  // Most pixels are empty, or in the middle of a face.
  if (a.yzw == b.yzw && abs(a.x - b.x) <= 2.0 * pixelAt(near)) return NONE;
  vec4 before = fetch(surfaces, at - way), after = fetch(surfaces, at + 2 * way);
  int owner = stepBetween(before, a, b, after, 2.0);
  bool readsA = abs(a.w) >= 1.0, readsB = abs(b.w) >= 1.0;
  // A low step, such as a groove's, is no silhouette.
  bool isLow = readsA && readsB && owner != NONE && stepBetween(before, a, b, after, 0.02 * lens.w) == NONE;
  if ((owner != NONE && !isLow) || !(readsA || readsB)) return owner;

  float rule = readsA && (!readsB || abs(a.w) <= abs(b.w)) ? a.w : b.w;
  float span = 8.0 * pixelAt(near) + 2.0 * abs(a.x - b.x);
  if (before.w == 0.0 || abs(before.x - a.x) > span) before = a;
  if (after.w == 0.0 || abs(after.x - b.x) > span) after = b;
  float here = difference(a, b, rule), whole = 9.0;
  if (!isLow) {
    if (here < 0.3) return NONE;
    // A bevel, or a filtered texel, spreads one edge over several pixels. It is measured whole.
    if (here < 1.0) whole = difference(before, after, rule);
    if (whole < 1.0) return NONE;
    bool isColor = rule < 0.0 && a.w == b.w && difference(a, vec4(b.xy, a.z, b.w), rule) < 0.3;
    if (isColor) {
      // A ramp of colour may be as steep all along, so its edge is where as much of it lies behind as ahead.
      float back = restOfRamp(b, a, at, -way, span), forth = restOfRamp(a, b, at + way, way, span), own = here * here;
      if (abs(forth - back + 1e-3) > own || back > 0.75 * float(LONGEST_RAMP) * own) return NONE;
    } else if (here < 1.0 && (here <= difference(before, a, rule) || here < difference(b, after, rule))) return NONE;
  }
  if (readsA != readsB) return readsA ? MINE : THEIRS;
  // Without this one pixel, there would be no edge.
  bool isSliver = here >= 1.0 && min(difference(before, b, rule), difference(a, after, rule)) < 1.0;
  return SHARED + (isSliver || whole < 1.3 ? FAINT : 0);
}

#elif defined(OVER)
// All that has one style is one shape.
int crackAlong(vec4 a, ivec2 at, ivec2 way) {
  vec4 b = fetch(surfaces, at + way);
  if ((a.w == 0.0) == (b.w == 0.0) && a.yz == b.yz) return NONE;
  return b.w == 0.0 || (a.w != 0.0 && a.x < b.x) ? MINE : THEIRS;
}

#else
// A step that is lower than the line is wide would only leave specks.
int crackAlong(vec4 a, ivec2 at, ivec2 way) {
  vec4 b = fetch(surfaces, at + way);
  float least = max(2.0, 2.0 * lens.w * rn_unpackLine(a.x < b.x ? a.w : b.w).x);
  if ((a.w == 0.0) == (b.w == 0.0) && abs(a.x - b.x) <= least * pixelAt(min(a.x, b.x))) return NONE;
  return stepBetween(fetch(surfaces, at - way), a, b, fetch(surfaces, at + 2 * way), least);
}
#endif

// Whether a pixel has fallen through a seam: those round it are of one surface, and nearer.
bool isPinhole(ivec2 at) {
  vec4 hole = fetch(surfaces, at), left = fetch(surfaces, at - RIGHT), right = fetch(surfaces, at + RIGHT);
  if (left.w == 0.0 || left.yzw != right.yzw) return false;
  vec4 below = fetch(surfaces, at - UP), above = fetch(surfaces, at + UP);
  if (below.yzw != left.yzw || above.yzw != left.yzw) return false;
  vec2 depths = 0.5 * vec2(left.x + right.x, below.x + above.x);
  float pixel = pixelAt(depths.x), farthest = max(max(left.x, right.x), max(below.x, above.x));
  if (abs(depths.x - depths.y) > pixel) return false;
  return hole.w == 0.0 || hole.x > (hole.y == left.y ? farthest + pixel : depths.x - pixel);
}

vec4 run(ivec2 at) {
  vec4 here = fetch(surfaces, at), cracks = vec4(0.0);
  for (int axis = 0; axis < 2; axis++) {
    int owner = crackAlong(here, at, towards(axis));
    if (owner != NONE && !isPinhole(at) && !isPinhole(at + towards(axis))) cracks[axis] = float(owner) / 255.0;
  }
  return cracks;
}
