import colorNoise from '../../../shaders/color-noise.glsl'
import hash from '../../../shaders/lib/hash.glsl'
import { blended } from '../../webgl/blend.js'
import { glslLayer } from '../../webgl/layer-class.js'
import { placeIn, spaceParts } from '../../webgl/space.js'
import { colorNoiseDefinition } from './definition.js'

/** Mottles a surface's hue and value, which pointillism's strokes turn into varied dabs. */
export class ColorNoiseLayer extends glslLayer(colorNoiseDefinition, {
  glsl: (self) => [
    ...spaceParts(self.space),
    { fragmentHead: hash },
    { fragmentHead: colorNoise },
    blended(
      self,
      (share) => `
        vec2 $noise = colorNoiseField(${placeIn(self.space)} * $cells, $seed);
        $rnMask = 0.5 + 0.5 * $noise.y;
        diffuseColor.rgb = colorNoise(diffuseColor.rgb, $noise * ${share}, $hue, $value);`,
    ),
  ],
}) {}
