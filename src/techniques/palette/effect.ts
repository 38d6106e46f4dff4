import shader from '../../../shaders/palette.glsl'
import { describeEffect, param } from '../../authoring.js'
import { bounded } from '../lib/bounded.js'
import { dusk, oneBit, pocket, stencil, storybook } from './palettes.js'
import { paletteOrStrip, tableOf } from './table.js'

/** Redraws the frame in the colours of any palette, with an ordered dither. After Bryce Bayer and Joel Yliluoma. */
export const palette = describeEffect({
  name: 'Palette',
  parameters: {
    /** 2 to 256 colours, as a list or as a texture of swatches. */
    palette: paletteOrStrip(storybook),
    /** 0 gives flat bands, and 1 mixes neighbouring colours so that the lightness is kept. */
    dither: param.number(1, 0, 1),
    /** The side of a dot of the dither, as a share of the frame's height. It is rounded to whole pixels. */
    dotSize: param.number(0.0025, 0, 0.02),
  },
  presets: {
    dusk: { palette: dusk },
    pocket: { palette: pocket },
    oneBit: { palette: oneBit },
    stencil: { palette: stencil },
    /** Flat areas of colour, with no dots. */
    poster: { dither: 0 },
  },
  afterToneMapping: true,
  uniforms: {
    table: ['sampler2D', (props, frame) => tableOf(props, frame).texture],
    hasPalette: ['bool', (props, frame) => tableOf(props, frame).isFilled],
    dither: bounded('dither'),
    dotSize: ['float', ({ dotSize }, { size }) => Math.max(Math.round(dotSize * size.y), 1)],
  },
  glsl: {
    head: shader,
    color: `
      float share = 0.0;
      if ($hasPalette) frame.color = paletteMatch(frame.color, $table, floor((frame.texel + 0.5) / $dotSize), $dither, share);
      frame.mask = share;`,
  },
})
