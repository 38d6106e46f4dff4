// The noises that any stage can call, with one cell to a unit. Needs lib/hash.

// Random numbers at the corners of a grid, eased into each other. It runs from 0 to 1, and its mean is one half.
float rn_valueNoise(vec3 point) {
  uint corner = gridIndex(ivec3(floor(point)));
  uint right = gridIndex(ivec3(1, 0, 0)), up = gridIndex(ivec3(0, 1, 0)), back = gridIndex(ivec3(0, 0, 1));
  vec3 ease = smoothstep(0.0, 1.0, fract(point));
  vec4 near = vec4(gridScatter(corner).x, gridScatter(corner + right).x, gridScatter(corner + up).x, gridScatter(corner + right + up).x);
  corner += back;
  vec4 far = vec4(gridScatter(corner).x, gridScatter(corner + right).x, gridScatter(corner + up).x, gridScatter(corner + right + up).x);
  vec4 square = mix(near, far, ease.z);
  vec2 line = mix(square.xy, square.zw, ease.y);
  return mix(line.x, line.y, ease.x);
}

// The same, where z is 0.
float rn_valueNoise(vec2 point) {
  uint corner = gridIndex(ivec3(floor(point), 0)), right = gridIndex(ivec3(1, 0, 0)), up = gridIndex(ivec3(0, 1, 0));
  vec2 ease = smoothstep(0.0, 1.0, fract(point));
  vec2 lower = vec2(gridScatter(corner).x, gridScatter(corner + right).x);
  vec2 line = mix(lower, vec2(gridScatter(corner + up).x, gridScatter(corner + right + up).x), ease.y);
  return mix(line.x, line.y, ease.x);
}

// Steven Worley's cells, with one random seed in each cube of the grid. It searches `depth` cubes each way along z, and
// with a depth of 0 the seeds lie flat.
vec3 rn_nearestSeeds(vec3 point, int depth) {
  vec3 cube = floor(point), nearest = vec3(9.0, 9.0, 0.0);
  for (int z = -depth; z <= depth; z++)
    for (int y = -1; y <= 1; y++)
      for (int x = -1; x <= 1; x++) {
        vec4 random = gridHash(ivec3(cube) + ivec3(x, y, z));
        vec3 away = vec3(x, y, z) + random.xyz * vec3(1, 1, depth) - (point - cube);
        float distance2 = dot(away, away);
        nearest = distance2 < nearest.x ? vec3(distance2, nearest.x, random.w) : vec3(nearest.x, min(nearest.y, distance2), nearest.z);
      }
  return vec3(sqrt(nearest.xy), nearest.z);
}

// The distances to the nearest seed and to the next, and a number from 0 to 1 that is the same all over a cell.
vec3 rn_cellNoise(vec3 point) {
  return rn_nearestSeeds(point, 1);
}

vec3 rn_cellNoise(vec2 point) {
  return rn_nearestSeeds(vec3(point, 0.0), 0);
}
