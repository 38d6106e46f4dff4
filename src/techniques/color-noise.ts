import shader from '../../shaders/color-noise.glsl'
import hash from '../../shaders/lib/hash.glsl'
import { describeLayer, param } from '../authoring.js'
import { bounded } from './lib/bounded.js'

/** Mottles a surface's hue and value, which pointillism's strokes turn into varied dabs. */
export const colorNoise = describeLayer({
  name: 'ColorNoise',
  parameters: {
    /** Patches per unit of space. */
    cells: param.number(4, 0.1, 40),
    /** What the pattern sticks to. The unit of `'model'` is the model's height. `'world'` varies instances. */
    space: param.mode('object', 'world', 'uv', 'screen', 'model'),
    /** How far the hue turns each way, in radians. */
    hue: param.number(0.3, 0, 1.5),
    /** How much lighter and darker patches get, as a share. */
    value: param.number(0.25, 0, 1),
    /** Picks another pattern. */
    seed: param.number(0, 0, 100),
  },
  presets: {
    foliage: { space: 'world', cells: 1.2, hue: 0.35, value: 0.35 },
    plaster: { space: 'world', cells: 2.5, hue: 0.2, value: 0.12 },
    /** Brushed by hand, on a whole model of any size. */
    painted: { space: 'model', cells: 32, hue: 0.06, value: 0.22 },
  },
  uniforms: { hue: bounded('hue', -1e3, 1e3), value: bounded('value', -1e3, 1e3) },
  appliesStrength: true,
  alwaysFinite: true,
  glsl: {
    fragmentHead: [hash, shader],
    color: `
      vec2 noise = colorNoiseField(surface.place * $cells, $seed);
      surface.mask = 0.5 + 0.5 * noise.y;
      surface.albedo = colorNoise(surface.albedo, noise * surface.share, $hue, $value);`,
  },
})
