import { INK_GAIN, inkSum, inkUniforms } from './ink.js'

const progress = 0.3

/** The mesh is opaque and the frame has one sample, so the cut is one comparison, against a level flattened on the CPU. */
export const dissolve = {
  props: { progress },
  values: { tiles: 32 / 64 },
  get uniforms() {
    return { ...inkUniforms(), level: Math.log((1 - progress) / progress) / INK_GAIN }
  },
  cut: `if (${inkSum('vMapUv * tiles')} > level) discard;`,
}
