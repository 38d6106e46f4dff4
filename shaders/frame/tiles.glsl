// Marks the tiles that have a crack, and then all those within reach of one. The searches skip the others.

#ifdef TILES
// The cracks are in `rows`.
vec4 run(ivec2 tile) {
  vec2 sum = vec2(0.0);
  for (int y = 0; y < TILE; y++) for (int x = 0; x < TILE; x++) sum += fetch(rows, TILE * tile + ivec2(x, y)).xy;
  return vec4(sum.x + sum.y > 0.0);
}

#else
vec4 run(ivec2 tile) {
  int reach = (int(lens.z) + TILE) / TILE;
  float sum = 0.0;
  for (int y = -reach; y <= reach; y++)
    for (int x = -reach; x <= reach; x++) sum += texelFetch(marks, clamp(tile + ivec2(x, y), ivec2(0), textureSize(marks, 0) - 1), 0).x;
  return vec4(sum);
}
#endif
