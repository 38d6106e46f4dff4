const varying = 'varying vec3 cell;'
const corner = (x, y, z) => `mottle(base + ${x * 0x9e3779b1}u + ${y * 0x85ebca77}u + ${z * 0xc2b2ae3d}u)`
const row = (y, z) => `mix(${corner(0, y, z)}, ${corner(1, y, z)}, ease.x)`
const slice = (z) => `mix(${row(0, z)}, ${row(1, z)}, ease.y)`

/** For cells that are always larger than a pixel. Their grid is turned per vertex. */
export const colorNoise = {
  props: {},
  values: { cells: 4, hue: 0.3, value: 0.25 },
  vertexHead: varying,
  vertex: 'cell = mat3(0.8268, 0.4682, -0.3117, -0.3581, 0.8656, 0.3501, 0.4337, -0.1778, 0.8833) * position * cells;',
  head: `${varying}
    vec2 mottle(uint bits) {
      bits = (bits ^ (bits >> 16)) * 0x7FEB352Du;
      bits = (bits ^ (bits >> 15)) * 0x846CA68Bu;
      bits ^= bits >> 16;
      return vec2(int(bits & 255u), int(bits >> 8 & 255u));
    }`,
  color: `{
    vec3 at = cell + 0.3 * sin(2.3 * cell.yzx), ease = smoothstep(0.0, 1.0, fract(at));
    uvec3 spread = uvec3(ivec3(floor(at))) * uvec3(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du);
    uint base = spread.x + spread.y + spread.z;
    vec2 noise = clamp(mix(${slice(0)}, ${slice(1)}, ease.z) * (3.6 / 255.0) - 1.8, -1.0, 1.0);
    float angle = noise.x * hue;
    vec3 chroma = albedo - dot(albedo, vec3(1.0 / 3.0));
    albedo += chroma * (cos(angle) - 1.0) + (chroma.zxy - chroma.yzx) * (0.57735 * sin(angle));
    albedo = max(albedo, 0.0) * (1.0 + noise.y * value);
  }`,
}
