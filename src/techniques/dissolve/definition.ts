import { oozes } from '../../scene/alpha.js'
import { extentOf } from '../../scene/extent.js'
import { describeLayer, type Draw } from '../../core/layer.js'
import { isPlainOpaque } from '../../scene/soft-edges.js'
import { aspectOf, spaceIn, spaceUniforms, type Space } from '../../scene/space.js'
import { describeEffect, type Frame } from '../../core/definition.js'
import { needsDecoding, transformOf } from '../../core/texels.js'
import { frontUniforms, Ground, rimUniforms, type Cut } from './front.js'
import { dissolveEffectParameters } from './effect-parameters.js'
import { dissolveParameters } from './parameters.js'

const ground = /* @__PURE__ */ new Ground()

export function groundOf(self: Cut & { space: Space }, draw: Draw): Ground {
  const space = spaceIn(self.space, draw)
  if (space === 'uv' || space === 'screen') return ground.fitToFrame(space === 'uv' ? 1 : aspectOf(draw))
  const extent = extentOf(draw)
  if (space !== 'world') return ground.fitToBox(extent.box, space === 'model' ? extent.height : 1)
  // A uniform dissolve has no front, and is spared the measuring.
  return ground.fitToBox(self.shape === 'uniform' ? ground.box : extent.worldBox, 1)
}

export const dissolveDefinition = /* @__PURE__ */ describeLayer({
  name: 'Dissolve',
  parameters: dissolveParameters,
  uniforms: {
    ...spaceUniforms,
    ...frontUniforms(groundOf),
    ...rimUniforms,
    // Two half-covered pixels take the same samples of a multisampled one, so the inverted twin fills the seam whole.
    fillsSeam: [
      'bool',
      (_, draw) => draw.multisampled && (isPlainOpaque(draw.material) || draw.material.alphaToCoverage),
    ],
    oozes: ['bool', oozes],
    opacity: ['float', (_, { material }) => material.opacity],
  },
  perMesh: () => true,
  moves: ({ amount, progress, invert, masks }: Cut & { invert: boolean; masks?: readonly unknown[] }) =>
    amount !== 0 && (progress < 1 || invert || !!masks?.length),
})

export const dissolveEffectDefinition = /* @__PURE__ */ describeEffect({
  name: 'Dissolve',
  parameters: dissolveEffectParameters,
  uniforms: {
    ...frontUniforms((_: Cut, { size }: Frame) => ground.fitToFrame(size.x / size.y)),
    ...rimUniforms,
    mapTransform: ['mat3', ({ map }) => transformOf(map!)],
    premultiplied: ['bool', ({ map }) => map!.isRenderTargetTexture || map!.premultiplyAlpha],
    encoded: ['bool', ({ map }) => needsDecoding(map!)],
  },
  moves: ({ amount, progress }) => amount !== 0 && progress > 0 && progress < 1,
  rests: ({ progress }) => progress <= 0,
})
