// Where the fields of the two vertex stages are in three's shaders, and those that a pixel takes from a vertex at rest.
import direction from '../../shaders/lib/direction.glsl'
import instance from '../../shaders/lib/instance.glsl'
import offset from '../../shaders/lib/offset.glsl'
import rotation from '../../shaders/lib/rotation.glsl'
import { either, NORMAL_STEPS, normalParts, varying } from './inputs.js'
import type { Field, Fields, ShaderPart } from './part.js'
import { paintFields } from './surface.js'

const atRest = (name: string, matrix: string): Field => ({
  at: name,
  needs: [varying(`vec3 ${name}`, 'varyings', `${name} = (${matrix} * vec4(position, 1.0)).xyz;`)],
})

export const restFields: Fields = {
  uv: {
    at: 'rn_uv',
    needs: [
      varying('vec2 rn_uv', 'varyings', 'rn_uv = ($rnToUv * vec4(RN_HAS_UV ? vec3(uv, 0.0) : position, 1.0)).xy;'),
    ],
  },
  hasUv: { at: 'RN_HAS_UV' },
  modelPosition: atRest('$rnModel', '$rnToModel'),
  objectPosition: atRest('$rnObject', '$rnToObject'),
  modelNormal: { at: 'rn_directionOr(mat3($rnToObject) * normal, vec3(0.0))', needs: [{ vertexHead: direction }] },
}

// three has flipped the normal and the tangent if it draws back faces.
const OUTWARDS = either('defined(FLIP_SIDED)', '-1.0', '1.0')

/** Gives a pixel `rn_tangent`, in view space, or 0 if the geometry has none. three declares its own only for a normal map. */
export const tangentParts: ShaderPart[] = [
  { vertexHead: '#ifndef USE_TANGENT\nattribute vec4 tangent;\n#endif' },
  varying(
    'vec3 rn_tangent',
    'vertexEnd',
    `#if defined(RN_SPRITE)
    rn_tangent = vec3(0.0);
    #elif defined(USE_TANGENT) && defined(RN_NORMALS)
    rn_tangent = ${OUTWARDS} * transformedTangent;
    #else
    #define USE_TANGENT
    {${NORMAL_STEPS}rn_tangent = $rnHasTangent ? ${OUTWARDS} * transformedTangent : vec3(0.0);}
    #undef USE_TANGENT
    #endif`,
  ),
]

const HAS_INSTANCE_COLOR = '!defined(RN_SHADOW) && (defined(USE_INSTANCING_COLOR) || defined(USE_BATCHING_COLOR))'
const INSTANCE_COLOR = either(
  'defined(USE_INSTANCING_COLOR)',
  'instanceColor',
  'getBatchingColor(getIndirectIndex(gl_DrawID))',
)

export const varyingsFields: Fields = {
  ...restFields,
  instanceColor: {
    at: 'rn_own',
    before: `vec3 rn_own = ${either(HAS_INSTANCE_COLOR, `${INSTANCE_COLOR}.rgb`, 'vec3(1.0)')};`,
    after: either(HAS_INSTANCE_COLOR, `vColor.rgb = rn_own${either('defined(USE_COLOR)', '* color.rgb', '')};`, ''),
  },
}

// The one normal that all layers turn is in view space.
const VIEW_NORMAL = either('defined(RN_NORMALS)', 'transformedNormal', 'rn_viewNormal')
const TO_WORLD = '(rn_meshToWorld() * RN_INSTANCE)'
const WORLD_POSITION = `(${TO_WORLD} * vec4(transformed, 1.0)).xyz`
const placed = [{ vertexHead: instance }]

export const vertexFields: Fields = {
  ...paintFields,
  ...restFields,
  toWorld: { at: TO_WORLD, needs: placed },
  instanceMatrix: { at: 'RN_INSTANCE', needs: placed },
  instanceId: { at: 'RN_INSTANCE_ID', needs: placed },
  isSprite: { at: either('defined(RN_SPRITE)', 'true', 'false') },
  worldPosition: { at: WORLD_POSITION, needs: placed },
  toEye: { at: `normalize($rnEye.xyz - ${WORLD_POSITION} * $rnEye.w)`, needs: placed },
  worldNormal: {
    at: `rn_directionOr(${OUTWARDS} * ${VIEW_NORMAL} * mat3(viewMatrix), vec3(0.0, 0.0, 1.0))`,
    needs: normalParts,
  },
  position: {
    at: 'rn_unpacked',
    before: 'vec3 rn_unpacked = transformed * $rnUnpack.w + $rnUnpack.xyz;',
    after: 'transformed = (rn_unpacked - $rnUnpack.xyz) / $rnUnpack.w;',
  },
  normal: {
    at: 'rn_own',
    before: `
      mat3 rn_toView = mat3(viewMatrix) * mat3(${TO_WORLD});
      vec3 rn_own = rn_directionOr(${OUTWARDS} * ${VIEW_NORMAL} * rn_toView, vec3(0.0, 0.0, 1.0));`,
    after: `
      ${VIEW_NORMAL} = ${OUTWARDS} * rn_directionOr(rn_own * inverse(rn_toView), vec3(0.0, 0.0, 1.0));
      #ifdef RN_NORMALS
      #include <normal_vertex>
      #endif`,
    needs: [...placed, ...normalParts],
  },
  worldOffset: {
    at: 'rn_offset',
    before: 'vec3 rn_offset = vec3(0.0);',
    after: `transformed += rn_localOffset(mat3(${TO_WORLD}), rn_offset);`,
    needs: [...placed, { vertexHead: offset }],
  },
  rotation: {
    at: 'rn_axis',
    before: 'vec3 rn_axis = vec3(0.0);',
    after: `
      mat3 rn_turned = rn_rotation(mat3(viewMatrix) * rn_axis);
      #ifdef RN_NORMALS
      transformedNormal = rn_turned * transformedNormal;
      #ifdef USE_TANGENT
      transformedTangent = rn_turned * transformedTangent;
      #endif
      #include <normal_vertex>
      #elif defined(RN_VIEW_NORMAL)
      rn_viewNormal = rn_turned * rn_viewNormal;
      #endif`,
    needs: [{ vertexHead: rotation }],
  },
}
