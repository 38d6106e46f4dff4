import { Color, MathUtils } from 'three'
import shader from '../../../shaders/hatch.glsl'
import fill from '../../../shaders/lib/fill.glsl'
import { describeLayer, param } from '../../authoring.js'
import { bounded } from '../lib/bounded.js'
import { stippleTile } from './stipple-tile.js'

const NO_PAPER = new Color()

/** Draws shade and shadows as lines, cross-hatching, halftone dots or stipple. */
export const hatch = describeLayer({
  name: 'Hatch',
  parameters: {
    /** The marks: one set of lines, a second set across it in deeper shade, halftone dots, or scattered dots. */
    pattern: param.mode('lines', 'cross', 'dots', 'stipple'),
    /** The colour of the marks. It is not lit. */
    ink: param.color('#171321'),
    /** Lines, or rows of dots, in the frame's height, at any distance. They keep at least 4 pixels apart. */
    cells: param.number(130, 10, 300),
    /** What the marks stick to. `'screen'` holds them still, like a sheet of screentone. */
    space: param.mode('object', 'model', 'world', 'uv', 'screen'),
    /** The direction of the lines or the rows, in radians. */
    angle: param.number(0.8, 0, 3.14),
    /** 0 rules the lines. 1 draws them freehand, as strokes that waver, swell and break off. */
    sketch: param.number(0.5, 0, 1),
    /** Scales the light before it becomes ink. Raise it for less ink in a dim scene. */
    exposure: param.number(1, 0, 4),
    /** The most of a surface that shade alone covers with ink. Less keeps a face in shadow readable. */
    darkest: param.number(1, 0, 1),
    /** Replaces the lit colour, so that only ink shows the shade. Unset: the ink goes over the lit colour. */
    paper: param.optional(param.color('white')),
    /** On `paper`, 1 paints the surface's colours in flat. 0 draws the dark ones with more ink instead. */
    wash: param.number(0, 0, 1),
  },
  presets: {
    /** Pen and ink on cream paper. */
    etching: { pattern: 'cross', ink: '#2a1a12', paper: '#f4ead2', cells: 150, exposure: 0.65 },
    /** A banknote's ruled lines, which swell in the shade. */
    engraving: { ink: '#10302b', paper: '#eef0dc', sketch: 0, angle: 0.3, exposure: 0.7 },
    /** Black screentone on white. */
    manga: {
      pattern: 'dots',
      ink: '#0c0c10',
      paper: '#ffffff',
      space: 'screen',
      cells: 170,
      exposure: 0.9,
      darkest: 0.55,
    },
    /** Flat colours under coarse dots. */
    comic: { pattern: 'dots', ink: '#2b1f5c', paper: '#fff6e0', wash: 1, space: 'screen', cells: 100, darkest: 0.7 },
    /** A naturalist's plate: stipple, with a pale tint. */
    stipple: { pattern: 'stipple', ink: '#1d1712', paper: '#f7f0df', wash: 0.55, cells: 150 },
  },
  panel: {
    main: ['pattern', 'ink', 'cells', 'exposure', 'paper'],
    showIf: {
      sketch: ({ pattern }) => pattern === 'lines' || pattern === 'cross',
      wash: ({ paper }) => paper !== undefined,
    },
  },
  skipsLines: true,
  appliesStrength: true,
  uniforms: {
    cells: bounded('cells', 1, 1e4),
    sketch: bounded('sketch'),
    exposure: bounded('exposure', 0, 1e4),
    wash: bounded('wash'),
    darkest: bounded('darkest'),
    paper: ['vec3', ({ paper }) => paper ?? NO_PAPER],
    onPaper: ['float', ({ paper }) => +!!paper],
    // What the wash leaves out of a colour on paper, ink makes up for.
    own: ['float', ({ paper, wash }) => (paper ? MathUtils.clamp(1 - wash, 0, 1) : 0)],
    // Only lit materials have an emissive colour. On the others, shade is painted in, and darkness is all there is.
    isLit: ['float', (_, { material }) => +('emissive' in material)],
    tile: ['sampler2D', stippleTile],
  },
  glsl: {
    fragmentHead: [fill, shader],
    // What the surface emits is set aside, and comes back as it was.
    light: `
      vec3 glow = min(surface.emission + surface.albedo * surface.unlit, surface.light);
      float lit = max(1.0 - surface.unlit, 1e-4);
      vec3 light = (surface.light - glow) / lit, sky = (surface.indirectDiffuse + surface.indirectSpecular) * $isLit;
      vec3 shed = light - min(paintedFill, sky) * $onPaper;
      sky -= min(paintedIndirect, sky) * $onPaper;
      float share = hatchShare(shed * $exposure, sky * $exposure, mix(vec3(1.0), surface.albedo, $isLit), $own, $darkest);

      vec3 place = surface.place * $cells;
      float spacing = 1.0 / ($cells * abs(dFdy(surface.screen.y)) + 1e-6);
      // The screen is flat, so its dots have no stretch to undo.
      vec3 world = $space == 4 ? place : surface.worldPosition;
      #if $pattern == 3
      float cover = hatchStipple(hatchSheet(place, world, 0.4 * spacing, 2.2, $angle), $tile, share);
      #elif $pattern == 2
      float cover = hatchHalftone(hatchSheet(place, world, spacing, 4.0, $angle), share);
      #else
      float cover = hatchStrokes(place, spacing, share, $angle, $sketch, $pattern == 1);
      #endif

      vec3 paper = $paper * pow(max(surface.albedo, 1e-4), vec3($wash));
      vec3 drawn = $onScreen(mix(paper, $ink, $onPaper > 0.0 ? cover : 1.0));
      if ($onPaper == 0.0) drawn = mix(hatchBetween(light, share), drawn, cover);
      surface.light = $mixLight(surface.light, glow + drawn * lit, surface.share);
      surface.mask = share;`,
  },
})
