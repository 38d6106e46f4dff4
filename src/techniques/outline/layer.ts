import { BackSide, FrontSide, MathUtils } from 'three'
import { describeLayer, param } from '../../authoring.js'
import { drawnHull, takesHull } from '../../scene/hull.js'
import { tableOf } from '../../scene/hull-table.js'

/** A line of even width round a mesh: an inverted hull, which is one more draw. */
export const outline = describeLayer({
  name: 'Outline',
  parameters: {
    /** The line's colour, which is unlit. With `blend`, it meets the colour of the surface that it goes round. */
    color: param.color('#1a1423'),
    /** The line's width, as a share of the frame's height. `strength` and masks thin it. */
    width: param.number(0.004, 0, 0.03),
  },
  presets: {
    /** A fine pen. */
    pen: { color: '#14110f', width: 0.002 },
    comic: { color: 'black', width: 0.008 },
    /** Each part's line is a deep shade of its own colour. */
    painted: { color: '#6b5566', blend: 'multiply', width: 0.005 },
    /** Bright enough to bloom. */
    selected: { color: [4, 0.7, 0.04], width: 0.006 },
  },
  lacks: (material) => (takesHull(material) ? undefined : "surface of three's own mesh shaders"),
  uniforms: {
    width: ['float', ({ width, strength }) => Math.min(width, 1) * MathUtils.clamp(strength, 0, 1)],
    aspect: ['float', () => drawnHull.width / drawnHull.height],
    height: ['float', () => drawnHull.height],
  },
  meshUniforms: {
    table: ['sampler2D', (_, { mesh }) => tableOf(mesh).texture],
    side: ['float', () => +(drawnHull.side === FrontSide) - +(drawnHull.side === BackSide)],
  },
  // The mesh's own draw is left as it is. webgl.ts and webgpu.ts draw the hull.
  glsl: { color: () => '' },
})
