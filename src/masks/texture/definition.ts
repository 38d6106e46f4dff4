import { describeMask } from '../../core/mask.js'
import { Matrix3, type Texture } from 'three'
import { laidOutTexture, watchLayout } from '../../core/laid-out-texture.js'
import type { Draw } from '../../core/layer.js'
import type { Inputs, Named } from '../../core/parameters.js'
import { ofMask } from '../../core/shared-parameters.js'
import { transformOf } from '../../core/texels.js'
import { uvUnpackingOf } from '../../scene/quantised.js'
import { channel } from '../channel.js'

const layout = /* @__PURE__ */ new Matrix3()

/** A packed file's UVs are unpacked first, unless the map is one of that file's, whose own transform does so. */
function layoutOf(map: Texture, draw: Draw): Matrix3 {
  const [own, unpacking] = [transformOf(map), uvUnpackingOf(draw)]
  return map.channel || own.equals(unpacking) ? own : layout.multiplyMatrices(own, unpacking)
}

const parameters = ofMask({
  /** Unset: the mask is 1 everywhere. */
  map: laidOutTexture(),
  /** Which of its channels counts. */
  channel,
})

export type TextureMaskParameters = Named<typeof parameters>

export const textureMaskDefinition = /* @__PURE__ */ describeMask({
  name: 'Texture',
  parameters: parameters as TextureMaskParameters,
  uniforms: {
    map: ['sampler2D', ({ map }) => watchLayout(map!)],
    layout: ['mat3', ({ map }, draw) => layoutOf(map!, draw)],
  },
})

export type TextureMaskOptions = Inputs<TextureMaskParameters>
