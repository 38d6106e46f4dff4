import shader from '../../../shaders/iridescent.glsl'
import { describeLayer, param } from '../../authoring.js'
import { bounded } from '../lib/bounded.js'
import { fishScales } from './scale-map.js'
import { MOST_COLORS, stopAlong, stopsOf } from './stops.js'

const facing = 'varying vec3 $facing;'

/** A skin of scales whose colours run round a loop with the angle to the eye. After Phish Chiang. */
export const iridescent = describeLayer({
  name: 'Iridescent',
  parameters: {
    /** The loop of 2 to 16 colours. One unit of time takes it round once. */
    colors: param.palette(['#14286e', '#0fb5c9', '#b8f5d0', '#ffb347', '#d6308c'], MOST_COLORS),
    /** How often the loop repeats between facing the eye and the outline. */
    bands: param.number(1, 0, 6),
    /** Above 1 crowds the bands towards the outline, below 1 towards the middle. */
    power: param.number(1, 0.2, 4),
    /** Moves the loop on, in cycles. */
    phase: param.number(0, 0, 1),
    /** `'tilt'` shifts the loop across each scale, `'perturb'` is true normal mapping, `'multiply'` is the original. */
    normalMode: param.mode('tilt', 'perturb', 'multiply'),
    /** A tiling normal map. Unset: fish scales, four across. */
    scaleMap: param.texture(),
    /** The width of one repeat of `scaleMap`, in the units of `space` or in UVs. */
    scaleSize: param.number(0.7, 0.05, 3),
    /** The unit of a triplanar `scaleSize`: the object's own, or with `'model'` its height. */
    space: param.mode('object', 'model'),
    /** How much the scales show. 0 is smooth. */
    relief: param.number(1, 0, 2),
    /** `'triplanar'` needs no UVs and has no seam. `'uv'` follows the mesh's own, if it has any. */
    projection: param.mode('triplanar', 'uv'),
    /** Darkens what faces the eye, and brightens the outline. */
    rim: param.number(0.25, 0, 1),
    /** The share of the colour that is emitted instead of lit. */
    glow: param.number(0.55, 0, 2),
  },
  period: 1,
  speed: 0.3,
  presets: {
    /** The formula of Phish Chiang's article. It changes as the mesh turns in the world. */
    original: { normalMode: 'multiply', projection: 'uv', scaleSize: 0.25, bands: 2, rim: 0, glow: 1 },
    fishScale: {
      colors: ['#16407c', '#3fa9d6', '#d8f6f2', '#ffd9c2', '#e88ac0', '#6a5ad0'],
      rim: 0.2,
      relief: 0.7,
      phase: 0.08,
      scaleSize: 0.8,
      speed: 0.12,
    },
    /** Best with a `metalness` of about 0.5. */
    beetle: {
      colors: ['#0fd06a', '#067a6a', '#1a2a9c', '#7a1fa0', '#e08a1a', '#b8e030'],
      normalMode: 'perturb',
      scaleSize: 0.3,
      relief: 0.25,
      power: 0.8,
      glow: 0.3,
      phase: 0.85,
      speed: 0,
    },
    pearl: {
      colors: ['#fff6ee', '#ffc2dc', '#c4b8ff', '#a5eef0', '#e6ffd6'],
      bands: 1.8,
      power: 0.65,
      relief: 0,
      rim: 0,
      glow: 0.25,
      speed: 0.05,
    },
    oilSlick: {
      colors: ['#07060f', '#5a1a9c', '#0a78c8', '#12b886', '#e0b020', '#c01f6a'],
      bands: 1.8,
      power: 0.7,
      relief: 0,
      rim: 0.4,
      speed: 0.1,
    },
    /** Scales that glint gold and deepen to red, on a whole model of any size. */
    dragon: {
      colors: ['#fff0b0', '#ffb02e', '#f0541e', '#c01a2c', '#7a1440', '#d8521c'],
      normalMode: 'perturb',
      space: 'model',
      scaleSize: 0.28,
      bands: 0.72,
      power: 0.58,
      relief: 0.6,
      glow: 0.15,
      rim: 0,
      speed: 0,
    },
  },
  panel: {
    main: ['colors', 'bands', 'scaleSize', 'relief', 'glow', 'speed'],
    showIf: { space: ({ projection }) => projection === 'triplanar' },
  },
  uniforms: {
    stops: [`vec3[${MOST_COLORS}]`, stopsOf],
    count: ['float', ({ colors }) => colors.length],
    scales: ['sampler2D', ({ scaleMap }) => scaleMap ?? fishScales()],
    repeat: ['float', ({ scaleSize }) => 1 / scaleSize],
    offset: ['float', ({ phase, time }) => (phase % 1) - (time! % 1)],
    power: bounded('power', -6, 1e3),
    rim: bounded('rim', -1e3, 1e3),
    // Glow up to 1 takes the place of lighting, and the rest is added.
    unlit: bounded('glow'),
    excess: ['float', ({ glow }) => Math.max(glow - 1, 0)],
  },
  alwaysFinite: true,
  coversMap: true,
  glsl: {
    vertexHead: facing,
    varyings: '$facing = surface.modelNormal;',
    fragmentHead: [facing, shader],
    normal: ({ projection, normalMode, scaleMap }) => `
      const bool WRAPS = !$scaleMap.isSet;
      mat3 transform = ${scaleMap ? '$scaleMap.transform' : 'mat3(1.0)'};
      bool isFlat = ${projection === 'uv' ? 'surface.hasUv' : 'false'};
      vec3 at = $repeat * ${projection === 'uv' ? '(isFlat ? vec3(surface.uv, 0.0) : surface.place)' : 'surface.place'}, lean, texel;
      if (isFlat) texel = iridescentFlat($scales, WRAPS, transform, at, lean);
      else texel = iridescentTriplanar($scales, WRAPS, transform, at, $facing, lean);

      vec3 smoothNormal = surface.worldNormal, fromEye = surface.viewPosition * mat3(viewMatrix);
      float upright = mix(1.0, texel.z * 2.0 - 1.0, saturate($relief));
      vec3 bumped = iridescentBump(smoothNormal, fromEye, at, lean * $relief, upright);
      surface.mask = iridescentPosition($normalMode, smoothNormal, bumped, surface.toEye, texel, $relief, $bands, $power, $offset);
      float $shade = iridescentRim(smoothNormal, surface.toEye, $rim);
      ${normalMode === 'multiply' ? '' : 'surface.worldNormal = bumped;'}`,
    color: ({ bake }) => `
      float along = iridescentEased($count, surface.mask);
      ${stopAlong(bake)}
      surface.albedo = sRGBTransferEOTF(vec4(stop, 1.0)).rgb * $shade;
      surface.glow = surface.albedo * $excess;
      surface.unlit = $unlit;`,
  },
})
