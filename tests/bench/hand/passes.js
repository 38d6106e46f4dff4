import { unroll } from './unroll.js'

const taps = ['0, 4', '0, -4', '3, 2', '3, -2', '-3, 2', '-3, -2']

/** The published seven taps and mask, for a perspective camera, with every number a constant. */
export const sevenTaps = (camera, { strokeSize, near, depthMaskBase, depthMaskIntensity }) => `
  vec4 here = textureLod(frame, vUv, 0.0), best = here, color;
  float top = max(here.r, max(here.g, here.b)), value;
  ${unroll(
    6,
    (i) => `color = textureLod(frame, vUv + vec2(${taps[i]}) * ${strokeSize * 1e-4}, 0.0);
    value = max(color.r, max(color.g, color.b)); best = value > top ? color : best; top = max(top, value);`,
  )}
  float depth = float(${camera.near * camera.far}) /
    (float(${camera.far}) - float(${camera.far - camera.near}) * textureLod(depths, vUv, 0.0).r);
  float mask = pow(max((depth - float(${near})) * ${depthMaskBase}, 1e-30), ${depthMaskIntensity});
  gl_FragColor = mix(here, best, min(mask, 1.0));`

/** Eight hard-edged sectors, so that each unfiltered texel is read and summed once: the cheapest form of the filter. */
export function kuwahara(radius) {
  const sectors = Array.from({ length: 8 }, () => [])
  for (let y = -radius; y <= radius; y++) {
    for (let x = -radius; x <= radius; x++) {
      if ((x || y) && Math.hypot(x, y) <= radius) sectors[Math.floor(Math.atan2(y, x) / (Math.PI / 4)) & 7].push([x, y])
    }
  }
  const sum = (texels) => `
    mean = here; squares = dot(here, here);
    ${texels.map((at) => `c = texelFetch(frame, pixel + ivec2(${at}), 0).rgb; mean += c; squares += dot(c, c);`).join('\n')}
    mean /= ${texels.length + 1}.0;
    variance = 1e3 * (squares / ${texels.length + 1}.0 - dot(mean, mean));
    total += vec4(mean, 1.0) / (1.0 + variance * variance);`
  return `
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 here = texelFetch(frame, pixel, 0).rgb, mean, c;
    float squares, variance;
    vec4 total = vec4(0.0);
    ${sectors.map(sum).join('\n')}
    gl_FragColor = total / total.a;`
}
