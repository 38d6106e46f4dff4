import { blendPart } from '../../webgl/blend.js'
import { glslLayer, SHARE } from '../../webgl/layer-class.js'
import { tintDefinition } from './definition.js'

/** Lays one colour over a surface, lit or glowing. */
export class TintLayer extends glslLayer(tintDefinition, {
  glsl: ({ blend }) => [
    blend === 'normal' ? {} : blendPart,
    {
      color: `
        vec3 $tint = ${blend === 'normal' ? '$color' : 'rn_blend($blend, diffuseColor.rgb, $color)'};
        diffuseColor.rgb = mix(diffuseColor.rgb, $tint, ${SHARE});
        rn_unlit = mix(rn_unlit, $unlit, ${SHARE});
        rn_glow = mix(rn_glow, ${blend === 'normal' ? '' : 'rn_glow + '}$tint * $excess, ${SHARE});
        $rnMask = 1.0;`,
    },
  ],
}) {}
