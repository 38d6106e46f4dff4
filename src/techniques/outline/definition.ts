import { BackSide, FrontSide, MathUtils } from 'three'
import { describeLayer, type LayerOptions } from '../../core/layer.js'
import { color, number, type Named } from '../../core/parameters.js'
import { ofColorLayer, still } from '../../core/shared-parameters.js'
import { drawnHull, takesHull } from '../../scene/hull.js'
import { tableOf } from '../../scene/hull-table.js'

const parameters = ofColorLayer(
  still({
    /** The line's colour, which is unlit. With `blend`, it meets the colour of the surface that it goes round. */
    color: color('#1a1423'),
    /** The line's width, as a share of the frame's height. `strength` and masks thin it. */
    width: number(0.004, 0, 0.03),
  }),
)

export type OutlineParameters = Named<typeof parameters>

export const outlineDefinition = /* @__PURE__ */ describeLayer({
  name: 'Outline',
  parameters: parameters as OutlineParameters,
  uniforms: {
    width: ['float', ({ width, strength }) => Math.min(width, 1) * MathUtils.clamp(strength, 0, 1)],
    table: ['sampler2D', (_, { mesh }) => tableOf(mesh).texture],
    side: ['float', () => +(drawnHull.side === FrontSide) - +(drawnHull.side === BackSide)],
    aspect: ['float', () => drawnHull.width / drawnHull.height],
    height: ['float', () => drawnHull.height],
  },
  lacks: (material) => (takesHull(material) ? undefined : "surface of three's own mesh shaders"),
})

export type OutlineOptions = LayerOptions<OutlineParameters>
