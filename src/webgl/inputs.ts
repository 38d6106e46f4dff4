// What several fields of `surface` need of three's shaders.
import direction from '../../shaders/lib/direction.glsl'
import faceNormal from '../../shaders/lib/face-normal.glsl'
import placement from '../../shaders/lib/placement.glsl'
import type { ShaderPart } from './part.js'

export const either = (condition: string, a: string, b: string): string =>
  `\n#if ${condition}\n${a}\n#else\n${b}\n#endif\n`

/** A varying, and the code that writes it. With a `condition`, only the shaders that meet it have it. */
export function varying(
  declaration: string,
  stage: 'varyings' | 'vertexEnd',
  code: string,
  condition?: string,
): ShaderPart {
  const guarded = (text: string): string => (condition ? `#if ${condition}\n${text}\n#endif` : text)
  const head = guarded(`varying ${declaration};`)
  return { vertexHead: head, [stage]: guarded(code), fragmentHead: head }
}

/** Whether lamps light the shader. */
export const LIT = 'defined(STANDARD) || defined(LAMBERT) || defined(PHONG) || defined(TOON)'

export const viewToWorld: ShaderPart = { vertexHead: placement }

/** A lit shader has the position in view space already. In w, this one also says whether the camera is in perspective. */
export const viewPositionPart = varying(
  'vec4 rn_view',
  'vertexEnd',
  'rn_view = vec4(mvPosition.xyz, isPerspectiveMatrix(projectionMatrix));',
  `!(${LIT})`,
)

export const VIEW_POSITION = either(LIT, '(-vViewPosition)', 'rn_view.xyz')

/** three's own steps from the attributes to `transformedNormal`, for a block of their own. */
export const NORMAL_STEPS = ['beginnormal', 'morphnormal', 'skinnormal', 'defaultnormal']
  .map((step) => `\n#include <${step}_vertex>\n`)
  .join('')

/** Gives the shaders that have no normal of their own, such as unlit and shadow ones, `rn_viewNormal`. */
export const normalParts: ShaderPart[] = [
  { vertexHead: direction, fragmentHead: direction },
  { vertexHead: '#define RN_VIEW_NORMAL', fragmentHead: faceNormal },
  varying(
    'vec3 rn_viewNormal',
    'varyings',
    either(
      'defined(RN_SPRITE)',
      'rn_viewNormal = vec3(0.0, 0.0, 1.0);',
      `{${NORMAL_STEPS}rn_viewNormal = transformedNormal;}`,
    ),
    '!defined(RN_NORMALS)',
  ),
]
