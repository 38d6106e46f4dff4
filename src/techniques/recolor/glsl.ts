import type { Texture } from 'three'
import recolor from '../../../shaders/recolor.glsl'
import { needsDecoding } from '../../core/texels.js'
import { blended } from '../../webgl/blend.js'
import { glslLayer, SHARE } from '../../webgl/layer-class.js'
import type { ShaderPart } from '../../webgl/part.js'
import { declareUv } from '../../webgl/space.js'
import { recolorDefinition } from './definition.js'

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

const maskParts = (maskMap: Texture): ShaderPart[] => [
  declareUv(maskMap.channel),
  {
    vertexHead: 'varying vec2 $maskUv;',
    varyings: `
      $maskUv = ($maskMatrix * vec3(uv${maskMap.channel || ''}, 1.0)).xy;
      #ifdef USE_MAP
      if ($maskFollowsMap) $maskUv = vMapUv;
      #endif`,
    fragmentHead: 'varying vec2 $maskUv;',
    color: `float $under = ${needsDecoding(maskMap) ? 'sRGBTransferEOTF' : ''}(texture2D($maskMap, $maskUv)).r;`,
  },
]

/** Equal text is inserted once, so all the Recolor layers of a material share these. */
const accounts: ShaderPart = {
  color: `
    vec4 rn_paintedAlbedo = vec4(0.0), rn_paintedGlow = vec4(0.0);
    bool rn_recolored = false;`,
}

const survey = (map: string, uv: string, ifVideo: string, leastAlpha: string): string => `
  #ifdef ${ifVideo}
  recolorSurvey(${map}, ${uv}, true, $tint, ${leastAlpha}, $key, $traits.x, $nearby);
  #else
  recolorSurvey(${map}, ${uv}, false, $tint, ${leastAlpha}, $key, $traits.x, $nearby);
  #endif`

const surveyOfMap = `
  #ifdef USE_MAP
  vec3 $tint = diffuse;
  #ifdef USE_COLOR
  $tint *= vColor.rgb;
  #endif
  ${survey('map', 'vMapUv', 'DECODE_VIDEO_TEXTURE', '$leastAlpha')}
  #endif`

const surveyOfGlow = `
  vec3 $tint = emissive / $intensity;
  ${survey('emissiveMap', 'vEmissiveMapUv', 'DECODE_VIDEO_TEXTURE_EMISSIVE', '$leastGlowAlpha')}`

const methods = {
  masked: () => '$amount = recolorMasked($color, $key, $new, $under, $painted);',
  exact: () => '$amount = recolorExact($color, $new, $painted);',
  unmix: (survey: string) => `
    RecolorNearby $nearby = recolorOwn(recolorRest($color, $painted), $key, $traits.x);
    ${survey}
    $amount = recolorUnmix($color, $key, $traits, $new, $nearby, rn_recolored, $painted);`,
}

/** Recolours one variable of linear light. */
const swap = (light: string, account: string, method: string, share: string): string => `{
  vec3 $color = recolorEncode(${light});
  vec4 $painted = ${account};
  float $amount;
  ${method}
  if ($amount > 0.0) ${light} = mix(${light}, recolorDecode($color), ${share});
  ${account} = mix(${account}, $painted, ${share});
  $rnMask = max($rnMask, $amount);
}`

/** Swaps a key colour, with its shading, for another. After Godotneers. */
export class RecolorLayer extends glslLayer(recolorDefinition, {
  glsl(self) {
    const { mode, maskMap, perInstance } = self
    const method = methods[maskMap ? 'masked' : mode]
    return [
      ...targetParts(perInstance),
      ...(maskMap ? maskParts(maskMap) : []),
      accounts,
      { fragmentHead: recolor, color: `vec3 $new = ${perInstance ? 'recolorEncode($target)' : '$paint'};` },
      blended(self, (share) => swap('diffuseColor.rgb', 'rn_paintedAlbedo', method(surveyOfMap), share)),
      {
        // The glow is keyed at an intensity of 1. three has multiplied `emissive` by the real one.
        color: `
          #ifdef USE_EMISSIVEMAP
          float $intensity = max(max(emissive.r, emissive.g), max(emissive.b, 1e-6));
          vec3 $glow = totalEmissiveRadiance / $intensity;
          ${swap('$glow', 'rn_paintedGlow', method(surveyOfGlow), SHARE)}
          totalEmissiveRadiance = $glow * $intensity;
          #endif
          rn_recolored = true;`,
      },
    ]
  },
}) {}
