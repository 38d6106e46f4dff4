import { map } from '../scenes.js'
import { INK_GAIN, inkSum, inkUniforms } from './ink.js'
import { unroll } from './unroll.js'

const offset = (i) => `vec2(${(i & 3) - 1}, ${(i >> 2) - 1})`
const fetch = (i) => `vec3 t${i} = sqrt(textureLod(map, corner + ${offset(i)} / size, 0.0).rgb);`
const inner = [5, 6, 9, 10]

/** For an opaque map that is magnified everywhere. Flat fills skip the search. */
export const breathe = {
  props: {},
  values: { size: map.image.width, cellSize: 2, amount: 0.3, threshold: 0.45 },
  get uniforms() {
    return inkUniforms()
  },
  head: 'vec2 claimOf(vec2 reach) { reach = max(reach, 0.0); reach *= reach; reach *= reach; return reach * reach; }',
  sample: `
    vec2 at = vMapUv * size, corner = (floor(at - 0.5) + 0.5) / size, within = fract(at - 0.5);
    float cut = mix(threshold, 1.0 / (1.0 + exp(-${INK_GAIN} * ${inkSum('at / (64.0 * cellSize)')})), amount);
    ${inner.map(fetch).join('\n')}
    vec3 here = mix(mix(t5, t6, within.x), mix(t9, t10, within.x), within.y), right = dFdx(here), up = dFdy(here);
    vec2 cutSlope = vec2(dFdx(cut), dFdy(cut));
    float uneven = smoothstep(0.01, 0.04, max(distance(t5, t10), max(distance(t5, t6), distance(t5, t9))));
    if (uneven > 0.0) {
      ${unroll(16, (i) => (inner.includes(i) ? '' : fetch(i)))}
      vec3 mean = vec3(0.0), axis = mean, away, paper = here * 1e-24, ink = paper;
      vec2 towardsInk = vec2(0.0), claims = vec2(1e-24), claim;
      float total = 0.0, side, along, stray;
      ${unroll(
        16,
        (i) => `vec2 o${i} = ${offset(i)} - within;
        float w${i} = max(1.0 - 0.25 * dot(o${i}, o${i}), 0.0);
        w${i} *= w${i} * w${i}; mean += w${i} * t${i}; total += w${i};`,
      )}
      mean /= total;
      ${unroll(
        16,
        (i) => `away = t${i} - mean; side = -dot(away, vec3(0.299, 0.587, 0.114)); side *= w${i} / (abs(side) + 0.01);
        axis += side * away; towardsInk += side * length(away) * o${i};`,
      )}
      axis /= max(length(axis), 1e-9);
      towardsInk /= max(length(towardsInk), 1e-9);
      ${unroll(
        16,
        (i) => `away = t${i} - here; along = dot(away, axis); stray = 1.5 * length(away - along * axis);
        claim = w${i} * claimOf(vec2(-along, along) - stray);
        claim.x *= 1.0 - smoothstep(0.0, 1.0, dot(o${i}, towardsInk));
        paper += claim.x * t${i}; ink += claim.y * t${i}; claims += claim;`,
      )}
      paper /= claims.x;
      vec3 line = ink / claims.y - paper;
      float length2 = max(dot(line, line), 1e-8), position = clamp(dot(here - paper, line) / length2, 0.0, 1.0);
      vec2 slope = vec2(dot(right, line), dot(up, line)) / length2;
      float slope2 = max(0.5 * (dot(slope, slope) + dot(cutSlope, cutSlope)), 1e-12);
      float cover = clamp(0.5 + (position - cut) * inversesqrt(slope2), 0.0, 1.0);
      here = mix(here, paper + line * cover, uneven * smoothstep(0.04, 0.1, sqrt(length2)));
    }
    vec4 texel = vec4(here * here, 1.0);`,
}
