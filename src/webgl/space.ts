import placement from '../../shaders/lib/placement.glsl'
import type { Space } from '../scene/space.js'
import type { ShaderPart } from './part.js'

const atRest = '($toOwner * vec4(position, 1.0)).xyz'

const varyings: Record<Space, string> = {
  uv: `$place = RN_HAS_UV ? vec3(($toUv * vec3(uv, 1.0)).xy, 0.0) : ${atRest};`,
  object: `$place = ${atRest};`,
  model: `$place = ${atRest};`,
  world: '$place = rn_viewToWorld(mvPosition.xyz);',
  // A shadow pass looks from the light, but the pattern belongs to the camera's frame.
  screen: `
    #ifdef RN_SHADOW
    $place = ($viewProjection * vec4(rn_viewToWorld(mvPosition.xyz), 1.0)).xyw;
    #else
    $place = gl_Position.xyw;
    #endif`,
}

/** Carries each fragment's place in a space. */
export const spaceParts = (space: Space): ShaderPart[] => [
  { vertexHead: placement },
  { vertexHead: 'varying vec3 $place;', varyings: varyings[space], fragmentHead: 'varying vec3 $place;' },
]

/** GLSL for that place. The screen is one unit high, from its bottom left corner. */
export const placeIn = (space: Space): string =>
  space === 'screen' ? 'vec3(($place.xy / max($place.z, 1e-6) * 0.5 + 0.5) * vec2($aspect, 1.0), 0.0)' : '$place'

/** three declares the further sets of UVs only for its own maps. */
export const declareUv = (channel: number): ShaderPart =>
  channel
    ? { vertexHead: `#ifndef USE_UV${channel}\n#define USE_UV${channel}\nattribute vec2 uv${channel};\n#endif` }
    : {}
