// Recolor's GLSL, which depends on its modes.
import type { Texture } from 'three'

interface Modes {
  mode: 'unmix' | 'exact'
  maskMap: Texture | undefined
  perInstance: boolean | string
}

export const TARGET = 'varying vec3 $target;'

/** What all the Recolor layers of a material have painted so far. */
export const ACCOUNTS = `
  vec4 recolorPaintedAlbedo = vec4(0.0), recolorPaintedGlow = vec4(0.0);
  bool recolorIsStacked = false;`

export function writeTarget({ perInstance }: Modes): string {
  if (typeof perInstance === 'string') return `$target = $hasAttribute ? ${perInstance}.rgb : $to;`
  if (!perInstance) return ''
  return `
    #if defined(USE_INSTANCING_COLOR) || defined(USE_BATCHING_COLOR)
    $target = surface.instanceColor;
    surface.instanceColor = vec3(1.0);
    #else
    $target = $to;
    #endif`
}

/** A mask with no transform or channel of its own is laid out as the material's map is. */
const readMask = ({ channel }: Texture): string => `
  vec2 maskUv = $maskMap.uv;
  #ifdef USE_MAP
  if (${!channel} && $maskMap.transform == mat3(1.0)) maskUv = vMapUv;
  #endif
  vec4 under = texture($maskMap, maskUv);
  if ($maskMap.isEncoded) under = sRGBTransferEOTF(under);`

/** `suffix` ends the name of the define that three sets if this map is an sRGB video. */
const survey = (map: string, uv: string, suffix: string, tint: string, leastAlpha: string): string => `
  #ifdef DECODE_VIDEO_TEXTURE${suffix}
  recolorSurvey(${map}, ${uv}, true, ${tint}, ${leastAlpha}, $key, $traits.x, nearby);
  #else
  recolorSurvey(${map}, ${uv}, false, ${tint}, ${leastAlpha}, $key, $traits.x, nearby);
  #endif`

const surveyOfMap = `
  #ifdef USE_MAP
  ${survey('map', 'vMapUv', '', 'surface.mapTint', '$leastAlpha')}
  #endif`

const surveyOfGlow = survey('emissiveMap', 'vEmissiveMapUv', '_EMISSIVE', '$emissive.rgb', '$leastGlowAlpha')

const methods = {
  masked: () => 'float amount = recolorMasked(color, $key, paint, under.r, painted);',
  exact: () => 'float amount = recolorExact(color, paint, painted);',
  unmix: (survey: string) => `
    RecolorNearby nearby = recolorOwn(recolorRest(color, painted), $key, $traits.x);
    ${survey}
    float amount = recolorUnmix(color, $key, $traits, paint, nearby, recolorIsStacked, painted);`,
}

/** Recolours one variable of linear light. */
const swap = (light: string, account: string, method: string): string => `{
  vec3 color = recolorEncode(${light});
  vec4 painted = ${account};
  ${method}
  if (amount > 0.0) ${light} = mix(${light}, recolorDecode(color), surface.share);
  ${account} = mix(${account}, painted, surface.share);
  surface.mask = max(surface.mask, amount);
}`

export function writeColor({ mode, maskMap, perInstance }: Modes): string {
  const method = methods[maskMap ? 'masked' : mode]
  return `
    ${maskMap ? readMask(maskMap) : ''}
    vec3 paint = ${perInstance ? 'recolorEncode($target)' : '$paint'};
    surface.mask = 0.0;
    ${swap('surface.albedo', 'recolorPaintedAlbedo', method(surveyOfMap))}
    #ifdef USE_EMISSIVEMAP
    vec3 glow = surface.emissive / $emissive.w;
    ${swap('glow', 'recolorPaintedGlow', method(surveyOfGlow))}
    surface.emissive = glow * $emissive.w;
    #endif
    recolorIsStacked = true;`
}
