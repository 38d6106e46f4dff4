import { oozes } from '../../core/alpha.js'
import { extentOf } from '../../core/extent.js'
import { describeLayer, type Draw } from '../../core/layer.js'
import type { Values } from '../../core/parameters.js'
import { aspectOf, spaceIn, spaceUniforms } from '../../core/space.js'
import { describeEffect, type Frame } from '../../core/technique.js'
import { needsDecoding, transformOf } from '../../core/texels.js'
import { frontUniforms, Ground, type Dissolve } from './front.js'
import { dissolveEffectParameters, dissolveParameters } from './parameters.js'

const ground = /* @__PURE__ */ new Ground()

function groundOf(self: Values<typeof dissolveParameters>, draw: Draw): Ground {
  const space = spaceIn(self.space, draw)
  if (space === 'uv' || space === 'screen') return ground.flat(space === 'uv' ? 1 : aspectOf(draw))
  const extent = extentOf(self, draw)
  if (space !== 'world') return ground.solid(extent.box, space === 'model' ? extent.height : 1)
  // A uniform dissolve has no front, and is spared the measuring.
  return ground.solid(self.shape === 'uniform' ? ground.box : extent.worldBox, 1)
}

export const dissolveTechnique = /* @__PURE__ */ describeLayer({
  name: 'Dissolve',
  parameters: dissolveParameters,
  uniforms: {
    ...spaceUniforms,
    ...frontUniforms(groundOf),
    oozes: ['bool', oozes],
    opacity: ['float', (_, { material }) => material.opacity],
  },
  perMesh: () => true,
  moves: ({ amount, progress }) => amount !== 0 && progress < 1,
})

export const dissolveEffectTechnique = /* @__PURE__ */ describeEffect({
  name: 'Dissolve',
  parameters: dissolveEffectParameters,
  uniforms: {
    ...frontUniforms((_: Dissolve, { size }: Frame) => ground.flat(size.x / size.y)),
    mapTransform: ['mat3', ({ map }) => transformOf(map!)],
    premultiplied: ['bool', ({ map }) => map!.isRenderTargetTexture || map!.premultiplyAlpha],
    encoded: ['bool', ({ map }) => needsDecoding(map!)],
  },
  moves: ({ amount, progress }) => amount !== 0 && progress > 0 && progress < 1,
})
