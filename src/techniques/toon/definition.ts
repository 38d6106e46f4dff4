import { MathUtils, NearestFilter, RedFormat, Vector3, type Color } from 'three'
import { bounded } from '../../core/definition.js'
import { describeLayer, type LayerOptions } from '../../core/layer.js'
import { color, number, optional, texture, type Named } from '../../core/parameters.js'
import { ofLayer, still } from '../../core/shared-parameters.js'
import { sizeOf } from '../../core/texels.js'
import { isLit } from '../../scene/kinds.js'

const parameters = ofLayer(
  still({
    /** How many tones each lamp gives, the darkest included. A whole number, from 2 to 64. */
    steps: number(3, 2, 8),
    /** How much of a band its edge takes. 0 is crisp and antialiased, and 1 leaves no bands. */
    softness: number(0, 0, 1),
    /** Where shade ends, as the cosine of the angle to the lamp. More widens the shade, and less than 0 wraps light round. */
    threshold: number(0.15, -0.5, 0.9),
    /** The darkest tone: what is left of each lamp's light in its shade. Black leaves only the ambient light. */
    shadowColor: color('#4f4a8c'),
    /** Tones from left to right, for facing away from a lamp to facing it. It replaces `steps`, `threshold` and `shadowColor`. */
    ramp: texture(),
    /** The highlight's brightness, as a share of its lamp's. Unset: more on a smooth material, and none on a rough one. */
    specular: optional(number(0.5, 0, 2)),
    /** The highlight's radius on a ball, as a share of the ball's. */
    specularSize: number(0.2, 0, 1),
    /** How much smooth shading hemisphere, probe and environment light keep. 0 makes them flat. */
    gradient: number(0, 0, 1),
  }),
)

export type ToonParameters = Named<typeof parameters>

type Bands = Record<'steps' | 'threshold', number>

const edgesOf = ({ steps }: Bands): number => MathUtils.clamp(Math.round(steps), 2, 64) - 1
const scaleOf = (self: Bands): number => edgesOf(self) / (1 - MathUtils.clamp(self.threshold, -1, 0.99))
const shade = /* @__PURE__ */ new Vector3()

export const toonDefinition = /* @__PURE__ */ describeLayer({
  name: 'Toon',
  parameters: parameters as ToonParameters,
  lacks: (material) => (isLit(material) ? undefined : 'lighting'),
  isFinite: true,
  uniforms: {
    edges: ['float', edgesOf],
    softness: /* @__PURE__ */ bounded('softness'),
    // These take the cosine to a count of edges.
    scale: ['float', scaleOf],
    bias: ['float', (self) => edgesOf(self) - scaleOf(self)],
    shadowColor: [
      'vec3',
      ({ shadowColor }: { shadowColor: Color }) => shade.setFromColor(shadowColor).clampScalar(0, 1),
    ],
    gradient: /* @__PURE__ */ bounded('gradient'),
    // Below 0 stands for unset.
    specular: ['float', ({ specular }) => (specular === undefined ? -1 : Math.max(specular, 0))],
    specularSize: ['float', ({ specularSize }) => 1 - Math.sqrt(1 - MathUtils.clamp(specularSize, 0, 1) ** 2)],
    rampTexels: ['float', ({ ramp }) => (ramp && sizeOf(ramp)[0]) || 1],
    rampSoftness: ['float', ({ ramp, softness }) => (ramp?.magFilter === NearestFilter ? softness : 1)],
    // As three's own gradient maps are.
    rampIsGrey: ['float', ({ ramp }) => +(ramp?.format === RedFormat)],
  },
})

export type ToonOptions = LayerOptions<ToonParameters>
