// The distance to the nearest edge: along rows, and then along columns. A search stops at the first crack, so a pixel
// never takes the edge of something that lies in front of it. Silhouettes and shared edges are kept apart.

// In x: how near an edge a pixel must be to have its room measured.
uniform vec2 roomReach;

#ifdef ROWS
// `nearest` has the offset to a silhouette in xy, and to a shared edge in zw.
void consider(ivec4 sides, float x, inout vec4 nearest) {
  for (int side = 0; side < 4; side++) {
    vec2 offset = vec2(x, 0.0) + vec2(towards(side)) * distanceOf(sides[side]);
    // A faint edge lies a little out of the picture's plane, which thins its line.
    if (sides[side] >= 32 * FAINT) offset.x = length(vec2(offset.x, 0.5 * roomReach.x));
    int owner = ownerOf(sides[side]);
    if (owner == MINE && length(offset) < length(nearest.xy)) nearest.xy = offset;
    if (owner == SHARED && length(offset) < length(nearest.zw)) nearest.zw = offset;
  }
}

// Each offset is two bytes. The lowest bit of the second says that the way up, or the way down, is barred.
vec4 run(ivec2 at) {
  if (isClear(at)) return vec4(1.0, 126.0 / 255.0, 1.0, 126.0 / 255.0);
  float far = lens.z + 1.0;
  vec4 nearest = vec4(far, 0.0, far, 0.0);
  ivec4 own = fetchBytes(seeds, at);
  if (own != ivec4(0)) consider(own, 0.0, nearest);
  for (int side = 0; side < 4; side += 2) {
    ivec4 sides = own;
    for (int count = 1; count <= int(lens.z) && sides[side] == 0; count++) {
      sides = fetchBytes(seeds, at + count * towards(side));
      if (sides != ivec4(0)) consider(sides, float(count * towards(side).x), nearest);
    }
  }
  vec2 rises = 2.0 * floor(63.0 * nearest.yw + 63.5) + sign(vec2(own.yw));
  return vec4(abs(nearest.x) / far, rises.x / 255.0, abs(nearest.z) / far, rises.y / 255.0);
}

#else
vec2 distancesIn(ivec4 row, float y) {
  vec2 across = vec2(row.xz) / 255.0 * (lens.z + 1.0), along = y + vec2(row.yw >> 1) / 63.0 - 1.0;
  return sqrt(across * across + along * along);
}

// How far it is to this surface's own silhouette, and to the second crack. Either is `most` if it is farther.
vec2 roomTowards(ivec2 at, int side, float most) {
  vec2 room = vec2(most);
  int cracks = 0;
  for (int count = 0; count < int(most); count++) {
    int seed = fetchBytes(seeds, at + count * towards(side))[side];
    if (seed == 0) continue;
    float away = float(count) + distanceOf(seed);
    if (++cracks == 2) room.y = away;
    if (ownerOf(seed) == SHARED) continue;
    if (ownerOf(seed) == MINE) room.x = away;
    break;
  }
  return room;
}

// 1 over the width of a thin thing, or over the spacing of many edges. The two edges of a bevel just run together.
float crowdingAlong(ivec2 at, int axis) {
  float most = 3.0 * roomReach.x;
  vec2 forth = roomTowards(at, axis, most), back = roomTowards(at, axis + 2, most);
  vec2 crowding = vec2(1.0, 2.0) / (forth + back) * saturate(3.0 - 3.0 * max(forth, back) / most);
  return max(crowding.x, crowding.y);
}

// The two distances, and the room that there is for lines. All are shares of the most that they can be.
vec4 run(ivec2 at) {
  if (isClear(at)) return vec4(1.0);
  ivec4 own = fetchBytes(rows, at);
  vec2 nearest = vec2(lens.z + 1.0);
  if (min(own.x, own.z) < 255) nearest = distancesIn(own, 0.0);
  for (int side = 1; side < 4; side += 2) {
    ivec4 row = own;
    for (int count = 1; count <= int(lens.z) && (row[side] & 1) == 0; count++) {
      row = fetchBytes(rows, at + count * towards(side));
      if (min(row.x, row.z) < 255) nearest = min(nearest, distancesIn(row, float(count * towards(side).y)));
    }
  }
  float room = 1e4;
  if (min(nearest.x, nearest.y) < roomReach.x)
    room = 1.0 / (length(vec2(crowdingAlong(at, 0), crowdingAlong(at, 1))) + 1e-4);
  return vec4(nearest, 0.25 * room, 1.0) / (lens.z + 1.0);
}
#endif
