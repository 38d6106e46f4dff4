import recolor from '../../../shaders/recolor.glsl'
import { defineLayer } from '../../core/webgl/define-layer.js'
import type { ShaderPart } from '../../core/webgl/part.js'
import { recolorTechnique } from './technique.js'

const target = { vertexHead: 'varying vec3 $target;', fragmentHead: 'varying vec3 $target;' }

const fromInstanceColor: ShaderPart = {
  ...target,
  varyings: `
    $target = $to;
    #if !defined(RN_SHADOW) && (defined(USE_INSTANCING_COLOR) || defined(USE_BATCHING_COLOR))
    #ifdef USE_INSTANCING_COLOR
    $target = instanceColor.rgb;
    #else
    $target = getBatchingColor(getIndirectIndex(gl_DrawID)).rgb;
    #endif
    #ifdef USE_COLOR
    vColor.rgb = color.rgb;
    #else
    vColor.rgb = vec3(1.0);
    #endif
    #endif`,
}

function targetParts(perInstance: boolean | string): ShaderPart[] {
  if (typeof perInstance === 'boolean') return perInstance ? [fromInstanceColor] : []
  return [
    { vertexHead: `attribute vec3 ${perInstance};` },
    { ...target, varyings: `$target = $hasAttribute ? ${perInstance} : $to;` },
  ]
}

const maskUv: ShaderPart = {
  vertexHead: 'varying vec2 rn_maskUv;',
  varyings: '#ifdef USE_MAP\nrn_maskUv = vMapUv;\n#else\nrn_maskUv = uv;\n#endif',
  fragmentHead: 'varying vec2 rn_maskUv;',
}

const methods = {
  masked: '$mask = recolorMasked($color, $key, $new, texture2D($maskMap, rn_maskUv).r);',
  exact: '$mask = recolorExact($color, $new);',
  unmix: `
    float $gate = recolorLikeness(recolorSplit($color, $key), $traits.x);
    vec3 $other = $color, $tint = diffuse;
    #ifdef USE_COLOR
    $tint *= vColor.rgb;
    #endif
    #ifdef USE_MAP
    recolorSurvey(map, vMapUv, $tint, $key, $traits.x, $gate, $other);
    #endif
    $mask = recolorUnmix($color, $key, $traits.y, $traits.z, $new, $gate, $other);`,
}

/** Swaps a key colour, with its shading, for another. After Godotneers. */
export class RecolorLayer extends defineLayer(recolorTechnique, {
  shader: ({ mode, maskMap, perInstance }) => [
    ...targetParts(perInstance),
    maskMap ? maskUv : {},
    {
      fragmentHead: recolor,
      color: `
        vec3 $color = recolorEncode(diffuseColor.rgb), $new = ${perInstance ? 'recolorEncode($target)' : '$paint'};
        ${methods[maskMap ? 'masked' : mode]}
        if ($mask > 0.0) diffuseColor.rgb = mix(diffuseColor.rgb, recolorDecode($color), $strength);`,
    },
  ],
}) {}
