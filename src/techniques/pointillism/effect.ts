import { EffectAttribute } from 'postprocessing'
import { MathUtils, Vector2, type Camera } from 'three'
import hash from '../../../shaders/lib/hash.glsl'
import pointillism from '../../../shaders/pointillism.glsl'
import { defineEffect } from '../../core/effect.js'
import { frameHeightOf, fromFrameOf, isPerspective, isReversed, lensOf, logRangeOf } from './lens.js'
import { pointillismParameters, type PointillismOptions } from './parameters.js'

const vector = /* @__PURE__ */ new Vector2()

/** The distance between dabs, in frame heights. */
const spacingOf = ({ strokeSize }: { strokeSize: number }): number => MathUtils.clamp(0.0025 * strokeSize, 1e-5, 0.25)

const reading = 'inputBuffer, depthBuffer, uv, inputColor, $protectEdges, max(0.6 * $depth, $near), $lens, $logRange'

const modes = {
  dilate: `outputColor = mix(inputColor, pointillismDilate(${reading}, $stride), $share);`,
  dabs: `
    float $lateness;
    vec4 $paint = pointillismDabs(${reading}, $curved, $fromFrame, $toFrame, $cell, $radius, $axis, $elongation, $colorJitter, $lateness);
    outputColor = mix(inputColor, $paint, pointillismOpacity($mask, $lateness) * saturate($strength));`,
}

/** Paints the distance in dabs, and leaves the foreground crisp. After _Skyward Sword_, Farms and FelixFromOnline. */
export class PointillismEffect extends defineEffect({
  name: 'Pointillism',
  parameters: pointillismParameters,
  attributes: EffectAttribute.CONVOLUTION | EffectAttribute.DEPTH,
  uniforms: {
    lens: ['vec4', (_, frame) => lensOf(frame)],
    logRange: ['float', (_, frame) => logRangeOf(frame)],
    skyDepth: ['float', (_, frame) => (isReversed(frame) ? 0 : 1)],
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
    cell: ['float', (self, frame) => spacingOf(self) * frameHeightOf(frame) * (isPerspective(frame) ? 4 / Math.PI : 1)],
    radius: ['float', (self) => 1.05 * spacingOf(self)],
    axis: ['vec2', ({ angle }) => vector.set(Math.cos(angle), Math.sin(angle))],
  },
  sources: [hash, pointillism],
  main: ({ mode }) => `
    float $stored = texture2D(depthBuffer, uv).r, $depth = pointillismDepth($stored, $lens, $logRange);
    $mask = pointillismMask($depth, $near, $depthMaskBase, $depthMaskIntensity) * ($stored == $skyDepth ? saturate($sky) : 1.0);
    float $share = $mask * saturate($strength);
    outputColor = inputColor;
    if ($share > 0.0) {
      ${modes[mode]}
    }`,
}) {
  constructor(options: PointillismOptions & { camera: Camera }) {
    const { camera, ...values } = { ...options }
    if (!camera?.isCamera)
      throw new Error("PointillismEffect reads depth, so it needs the scene's camera. Pass { camera }.")
    super(values)
    this.mainCamera = camera
  }
}
