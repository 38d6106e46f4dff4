// Where each field of `surface` is in three's shaders, and what it needs there.
import instance from '../../shaders/lib/instance.glsl'
import placement from '../../shaders/lib/placement.glsl'
import { REFLECTED } from '../core/stages.js'
import type { ShaderPart } from './part.js'
import { LIT, normalParts } from './view-space.js'

export interface Field {
  type: string
  /** Its value. If a stage writes the field, this is a variable. */
  at: string
  /** Lines before the stage, and after it if it writes the field. */
  before?: string
  after?: string
  /** Only what a stage reads is added to the shader. */
  needs?: ShaderPart[]
}

export type Fields = Record<string, Field | undefined>

const varying = (declaration: string, stage: 'vertexStart' | 'varyings', code: string): ShaderPart => ({
  vertexHead: `varying ${declaration};`,
  [stage]: code,
  fragmentHead: `varying ${declaration};`,
})

const atRest = (name: string, matrix: string): Field => ({
  type: 'vec3',
  at: name,
  needs: [varying(`vec3 ${name}`, 'vertexStart', `${name} = (${matrix} * vec4(position, 1.0)).xyz;`)],
})

const either = (condition: string, a: string, b: string): string => `\n#if ${condition}\n${a}\n#else\n${b}\n#endif\n`

const worldPosition = (at: string, needs: ShaderPart[]): Fields => ({
  worldPosition: { type: 'vec3', at, needs },
  toEye: { type: 'vec3', at: `normalize($rnEye.xyz - ${at} * $rnEye.w)`, needs },
})

const everywhere: Fields = {
  uv: {
    type: 'vec2',
    at: 'rn_uv',
    needs: [
      varying('vec2 rn_uv', 'vertexStart', 'rn_uv = ($rnToUv * vec4(RN_HAS_UV ? vec3(uv, 0.0) : position, 1.0)).xy;'),
    ],
  },
  modelPosition: /* @__PURE__ */ atRest('$rnModel', '$rnToModel'),
  objectPosition: /* @__PURE__ */ atRest('$rnObject', '$rnToObject'),
}

// The one normal that all layers turn is in view space. three has flipped it if it draws back faces.
const VIEW_NORMAL = /* @__PURE__ */ either('defined(RN_NORMALS)', 'transformedNormal', 'rn_viewNormal')
const OUTWARDS = /* @__PURE__ */ either('defined(FLIP_SIDED)', '-1.0', '1.0')
const EYE_SIDE = /* @__PURE__ */ either('defined(FLIP_SIDED) && defined(RN_SHADOW)', '-1.0', '1.0')
const TO_WORLD = '(rn_meshToWorld() * RN_INSTANCE)'
const vertexNeeds = [{ vertexHead: instance }, ...normalParts]

export const vertexFields: Fields = {
  ...everywhere,
  ...worldPosition(`(${TO_WORLD} * vec4(transformed, 1.0)).xyz`, [{ vertexHead: instance }]),
  position: {
    type: 'vec3',
    at: 'rn_unpacked',
    before: 'vec3 rn_unpacked = transformed * $rnUnpack.w + $rnUnpack.xyz;',
    after: 'transformed = (rn_unpacked - $rnUnpack.xyz) / $rnUnpack.w;',
  },
  normal: {
    type: 'vec3',
    at: 'rn_own',
    before: `
      mat3 rn_toView = mat3(viewMatrix) * mat3(${TO_WORLD});
      vec3 rn_own = rn_directionOr(${OUTWARDS} * ${VIEW_NORMAL} * rn_toView, vec3(0.0, 0.0, 1.0));`,
    after: `
      ${VIEW_NORMAL} = ${OUTWARDS} * rn_directionOr(rn_own * inverse(rn_toView), vec3(0.0, 0.0, 1.0));
      #ifdef RN_NORMALS
      #include <normal_vertex>
      #endif`,
    needs: vertexNeeds,
  },
  worldNormal: {
    type: 'vec3',
    at: `rn_directionOr(${OUTWARDS} * ${VIEW_NORMAL} * mat3(viewMatrix), vec3(0.0, 0.0, 1.0))`,
    needs: vertexNeeds,
  },
}

const world = [
  { vertexHead: placement },
  varying('vec3 rn_world', 'varyings', 'rn_world = rn_viewToWorld(mvPosition.xyz);'),
]

/** The normal before normal maps. In a shadow it stays as it was modelled, whichever side the light sees. */
const plainNormal = `
  #ifdef FLAT_SHADED
  vec3 rn_facing = vec3(0.0);
  #else
  vec3 rn_facing = ${EYE_SIDE} * ${either('defined(RN_NORMALS)', 'vNormal', 'rn_viewNormal')};
  #endif
  #if defined(DOUBLE_SIDED) && !defined(RN_SHADOW)
  if (!gl_FrontFacing) rn_facing = -rn_facing;
  #endif
  rn_facing = rn_directionOr(rn_facing * mat3(viewMatrix), rn_faceNormal(rn_world));`

const worldNormal = (before: string): Field => ({
  type: 'vec3',
  at: 'rn_facing',
  before,
  needs: [...world, ...normalParts],
})

const shadowColor = '#ifdef RN_SHADOW\nvarying vec3 rn_vertexColor;\n#endif'

/** For the stages that shadows run too. */
export const earlyFields: Fields = {
  ...everywhere,
  ...worldPosition('rn_world', world),
  position: {
    type: 'vec3',
    at: 'rn_position',
    needs: [
      varying(
        'vec3 rn_position',
        'varyings',
        `rn_position = ${either('defined(RN_SPRITE)', 'position', 'transformed * $rnUnpack.w + $rnUnpack.xyz')};`,
      ),
    ],
  },
  worldNormal: /* @__PURE__ */ worldNormal(plainNormal),
  // A shadow pass looks from the light, but the screen is the camera's.
  screen: {
    type: 'vec2',
    at: '(rn_clip.xy / max(rn_clip.z, 1e-6) * 0.5 + 0.5) * vec2($rnAspect, 1.0)',
    needs: [
      { vertexHead: placement },
      varying(
        'vec3 rn_clip',
        'varyings',
        'rn_clip = ($rnViewProjection * vec4(rn_viewToWorld(mvPosition.xyz), 1.0)).xyw;',
      ),
    ],
  },
  // `withPlace` has put another field in its stead by the time that a shader is made.
  place: { type: 'vec3', at: '' },
  // three's shadow shaders know a map's colour, but neither the material's nor a vertex's.
  albedo: {
    type: 'vec3',
    at: 'rn_albedo',
    before: `
      vec3 rn_albedo = diffuseColor.rgb;
      #ifdef RN_SHADOW
      rn_albedo *= $rnColor * rn_vertexColor;
      #endif`,
    needs: [
      {
        vertexHead: shadowColor,
        varyings: `
          #ifdef RN_SHADOW
          rn_vertexColor = ${either('defined(USE_COLOR)', 'color.rgb', 'vec3(1.0)')};
          #ifdef USE_INSTANCING_COLOR
          rn_vertexColor *= instanceColor;
          #endif
          #endif`,
        fragmentHead: shadowColor,
      },
    ],
  },
  coverage: { type: 'float', at: 'rn_own', before: 'float rn_own = 1.0;', after: 'rn_coverage *= saturate(rn_own);' },
  mask: { type: 'float', at: '$rnMask' },
}

const EMITTED = /* @__PURE__ */ either(LIT, 'totalEmissiveRadiance', 'vec3(0.0)')

/** Only standard and physical materials have these two. */
const factor = (name: string, otherwise: string): Field => ({
  type: 'float',
  at: `${name}Factor`,
  before: `#ifndef STANDARD\nfloat ${name}Factor = ${otherwise};\n#endif`,
  after: `${name}Factor = saturate(${name}Factor);`,
})

export const colorFields: Fields = {
  ...earlyFields,
  coverage: undefined,
  worldNormal: /* @__PURE__ */ worldNormal(
    either('defined(RN_NORMALS)', 'vec3 rn_facing = normal * mat3(viewMatrix);', plainNormal),
  ),
  albedo: { type: 'vec3', at: 'diffuseColor.rgb' },
  emission: {
    type: 'vec3',
    at: 'rn_emission',
    before: `vec3 rn_emission = rn_glow + ${EMITTED};`,
    after: `rn_glow = rn_emission - ${EMITTED};`,
  },
  roughness: /* @__PURE__ */ factor('roughness', '1.0'),
  metalness: /* @__PURE__ */ factor('metalness', '0.0'),
  // For the kit's own layers: the light that layers add, and the share of the albedo that is emitted instead of lit.
  glow: { type: 'vec3', at: 'rn_glow' },
  unlit: { type: 'float', at: 'rn_unlit' },
}

const fieldsAt = (type: string, places: Record<string, string>): Fields =>
  Object.fromEntries(Object.entries(places).map(([name, at]) => [name, { type, at }]))

/** For the stages of lamps.ts, which are functions outside `main`. */
const responseFields = (vectors: Record<string, string>, numbers: Record<string, string>): Fields => ({
  ...earlyFields,
  coverage: undefined,
  ...fieldsAt('vec3', {
    albedo: 'rn_paint',
    worldNormal: 'rn_litNormal * mat3(viewMatrix)',
    toEye: 'rn_litEye * mat3(viewMatrix)',
    ...Object.fromEntries(REFLECTED.map((name) => [name, 'vec3(0.0)'])),
    ...vectors,
  }),
  ...fieldsAt('float', { roughness: 'rn_finish.x', metalness: 'rn_finish.y', ...numbers }),
})

export const lampFields = /* @__PURE__ */ responseFields(
  { toLamp: 'rn_toLamp * mat3(viewMatrix)', lampColor: 'rn_arriving * RECIPROCAL_PI' },
  {
    falloff: 'rn_falloff',
    shadow: 'rn_shadow',
    shadowIntensity: 'rn_shadowIntensity',
    facing: 'dot(rn_litNormal, rn_toLamp)',
    glint:
      '(dot(rn_litNormal, rn_toLamp) + dot(rn_litNormal, rn_litEye)) * inversesqrt(max(2.0 + 2.0 * dot(rn_toLamp, rn_litEye), 1e-6))',
  },
)

export const ambientFields = /* @__PURE__ */ responseFields(
  {
    ambientColor: 'rn_arriving * RECIPROCAL_PI',
    flatAmbientColor: '(rn_isUneven ? max(rn_arriving - rn_uneven, 0.0) : rn_arriving) * RECIPROCAL_PI',
  },
  { lampCount: 'rn_lampCount', unevenness: 'float(rn_isUneven)' },
)

/** On an unlit material, all of the light counts as indirect. */
const reflected = (name: string, unlit = 'vec3(0.0)'): Field => ({
  type: 'vec3',
  at: either(LIT, `reflectedLight.${name}`, unlit),
})

export const lightFields: Fields = {
  ...colorFields,
  light: { type: 'vec3', at: 'outgoingLight' },
  directDiffuse: /* @__PURE__ */ reflected('directDiffuse'),
  indirectDiffuse: /* @__PURE__ */ reflected('indirectDiffuse', 'diffuseColor.rgb'),
  directSpecular: /* @__PURE__ */ reflected('directSpecular'),
  indirectSpecular: /* @__PURE__ */ reflected('indirectSpecular'),
}
