import { MathUtils, Vector2 } from 'three'
import { describeEffect } from '../../core/definition.js'
import { frameHeightOf, fromFrameOf, isPerspective, isReversed, lensOf, logRangeOf } from './lens.js'
import { pointillismParameters } from './parameters.js'

const vector = /* @__PURE__ */ new Vector2()

/** The distance between dabs, in frame heights. */
const spacingOf = ({ strokeSize }: { strokeSize: number }): number => MathUtils.clamp(0.0025 * strokeSize, 1e-5, 0.25)

export const pointillismEffectDefinition = /* @__PURE__ */ describeEffect({
  name: 'Pointillism',
  parameters: pointillismParameters,
  uniforms: {
    lens: ['vec4', (_, frame) => lensOf(frame)],
    logRange: ['float', (_, frame) => logRangeOf(frame)],
    antialiased: ['bool', (_, frame) => !!frame.multisampled],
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
})
