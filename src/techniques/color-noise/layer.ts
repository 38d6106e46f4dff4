import colorNoise from '../../../shaders/color-noise.glsl'
import hash from '../../../shaders/lib/hash.glsl'
import { defineLayer } from '../../core/webgl/define-layer.js'
import { placeIn, spaceParts } from '../../core/webgl/space.js'
import { colorNoiseTechnique } from './technique.js'

/** Mottles a surface's hue and value, which pointillism's strokes turn into varied dabs. */
export class ColorNoiseLayer extends defineLayer(colorNoiseTechnique, {
  shader: ({ space }) => [
    ...spaceParts(space),
    { fragmentHead: hash },
    {
      fragmentHead: colorNoise,
      color: `
        vec2 $noise = colorNoiseField(${placeIn(space)} * $cells, $seed);
        $mask = 0.5 + 0.5 * $noise.y;
        diffuseColor.rgb = colorNoise(diffuseColor.rgb, $noise, $hue, $value);`,
    },
  ],
}) {}
