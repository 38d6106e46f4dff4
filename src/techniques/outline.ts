import { describeLayer, param } from '../authoring.js'

/** A line of even width round a mesh, and wherever a part of it stands in front of another. */
export const outline = describeLayer({
  name: 'Outline',
  parameters: {
    /** The line's colour, which is unlit. With `blend`, it meets the lit colour of the surface that it goes round. */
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
    /** Bright enough to bloom. To show what is picked, Highlight is better. */
    selected: { color: [4, 0.7, 0.04], width: 0.006 },
  },
  blend: true,
  lacks: (material) => ('isSpriteMaterial' in material ? 'side that turns away from the eye' : undefined),
  line: { style: (props) => props },
  // With no more than this, the compiler leaves out the material's lighting.
  glsl: {
    light: ({ blend }) => `surface.light = ${blend === 'normal' ? '$color' : '$blendOver(surface.light, $color)'};`,
  },
})
