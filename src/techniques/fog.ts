import shader from '../../shaders/fog.glsl'
import { describeLayer, param } from '../authoring.js'
import { bounded } from './lib/bounded.js'

const MOST_COLORS = 8
const ramp = new Float32Array(3 * MOST_COLORS)

/** Fog by true distance and height, through a ramp of colours, with a sky to match. After Inigo Quilez. */
export const fog = describeLayer({
  name: 'Fog',
  parameters: {
    /** The fog's colour. It reaches the screen as a background of that colour does. */
    color: param.color('#cfdcea'),
    /** A ramp from thin fog to thick, which takes the place of `color`. In the sky it runs from overhead to the horizon. */
    colors: param.optional(param.palette(['#4f86d6', '#a9cdee', '#f3efe2'], MOST_COLORS)),
    /** How thick it is at `height`. Nearly two thirds of the light is lost over 1 / `density` world units. */
    density: param.number(0.006, 0, 0.2),
    /** How quickly it thins upwards, for each unit of height. 0 is even. */
    falloff: param.number(0, 0, 2),
    /** The height in the world at which it has its `density`. */
    height: param.number(0, -10, 10),
    /** Cuts it into this many flat levels, the clear one included. 0 is smooth. */
    steps: param.number(0, 0, 12),
    /** Paints the background to match. One `color` lies over the scene's background, and `colors` replace it. */
    sky: param.flag(false),
  },
  presets: {
    /** Morning mist that lies in a valley. */
    mist: { colors: ['#7fb0e6', '#d3e2f2', '#fff3df'], density: 0.04, falloff: 0.45, sky: true },
    /** Flat bands, from violet to gold. */
    sunset: {
      colors: ['#35245e', '#8a2f6b', '#e0504a', '#ff9440', '#ffd27a'],
      density: 0.014,
      falloff: 0.06,
      steps: 8,
      sky: true,
    },
    night: { colors: ['#070b24', '#14204d', '#2f4a80'], density: 0.03, falloff: 0.1, sky: true },
  },
  panel: { showIf: { color: ({ colors }) => !colors } },
  paintsSky: ({ sky }) => sky,
  appliesStrength: true,
  uniforms: {
    density: bounded('density', 0, 1e3),
    falloff: bounded('falloff', -1e3, 1e3),
    steps: ['float', ({ steps }) => Math.round(steps)],
    last: ['float', ({ colors }) => (colors?.length ?? 1) - 1],
    colors: [
      `vec3[${MOST_COLORS}]`,
      ({ color, colors = [color] }) => (colors.forEach((each, index) => each.toArray(ramp, 3 * index)), ramp),
    ],
    // Far things must melt into the background, even where its tones are mapped.
    isAsGiven: ['bool', ({ sky }, { mapsBackground }) => sky || !mapsBackground],
    isSky: ['bool', (_, { material }) => 'isSky' in material],
  },
  glsl: {
    fragmentHead: shader,
    light: ({ sky }) => `
      // An orthographic camera's rays start on its plane.
      float span = max(-surface.viewPosition.z / (mat3(viewMatrix) * surface.toEye).z, 0.0);
      float start = surface.worldPosition.y + surface.toEye.y * span - $height;
      ${sky ? 'if ($isSky) span = 1e9;' : ''}
      float fog = fogSteps(fogAlong(start, -surface.toEye.y, span, $density, $falloff), $steps), stop = fog * $last;
      vec3 color = mix($colors[int(stop)], $colors[int(min(stop + 1.0, $last))], fract(stop));
      float amount = fog * surface.share;
      surface.mask = fog;
      ${sky ? 'if ($isSky) { surface.alpha = $last > 0.0 ? surface.share : amount; amount = 1.0; }' : ''}
      vec3 fogged = $mixLight(surface.light, $isAsGiven ? max($onScreen(color), 0.0) : color, amount);
      surface.light = fogDither(fogged, gl_FragCoord.xy, min(8.0 * amount, 1.0));`,
  },
})
