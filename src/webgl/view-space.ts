import direction from '../../shaders/lib/direction.glsl'
import faceNormal from '../../shaders/lib/face-normal.glsl'
import type { ShaderPart } from './part.js'

const normal = '#ifndef RN_NORMALS\nvarying vec3 rn_viewNormal;\n#endif'

/** Gives the shaders that have no normal of their own, such as unlit and shadow ones, `rn_viewNormal`. */
export const normalParts: ShaderPart[] = [
  { vertexHead: direction, fragmentHead: direction },
  { fragmentHead: faceNormal },
  {
    vertexHead: normal,
    vertexStart: `
      #ifdef RN_SPRITE
      rn_viewNormal = vec3(0.0, 0.0, 1.0);
      #elif !defined(RN_NORMALS)
      {
      #include <beginnormal_vertex>
      #include <morphnormal_vertex>
      #include <skinnormal_vertex>
      #include <defaultnormal_vertex>
      rn_viewNormal = transformedNormal;
      }
      #endif`,
    fragmentHead: normal,
  },
]

/** Whether lamps light the shader. */
export const LIT = 'defined(STANDARD) || defined(LAMBERT) || defined(PHONG) || defined(TOON)'

const unlessLit = (code: string): string => `#if !(${LIT})\n${code}\n#endif`

/** Gives the colour stage `rn_normal`, `rn_toEye` and `rn_point`, in view space, even on unlit materials. */
export const viewSpacePart: ShaderPart = {
  vertexHead: /* @__PURE__ */ unlessLit('varying vec4 rn_view;'),
  varyings: /* @__PURE__ */ unlessLit('rn_view = vec4(mvPosition.xyz, isPerspectiveMatrix(projectionMatrix));'),
  fragmentHead: /* @__PURE__ */ unlessLit('varying vec4 rn_view;'),
  color: `
    #if ${LIT}
    vec3 rn_point = -vViewPosition, rn_toEye = mix(normalize(vViewPosition), vec3(0.0, 0.0, 1.0), bvec3(isOrthographic));
    #else
    vec3 rn_point = rn_view.xyz, rn_toEye = rn_view.w > 0.5 ? normalize(-rn_point) : vec3(0.0, 0.0, 1.0);
    #endif
    #if defined(RN_NORMALS)
    vec3 rn_normal = normal;
    #elif defined(DOUBLE_SIDED)
    vec3 rn_normal = rn_directionOr(gl_FrontFacing ? rn_viewNormal : -rn_viewNormal, rn_faceNormal(rn_point));
    #else
    vec3 rn_normal = rn_directionOr(rn_viewNormal, rn_faceNormal(rn_point));
    #endif`,
}
