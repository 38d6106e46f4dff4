// Where each field of `surface` is in three's shaders, and what it needs there.
import direction from '../../shaders/lib/direction.glsl'
import faceNormal from '../../shaders/lib/face-normal.glsl'
import tangent from '../../shaders/lib/tangent.glsl'
import { REFLECTED, type Stage } from '../core/stages.js'
import { either, LIT, normalParts, varying, viewToWorld, VIEW_POSITION, viewPositionPart } from './inputs.js'
import type { Field, Fields, ShaderPart } from './part.js'
import { paintFields } from './surface.js'
import { restFields, tangentParts, varyingsFields, vertexFields } from './vertex-fields.js'

const world = [viewToWorld, varying('vec3 rn_world', 'vertexEnd', 'rn_world = rn_viewToWorld(mvPosition.xyz);')]

const EYE_SIDE = either('defined(FLIP_SIDED) && defined(RN_SHADOW)', '-1.0', '1.0')

/** The normal before normal maps, in view space. In a shadow it stays as it was modelled, whichever side the light sees. */
const plainNormal = (name: string): string => `
  #ifdef FLAT_SHADED
  vec3 ${name} = vec3(0.0);
  #else
  vec3 ${name} = ${EYE_SIDE} * ${either('defined(RN_NORMALS)', 'vNormal', 'rn_viewNormal')};
  #endif
  #if defined(DOUBLE_SIDED) && !defined(RN_SHADOW)
  if (!gl_FrontFacing) ${name} = -${name};
  #endif
  ${name} = rn_directionOr(${name}, rn_faceNormal(${VIEW_POSITION}));`

const normalNeeds = [viewPositionPart, ...normalParts]

/** `before` declares `rn_facing`, the normal in the world. */
function normalFields(before: string, needs: ShaderPart[] = normalNeeds): Fields {
  const { at: uv, needs: uvNeeds } = restFields.uv!
  return {
    worldNormal: { at: 'rn_facing', before, needs },
    worldTangent: {
      at: `rn_tangentOf(rn_tangent * mat3(viewMatrix), ${VIEW_POSITION} * mat3(viewMatrix), ${uv}, rn_facing)`,
      before,
      needs: [...needs, ...uvNeeds!, ...tangentParts, { fragmentHead: tangent }],
    },
  }
}

/** Something that three's shadow shaders lack: they know a map's colour, but neither the material's nor a vertex's. */
const inShadows = (declaration: string, code: string): ShaderPart =>
  varying(declaration, 'vertexEnd', code, 'defined(RN_SHADOW)')

const CLIP = either(
  'defined(RN_SHADOW)',
  '($rnViewProjection * vec4(rn_viewToWorld(mvPosition.xyz), 1.0))',
  'gl_Position',
)
const POSITION = either('defined(RN_SPRITE)', 'position', 'transformed * $rnUnpack.w + $rnUnpack.xyz')

/** For the stages that shadows run too. */
const earlyFields: Fields = {
  ...paintFields,
  ...restFields,
  ...normalFields(`${plainNormal('rn_facing')}\nrn_facing *= mat3(viewMatrix);`),
  modelNormal: {
    at: 'rn_directionOr($rnModelNormal, rn_faceNormal($rnModel))',
    needs: [
      { fragmentHead: direction },
      { fragmentHead: faceNormal },
      ...restFields.modelPosition!.needs!,
      varying('vec3 $rnModelNormal', 'varyings', '$rnModelNormal = mat3($rnToObject) * normal;'),
    ],
  },
  worldPosition: { at: 'rn_world', needs: world },
  viewPosition: { at: VIEW_POSITION, needs: [viewPositionPart] },
  // A shadow pass looks from the light, but the eye and the screen are the camera's.
  toEye: {
    at: either(
      'defined(RN_SHADOW)',
      'normalize($rnEye.xyz - (rn_view.xyz - viewMatrix[3].xyz) * mat3(viewMatrix) * $rnEye.w)',
      `(${either(LIT, 'isOrthographic', 'rn_view.w < 0.5')} ? vec3(0.0, 0.0, 1.0) : normalize(-${VIEW_POSITION})) * mat3(viewMatrix)`,
    ),
    needs: [viewPositionPart],
  },
  screen: {
    at: '(rn_clip.xy / max(rn_clip.z, 1e-6) * 0.5 + 0.5) * vec2($rnAspect, 1.0)',
    needs: [viewToWorld, varying('vec3 rn_clip', 'vertexEnd', `rn_clip = ${CLIP}.xyw;`)],
  },
  position: { at: 'rn_position', needs: [varying('vec3 rn_position', 'vertexEnd', `rn_position = ${POSITION};`)] },
  albedo: {
    at: either('defined(RN_SHADOW)', 'diffuseColor.rgb * $rnColor * rn_vertexColor', 'diffuseColor.rgb'),
    needs: [
      inShadows(
        'vec3 rn_vertexColor',
        `rn_vertexColor = ${either('defined(USE_COLOR)', 'color.rgb', 'vec3(1.0)')};
        #ifdef USE_INSTANCING_COLOR
        rn_vertexColor *= instanceColor;
        #endif`,
      ),
    ],
  },
  alpha: {
    at: 'rn_alpha',
    before: `float rn_alpha = diffuseColor.a${either('defined(RN_SHADOW)', '* $rnOpacity * rn_vertexAlpha', '')}, rn_alphaWas = rn_alpha;`,
    after: either('defined(RN_SHADOW)', 'diffuseColor.a += rn_alpha - rn_alphaWas;', 'diffuseColor.a = rn_alpha;'),
    needs: [
      inShadows('float rn_vertexAlpha', `rn_vertexAlpha = ${either('defined(USE_COLOR_ALPHA)', 'color.a', '1.0')};`),
    ],
  },
  texel: { at: 'rn_texel' },
  coverage: { at: 'rn_own', before: 'float rn_own = 1.0;', after: 'rn_coverage *= saturate(rn_own);' },
}

const EMITTED = either(LIT, 'totalEmissiveRadiance', 'vec3(0.0)')

/** Only standard and physical materials have these two. */
const factor = (name: string, otherwise: string): Field => ({
  at: `${name}Factor`,
  before: `#ifndef STANDARD\nfloat ${name}Factor = ${otherwise};\n#endif`,
  after: `${name}Factor = saturate(${name}Factor);`,
})

const colorFields: Fields = {
  ...earlyFields,
  ...paintFields,
  ...normalFields(
    `${either('defined(RN_NORMALS) || defined(RN_OWN_NORMAL)', 'vec3 rn_facing = normal;', plainNormal('rn_facing'))}
    rn_facing *= mat3(viewMatrix);`,
  ),
  emissive: {
    at: 'rn_emissive',
    before: `vec3 rn_emissive = ${EMITTED};`,
    after: either(LIT, 'totalEmissiveRadiance = rn_emissive;', ''),
  },
  emission: {
    at: 'rn_emission',
    before: `vec3 rn_emission = rn_glow + ${EMITTED}, rn_was = rn_emission;`,
    after: 'rn_glow += rn_emission - rn_was;',
  },
  mapTint: {
    at: either('defined(USE_MAP)', `diffuse${either('defined(USE_COLOR)', '* vColor.rgb', '')}`, 'vec3(1.0)'),
  },
  roughness: factor('roughness', '1.0'),
  metalness: factor('metalness', '0.0'),
}

/** An unlit shader has no `normal` of its own for later stages to find. */
const ownNormal = { normal: `#ifndef RN_NORMALS\n${plainNormal('normal')}\n#define RN_OWN_NORMAL\n#endif` }

const turnedFields: Fields = {
  ...colorFields,
  ...normalFields('vec3 rn_facing = normal * mat3(viewMatrix);', [...normalNeeds, ownNormal]),
  geometryNormal: { at: 'rn_plain * mat3(viewMatrix)', before: plainNormal('rn_plain'), needs: normalNeeds },
}
turnedFields.worldNormal!.after = 'normal = rn_directionOr(mat3(viewMatrix) * rn_facing, normal);'

/** Fields that are one expression each, and need nothing added to the shader. */
const plainFields = (values: Record<string, string>): Fields =>
  Object.fromEntries(Object.entries(values).map(([name, at]) => [name, { at }]))

const reflectedFields = (valueOf: (name: string) => string): Fields =>
  Object.fromEntries(REFLECTED.map((name) => [name, { at: valueOf(name) }]))

/** For the stages of lamps.ts, which are functions outside `main`. */
const lightingFields: Fields = {
  ...earlyFields,
  ...normalFields('vec3 rn_facing = rn_litNormal * mat3(viewMatrix);', [viewPositionPart, { fragmentHead: direction }]),
  ...reflectedFields(() => 'vec3(0.0)'),
  ...plainFields({
    albedo: 'rn_paint',
    toEye: 'rn_litEye * mat3(viewMatrix)',
    viewPosition: '-vViewPosition',
    roughness: 'rn_finish.x',
    metalness: 'rn_finish.y',
    toLamp: 'rn_toLamp * mat3(viewMatrix)',
    lampColor: 'rn_arriving * RECIPROCAL_PI',
    isLocal: 'rn_isLocal',
    inCone: 'rn_inCone',
    falloff: 'rn_falloff',
    bakedColor: 'rn_baked * RECIPROCAL_PI',
    shadow: 'rn_shadow',
    hasShadow: 'rn_shadowIntensity >= 0.0',
    shadowIntensity: 'abs(rn_shadowIntensity)',
    dotNL: 'dot(rn_litNormal, rn_toLamp)',
    dotNH:
      '(dot(rn_litNormal, rn_toLamp) + dot(rn_litNormal, rn_litEye)) * inversesqrt(max(2.0 + 2.0 * dot(rn_toLamp, rn_litEye), 1e-6))',
    ambientColor: 'rn_arriving * RECIPROCAL_PI',
    flatAmbientColor: '(rn_isUneven ? max(rn_arriving - rn_uneven, 0.0) : rn_arriving) * RECIPROCAL_PI',
    lampCount: 'rn_lampCount',
  }),
}

const lightFields: Fields = {
  ...colorFields,
  light: { at: 'outgoingLight' },
  // On an unlit material, all of the light counts as indirect.
  ...reflectedFields((name) =>
    either(LIT, `reflectedLight.${name}`, name === 'indirectDiffuse' ? 'diffuseColor.rgb' : 'vec3(0.0)'),
  ),
}

const byStage: Record<Stage, Fields> = {
  varyings: varyingsFields,
  vertex: vertexFields,
  map: earlyFields,
  coverage: earlyFields,
  normal: turnedFields,
  color: colorFields,
  shadow: lightingFields,
  lamp: lightingFields,
  ambient: lightingFields,
  light: lightFields,
  output: {
    ...earlyFields,
    // The pixel as it would have reached the screen, but linear.
    light: { at: '(linearToOutputTexel(vec4(0.5)).r > 0.5 ? sRGBTransferEOTF(gl_FragColor) : gl_FragColor).rgb' },
    record: { at: 'gl_FragColor', after: 'if (!rn_kept) discard;\nreturn;' },
  },
}

const UV_PLACE = `$rnPlace = RN_HAS_UV ? vec3(($rnToUv * vec4(uv, 0.0, 1.0)).xy, 0.0) : ($rnToObject * vec4(position, 1.0)).xyz;`

/** A stage's fields, with the `place` of a definition whose mode `space` has this value. */
export function fieldsAt(stage: Stage, space?: unknown): Fields {
  const fields = byStage[stage]
  let place = space === 'world' || space === 'object' ? fields[`${space}Position`] : fields.modelPosition
  if (space === 'uv') place = { at: '$rnPlace', needs: [varying('vec3 $rnPlace', 'varyings', UV_PLACE)] }
  if (space === 'screen') place = fields.screen && { ...fields.screen, at: `vec3(${fields.screen.at}, 0.0)` }
  return { ...fields, place }
}
