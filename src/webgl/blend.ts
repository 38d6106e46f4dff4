import blend from '../../shaders/lib/blend.glsl'
import type { Blend } from '../core/shared-parameters.js'
import { SHARE } from './layer-class.js'
import type { ShaderPart } from './part.js'

export const blendPart: ShaderPart = { fragmentHead: blend }

/** A colour stage whose code applies a share by itself. In any mode but `'normal'` it runs in full, and is then blended. */
export const blended = (self: { blend: Blend }, color: (share: string) => string): ShaderPart =>
  self.blend === 'normal'
    ? { color: color(SHARE) }
    : {
        fragmentHead: blend,
        color: `vec3 $rnBase = diffuseColor.rgb, $rnGlow = rn_glow;
          ${color('1.0')}
          diffuseColor.rgb = mix($rnBase, rn_blend($blend, $rnBase, diffuseColor.rgb), ${SHARE});
          rn_glow = mix($rnGlow, rn_glow, ${SHARE});`,
      }
