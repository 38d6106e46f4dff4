import { MathUtils, Vector2 } from 'three'
import hash from '../../../shaders/lib/hash.glsl'
import shader from '../../../shaders/pointillism.glsl'
import { describeEffect, param } from '../../authoring.js'
import { frameHeightOf, fromFrameOf, isPerspective } from './lens.js'

const vector = new Vector2()

/** The distance between dabs, in frame heights. */
const spacingOf = ({ strokeSize }: { strokeSize: number }): number => MathUtils.clamp(0.0025 * strokeSize, 1e-5, 0.25)

const inDabs = ({ mode }: { mode?: string | undefined }): boolean => mode === 'dabs'

const reading = `inputBuffer, depthBuffer, frame.uv, frame.color, $protectEdges, max(0.6 * own, $near), depth / 0.6,
  $exclude && $excludes, $excluded, frame.excluded, $antialiased`

const modes = {
  dilate: `frame.color = mix(frame.color, pointillismDilate(${reading}, $stride), frame.mask * $strength);`,
  dabs: `
    float lateness;
    vec4 paint = pointillismDabs(${reading}, $curved, $fromFrame, $toFrame, $cell, $radius, $axis, $elongation,
      $colorJitter, $size, saturate($skyJitter), $skyDepth, lateness);
    frame.color = mix(frame.color, paint, pointillismOpacity(frame.mask, lateness) * $strength);`,
}

/** Paints the distance in dabs, and leaves the foreground crisp. After _Skyward Sword_, Farms and FelixFromOnline. */
export const pointillism = describeEffect({
  name: 'Pointillism',
  parameters: {
    /** `'dabs'` paints overlapping ellipses. `'dilate'`, the original, takes the brightest of seven samples. */
    mode: param.mode('dabs', 'dilate'),
    /** The size of a stroke. Dabs lie about 0.25% of the frame's height apart per unit. */
    strokeSize: param.number(6, 0, 32),
    /** Anything closer than this, in world units, is left crisp. */
    near: param.number(6, 0, 60),
    /** The paint is complete at `1 / depthMaskBase` beyond `near`. */
    depthMaskBase: param.number(0.08, 0, 2),
    /** The exponent of the mask. Below 1 the paint sets in early, above 1 late. */
    depthMaskIntensity: param.number(0.8, -8, 8),
    /** How much the background is painted. */
    sky: param.number(1, 0, 1),
    /** The direction of the dabs, in radians from the horizontal. */
    angle: param.number(0.35, -1.6, 1.6),
    /** A dab's length over its width, from 1 to 8. */
    elongation: param.number(1.8, 1, 4),
    /** How much each dab's colour strays. */
    colorJitter: param.number(0.12, 0, 0.6),
    /** The share of `colorJitter` that the background gets. At 0 a plain one stays plain. */
    skyJitter: param.number(0, 0, 1),
    /** Keeps the strokes of `'dilate'` round on a wide frame. Dabs always keep their shape. */
    aspectCorrect: param.flag(true),
    /** Keeps near colours out of the distance, and the distance's off thin things in front of it. */
    protectEdges: param.flag(true),
  },
  presets: {
    /** The published seven taps and mask. It ghosts near things too. */
    original: {
      mode: 'dilate',
      strokeSize: 3.5,
      near: 0,
      depthMaskBase: 0.05,
      depthMaskIntensity: 0.3,
      aspectCorrect: false,
      protectEdges: false,
    },
    skyward: {
      strokeSize: 4.5,
      angle: 0,
      elongation: 1.5,
      colorJitter: 0.04,
      depthMaskBase: 0.04,
      sky: 0.7,
      skyJitter: 1,
    },
    seurat: { strokeSize: 2.6, elongation: 1, colorJitter: 0.26, skyJitter: 1 },
    impasto: { strokeSize: 10, angle: 0.6, elongation: 2.4, colorJitter: 0.2, skyJitter: 1 },
    /** For a model or a diorama: small dabs on all of it, at any distance. */
    tabletop: { near: 0, depthMaskIntensity: 0, strokeSize: 2.8, elongation: 1.6, colorJitter: 0.16 },
  },
  panel: {
    main: ['mode', 'strokeSize', 'near', 'depthMaskBase', 'colorJitter'],
    showIf: {
      angle: inDabs,
      elongation: inDabs,
      colorJitter: inDabs,
      skyJitter: inDabs,
      aspectCorrect: (props) => !inDabs(props),
    },
  },
  readsDepth: true,
  appliesStrength: true,
  uniforms: {
    antialiased: ['bool', (_, frame) => !!frame.multisampled],
    skyDepth: ['float', (_, { camera }) => (camera.reversedDepth ? 0 : 1)],
    size: ['vec2', (_, { size }) => size],
    stride: [
      'vec2',
      ({ strokeSize, aspectCorrect }, { size }) =>
        vector
          .set(aspectCorrect ? size.y / size.x : 1, 1)
          .multiplyScalar(1e-4 * strokeSize)
          .clampScalar(-1, 1),
    ],
    curved: ['bool', (_, frame) => isPerspective(frame)],
    fromFrame: ['mat3', (_, frame) => fromFrameOf(frame)],
    toFrame: ['mat3', (_, frame) => fromFrameOf(frame).invert()],
    // A face of the cube spans 90°, from -1 to 1.
    cell: [
      'float',
      (props, frame) => spacingOf(props) * frameHeightOf(frame) * (isPerspective(frame) ? 4 / Math.PI : 1),
    ],
    radius: ['float', (props) => 1.05 * spacingOf(props)],
    axis: ['vec2', ({ angle }) => vector.set(Math.cos(angle), Math.sin(angle))],
  },
  glsl: {
    head: [hash, shader],
    color: ({ mode }) => `
      float stored = textureLod(depthBuffer, frame.uv, 0.0).r, own = $viewDepth(stored), depth = own;
      if ($protectEdges && $antialiased) {
        float front = pointillismAround(depthBuffer, frame.uv).x;
        if (front < 0.6 * own) depth = front;
      }
      frame.mask = pointillismMask(depth, $near, $depthMaskBase, $depthMaskIntensity);
      if (stored == $skyDepth && depth == own) frame.mask *= saturate($sky);
      if (frame.mask * $strength > 0.0 && frame.excluded < 1.0) {
        ${modes[mode]}
      }`,
  },
})
