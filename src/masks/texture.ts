import shader from '../../shaders/texture-mask.glsl'
import { describeMask, param } from '../authoring.js'

/** 1 where a map is bright, on the map's own set of UVs and with its own transform. */
export const textureMask = describeMask({
  name: 'Texture',
  parameters: {
    /** Unset: the mask is 1 everywhere. */
    map: param.texture(),
    /** Which of its channels counts. */
    channel: param.mode('r', 'g', 'b', 'a'),
  },
  glsl: {
    fragmentHead: shader,
    mask: ({ map }) =>
      map
        ? `vec4 texel = texture($map, $map.uv);
          surface.mask = ($map.isEncoded ? textureMaskDecode(texel) : texel)[$channel];`
        : 'surface.mask = 1.0;',
  },
})
