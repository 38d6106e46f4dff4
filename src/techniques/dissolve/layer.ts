import dissolve from '../../../shaders/dissolve.glsl'
import ink from '../../../shaders/lib/ink.glsl'
import { extentOf } from '../../core/extent.js'
import { defineLayer, type Draw } from '../../core/layer.js'
import type { Values } from '../../core/parameters.js'
import { aspectOf, placeIn, spaceIn, spaceParts, spaceUniforms } from '../../core/space.js'
import { cutAt, ember, flatNoise, frontUniforms, Ground } from './front.js'
import { dissolveParameters } from './parameters.js'

const ground = /* @__PURE__ */ new Ground()

function groundOf(self: Values<typeof dissolveParameters>, draw: Draw): Ground {
  const space = spaceIn(self.space, draw)
  if (space === 'uv' || space === 'screen') return ground.flat(space === 'uv' ? 1 : aspectOf(draw))
  const extent = extentOf(self, draw)
  ground.solid(space === 'object' ? extent.box : extent.outerBox)
  if (space === 'world') ground.box.applyMatrix4(extent.owner.matrixWorld)
  return ground
}

const solidNoise = 'inkSolidNoise($tile, $at * $cells, $drift)'
const noises = { uv: `$hasUv ? ${flatNoise} : ${solidNoise}`, screen: flatNoise, object: solidNoise, world: solidNoise }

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
export class DissolveLayer extends defineLayer({
  name: 'Dissolve',
  parameters: dissolveParameters,
  uniforms: { ...spaceUniforms, ...frontUniforms(groundOf), opacity: ['float', (_, { material }) => material.opacity] },
  perMesh: () => true,
  moves: ({ amount, progress }) => amount !== 0 && progress < 1,
  shader: ({ space }) => [
    ...spaceParts(space),
    shadowAlpha,
    { fragmentHead: ink },
    {
      fragmentHead: dissolve,
      coverage: `
        float $alpha = diffuseColor.a;
        #ifdef RN_SHADOW
        $alpha *= rn_vertexAlpha * $opacity;
        #endif
        ${cutAt(placeIn(space), noises[space], '$alpha')}
        rn_coverage *= $cover;
        diffuseColor.a = mix(diffuseColor.a, 1.0, saturate($strength));`,
      color: `
        diffuseColor.rgb = mix(diffuseColor.rgb, clamp($edgeColor, 0.0, 1e4), $rim);
        rn_glow += ${ember};`,
    },
  ],
}) {}
