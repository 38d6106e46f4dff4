import { Color, MathUtils } from 'three'
import { bounded } from '../../core/definition.js'
import { describeLayer, type LayerOptions } from '../../core/layer.js'
import { color, mode, number, optional, type Named } from '../../core/parameters.js'
import { ofLayer, still } from '../../core/shared-parameters.js'
import { stippleTile } from './stipple-tile.js'

const parameters = ofLayer(
  still({
    /** The marks: one set of lines, a second set across it in deeper shade, halftone dots, or scattered dots. */
    pattern: mode('lines', 'cross', 'dots', 'stipple'),
    /** The colour of the marks. It is not lit. */
    ink: color('#171321'),
    /** Lines, or rows of dots, in the frame's height, at any distance. They keep at least 4 pixels apart. */
    cells: number(130, 10, 300),
    /** What the marks stick to. `'screen'` holds them still, like a sheet of screentone. */
    space: mode('object', 'model', 'world', 'uv', 'screen'),
    /** The direction of the lines or the rows, in radians. */
    angle: number(0.8, 0, 3.14),
    /** 0 rules the lines. 1 draws them freehand, as strokes that waver, swell and break off. */
    sketch: number(0.5, 0, 1),
    /** Scales the light before it becomes ink. Raise it for less ink in a dim scene. */
    exposure: number(1, 0, 4),
    /** Replaces the lit colour, so that only ink shows the shade. Unset: the ink goes over the lit colour. */
    paper: optional(color('white')),
    /** On `paper`, 1 paints the surface's colours in flat. 0 draws the dark ones with more ink instead. */
    wash: number(0, 0, 1),
  }),
)

export type HatchParameters = Named<typeof parameters>

const NO_PAPER = /* @__PURE__ */ new Color()

export const hatchDefinition = /* @__PURE__ */ describeLayer({
  name: 'Hatch',
  parameters: parameters as HatchParameters,
  uniforms: {
    cells: /* @__PURE__ */ bounded('cells', 1, 1e4),
    sketch: /* @__PURE__ */ bounded('sketch'),
    exposure: /* @__PURE__ */ bounded('exposure', 0, 1e4),
    wash: /* @__PURE__ */ bounded('wash'),
    paper: ['vec3', ({ paper }) => paper ?? NO_PAPER],
    onPaper: ['float', ({ paper }) => +!!paper],
    // What the wash leaves out of a colour on paper, ink makes up for.
    own: ['float', ({ paper, wash }) => (paper ? MathUtils.clamp(1 - wash, 0, 1) : 0)],
    // Only lit materials have an emissive colour. On the others, shade is painted in, and darkness is all there is.
    isLit: ['float', (_, { material }) => +('emissive' in material)],
    tile: ['sampler2D', stippleTile],
  },
})

export type HatchOptions = LayerOptions<HatchParameters>
