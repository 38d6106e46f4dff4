import dissolve from '../../../shaders/dissolve.glsl'
import ink from '../../../shaders/lib/ink.glsl'
import { glslLayer } from '../../webgl/layer-class.js'
import { changesShape } from '../../webgl/shape.js'
import { placeIn, spaceParts } from '../../webgl/space.js'
import { coverOf, cutAt, ember, noiseIn } from './front.js'
import { dissolveDefinition } from './definition.js'

const vertexAlpha = '#ifdef RN_SHADOW\nvarying float rn_vertexAlpha;\n#endif'

/** three's shadow shaders know a map's alpha, but neither the material's nor a vertex's. */
const shadowAlpha = {
  vertexHead: vertexAlpha,
  varyings: `
      #if defined(RN_SHADOW) && defined(USE_COLOR_ALPHA)
      rn_vertexAlpha = color.a;
      #elif defined(RN_SHADOW)
      rn_vertexAlpha = 1.0;
      #endif`,
  fragmentHead: vertexAlpha,
}

/** Each pixel is whole or gone, along an edge that wriggles. After Greg Lobanov. */
export class DissolveLayer extends glslLayer(dissolveDefinition, {
  ...changesShape,
  glsl: (self) => [
    ...spaceParts(self.space),
    shadowAlpha,
    { fragmentHead: ink },
    {
      fragmentHead: dissolve,
      coverage: `
        float $level = diffuseColor.a;
        #ifdef RN_SHADOW
        $level *= rn_vertexAlpha * $opacity;
        #endif
        ${cutAt(self, placeIn(self.space), noiseIn(self.space), '$progress * $rnMasks')}
        ${coverOf('$oozes ? $level : 1.0', self.invert)}
        ${self.invert ? 'if ($fillsSeam) $cover = ceil($cover);' : ''}
        rn_coverage *= $cover;
        if ($oozes) diffuseColor.a = mix(diffuseColor.a, 1.0, $strength);`,
      color: `
        diffuseColor.rgb = mix(diffuseColor.rgb, $edgeColor, $rim);
        rn_glow += ${ember};`,
    },
  ],
}) {}
