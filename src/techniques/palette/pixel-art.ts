import { MathUtils } from 'three'
import shader from '../../../shaders/palette.glsl'
import { describeEffect, param } from '../../authoring.js'
import { bounded } from '../lib/bounded.js'
import { dusk, oneBit, pocket, storybook } from './palettes.js'
import { paletteOrStrip, tableOf } from './table.js'

/** Draws the scene small and enlarges it. Under an orthographic camera its texels don't creep. After t3ssel8r. */
export const pixelArt = describeEffect({
  name: 'PixelArt',
  parameters: {
    /** About how many texels high the picture is. A texel is always a whole number of pixels. */
    rows: param.number(180, 32, 480),
    /** 2 to 256 colours, as a list or as a texture of swatches. Unset: the scene keeps its own. */
    palette: param.optional(paletteOrStrip(storybook)),
    /** With a palette: 0 gives flat bands, and 1 mixes neighbouring colours so that the lightness is kept. */
    dither: param.number(0.2, 0, 1),
    /** Moving objects, or refs, that are drawn at whole texels so that they keep their shape. One, or a list. */
    snap: param.objects(),
  },
  presets: {
    storybook: { palette: storybook },
    dusk: { palette: dusk, dither: 0.4 },
    pocket: { rows: 144, palette: pocket, dither: 0.5 },
    oneBit: { rows: 270, palette: oneBit, dither: 1 },
  },
  afterToneMapping: true,
  texels: ({ rows, snap, strength }, { size }) => ({
    size: MathUtils.lerp(1, size.y / Math.max(rows, 1), MathUtils.clamp(strength, 0, 1)),
    snap,
  }),
  uniforms: {
    table: ['sampler2D', (props, frame) => tableOf(props, frame).texture],
    hasPalette: ['bool', (props, frame) => !!props.palette && tableOf(props, frame).isFilled],
    dither: bounded('dither'),
  },
  glsl: {
    head: shader,
    color: `
      float share = 1.0;
      if ($hasPalette) frame.color = paletteMatch(frame.color, $table, frame.texel, $dither, share);
      frame.mask = share;`,
  },
})
