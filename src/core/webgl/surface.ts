import surface from '../../../shaders/lib/surface.glsl'
import type { ShaderPart } from './part.js'

const varyings = `
  varying vec4 rn_view;
  #ifndef RN_NORMALS
  varying vec3 rn_viewNormal;
  #endif`

/** Gives the colour stage `rn_normal`, `rn_toEye` and `rn_view.xyz`, in view space, even on unlit materials. */
export const surfacePart: ShaderPart = {
  vertexHead: varyings,
  varyings: `
    rn_view = vec4(mvPosition.xyz, isPerspectiveMatrix(projectionMatrix));
    #if defined(RN_SPRITE) || defined(RN_SHADOW)
    rn_viewNormal = vec3(0.0);
    #elif !defined(RN_NORMALS)
    #if !defined(USE_ENVMAP) && !defined(USE_SKINNING)
    #include <beginnormal_vertex>
    #include <morphnormal_vertex>
    #include <defaultnormal_vertex>
    #endif
    rn_viewNormal = transformedNormal;
    #endif`,
  fragmentHead: `${varyings}\n${surface}`,
  color: `
    vec3 rn_toEye = rn_view.w > 0.5 ? normalize(-rn_view.xyz) : vec3(0.0, 0.0, 1.0);
    #if defined(RN_NORMALS)
    vec3 rn_normal = normal;
    #elif defined(DOUBLE_SIDED)
    vec3 rn_normal = rn_directionOr(gl_FrontFacing ? rn_viewNormal : -rn_viewNormal, rn_faceNormal(rn_view.xyz));
    #else
    vec3 rn_normal = rn_directionOr(rn_viewNormal, rn_faceNormal(rn_view.xyz));
    #endif`,
}
