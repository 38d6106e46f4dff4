import { INK_GAIN, inkSum, inkUniforms } from './ink.js'

const progress = 0.3

/** The level is flattened on the CPU. The edge has the kit's coverage, which a multisampled frame would take for alpha. */
export const dissolve = {
  props: { progress },
  values: { tiles: 32 / 64 },
  get uniforms() {
    return { ...inkUniforms(), level: Math.log((1 - progress) / progress) / INK_GAIN }
  },
  cut: `
    float inside = level - ${inkSum('vMapUv * tiles')};
    vec2 slope = vec2(dFdx(inside), dFdy(inside));
    if (clamp(0.5 + inside * inversesqrt(dot(slope, slope) + 1e-12), 0.0, 1.0) < 0.5) discard;`,
}
