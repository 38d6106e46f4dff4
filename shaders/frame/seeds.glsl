// Gives each pixel the cracks on its four sides, and where the edge really lies. Cracks form stairs, and the edge joins
// the middles of their risers, as in Reshetov's morphological antialiasing (2009). The cracks are in `rows`.

bool hasCrack(ivec2 at, int axis) {
  return fetch(rows, at)[axis] > 0.0;
}

// How far a run of cracks goes on, and to which side it then steps.
vec2 endOfRun(ivec2 at, int axis, ivec2 along) {
  const int LONGEST = 12;
  ivec2 across = towards(axis);
  for (int count = 1; count <= LONGEST; count++) {
    ivec2 next = at + count * along;
    if (hasCrack(next, axis)) continue;
    return vec2(float(count) - 0.5, 0.5 * (float(hasCrack(next + across, axis)) - float(hasCrack(next - across, axis))));
  }
  return vec2(LONGEST, 0.0);
}

// From the centre of the pixel at `at`, along the axis.
float edgeBeyond(ivec2 at, int axis) {
  vec2 forth = endOfRun(at, axis, towards(1 - axis)), back = endOfRun(at, axis, towards(3 - axis));
  return 0.5 + (forth.y * back.x + back.y * forth.x) / (forth.x + back.x);
}

vec4 run(ivec2 at) {
  if (isClear(at)) return vec4(0.0);
  ivec4 owners = ivec4(fetchBytes(rows, at).xy, fetchBytes(rows, at - RIGHT).x, fetchBytes(rows, at - UP).y);
  if (at.x == int(rect.x)) owners.z = NONE;
  if (at.y == int(rect.y)) owners.w = NONE;
  vec4 bytes = vec4(0.0);
  if (owners == ivec4(NONE)) return bytes;
  for (int side = 0; side < 4; side++) {
    int owner = owners[side];
    if (owner == NONE) continue;
    bool isBehind = side > 1;
    float away = edgeBeyond(isBehind ? at + towards(side) : at, side % 2);
    if (isBehind && owner < SHARED) owner = MINE + THEIRS - owner;
    bytes[side] = float(32 * owner) + floor(30.0 * (isBehind ? 1.0 - away : away) + 0.5);
  }
  return bytes / 255.0;
}
