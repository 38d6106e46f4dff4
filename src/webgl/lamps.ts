// The `shadow`, `lamp` and `ambient` stages. They wrap the macros through which three's lit shaders respond to light.
import { TECHNIQUE, type Layer } from '../core/layer.js'
import { FULL_LAMP, REFLECTED, THICKEST_COAT, type Stage } from '../core/stages.js'
import { chunk, type Editor, type Fields, type ShaderPart } from './part.js'
import { onSurface, SHARE, writtenTo } from './surface.js'

const redefine = (name: string, rest: string): string => `#undef ${name}\n#define ${name}${rest}`

/** Makes one of three's chunks read its textures through another function. `macros` hold for that chunk too. */
export function fetchingWith({ shader, insert }: Editor, name: string, fetch: string, macros: object = {}): void {
  const [before, after] = [[redefine('texture2D', ` ${fetch}`)], [redefine('texture2D', ' texture')]]
  for (const [macro, text] of Object.entries(macros)) {
    before.push(`#define ${macro} ${text}`)
    after.push(`#undef ${macro}`)
  }
  if (shader.fragmentShader.includes(chunk(name))) insert(chunk(name), before.join('\n'), after.join('\n'))
}

const ARGUMENTS = '(a,b,c,d,e,f,g)'

/** Keeps what a macro does now as a function, which gets its first argument dimmed by the layers that replace it. */
const keep = (macro: string, type: string, stage: string, color: string): string => `
  void rn_${macro}(${type} a, vec3 b, vec3 c, vec3 d, vec3 e, RN_MATERIAL f, inout ReflectedLight g) {
    ${color} *= rn_${stage}Kept;
    if (!rn_${stage}Gone) ${macro}${ARGUMENTS};
  }`

/** Runs every layer's stage, and adds what they have written. */
const run = (stages: string): string =>
  `rn_surface(diffuseColor.rgb, c, d, RN_FINISH); ${stages} rn_reflect(g, RN_PAST_COAT(d, e, f));`

const notingLocal = (kind: string, inCone: string): string =>
  `#define get${kind}LightInfo(a,b,c) get${kind}LightInfo(a,b,c); rn_arriving = c.color; rn_count(a.color, true); ${inCone} rn_falloff = rn_ratio(c.color, a.color)`

const notingDistant = (kind: string): string =>
  `#define get${kind}LightInfo(a,c) get${kind}LightInfo(a,c); rn_arriving = c.color; rn_count(a.color, false); rn_falloff = 1.0`

/** Compares an irradiance at the normal with that from above and below. `first` is the arguments before the normal. */
const notingUneven = (name: string, first: string): string =>
  `#define ${name}(${first}n) rn_even(${name}(${first}n),${name}(${first}viewMatrix[1].xyz),${name}(${first}-viewMatrix[1].xyz))`

const head = `
  float rn_lampKept = 1.0, rn_ambientKept = 1.0;
  bool rn_lampGone = false, rn_ambientGone = false, rn_isUneven = false, rn_isLocal = false;
  #ifdef RE_Direct
  #define RN_shadow
  #define RN_SHADE(a, b)
  #define RN_lamp
  #define RN_ambient
  #define RN_FINISH vec2(1.0, 0.0)
  #if defined(STANDARD)
  #define RN_MATERIAL PhysicalMaterial
  ${redefine('RN_FINISH', ' vec2(roughnessFactor, metalnessFactor)')}
  #elif defined(PHONG)
  #define RN_MATERIAL BlinnPhongMaterial
  #elif defined(TOON)
  #define RN_MATERIAL ToonMaterial
  #else
  #define RN_MATERIAL LambertMaterial
  #endif

  ${/* Directions stay in view space until a stage reads one. */ ''}
  vec3 rn_paint, rn_litNormal, rn_litEye, rn_toLamp, rn_arriving, rn_uneven = vec3(0.0), rn_baked = vec3(0.0);
  vec2 rn_finish;
  float rn_inCone, rn_falloff = 1.0, rn_shadow, rn_shadowIntensity = -1.0, rn_lampCount = 0.0;
  ReflectedLight rn_shaded;
  void rn_surface(vec3 albedo, vec3 normal, vec3 toEye, vec2 finish) {
    rn_paint = albedo;
    rn_litNormal = normal;
    rn_litEye = toEye;
    rn_finish = finish;
    rn_shaded = ReflectedLight(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0));
  }
  ${/* Lambert's and toon's shaders would drop the specular parts. */ ''}
  void rn_reflect(inout ReflectedLight sum, vec3 gain) {
    #if defined(STANDARD) || defined(PHONG)
    ${REFLECTED.map((name) => `sum.${name} += rn_shaded.${name} * gain;`).join('')}
    #else
    sum.directDiffuse += rn_shaded.directDiffuse + rn_shaded.directSpecular;
    sum.indirectDiffuse += rn_shaded.indirectDiffuse + rn_shaded.indirectSpecular;
    #endif
  }
  void rn_lamp(vec3 toLamp, float shadow) {
    rn_toLamp = toLamp;
    rn_shadow = shadow;
  }
  void rn_count(vec3 color, bool isLocal) {
    rn_isLocal = isLocal;
    rn_inCone = 1.0;
    rn_lampCount += saturate(max3(color) / ${FULL_LAMP});
  }
  float rn_ratio(vec3 part, vec3 whole) {
    return dot(part, vec3(1.0)) / max(dot(whole, vec3(1.0)), 1e-20);
  }
  ${/* three multiplies a lamp's colour by its shadow, so the colour is noted before that. */ ''}
  ${notingLocal('Point', '')}
  ${notingLocal('Spot', 'rn_inCone = dot(c.direction, a.direction) - a.coneCos;')}
  ${notingDistant('Directional')}
  ${notingDistant('Sun')}
  #define getShadow(a,b,c,d,e,f) getShadow(a,b,rn_shadowIntensity = c,d,e,f)
  #define getPointShadow(a,b,c,d,e,f,g,h) getPointShadow(a,b,rn_shadowIntensity = c,d,e,f,g,h)
  #define getSunShadow(a,b,c) (rn_shadowIntensity = b.shadowIntensity, getSunShadow(a,b,c))
  #if NUM_SPOT_LIGHT_MAPS > 0
  bool inSpotLightMap = false;
  vec4 spotColor;
  #define RN_PROJECT if (inSpotLightMap) { rn_falloff *= rn_ratio(rn_arriving * spotColor.rgb, rn_arriving); rn_arriving *= spotColor.rgb; } inSpotLightMap = false;
  #else
  #define RN_PROJECT
  #endif
  #ifdef USE_SHADOWMAP
  #define RN_SHADOW_OF(a) 1.0 - rn_ratio(rn_arriving - a.color, rn_arriving)
  #else
  #define RN_SHADOW_OF(a) 1.0
  #endif
  ${keep('RE_Direct', 'IncidentLight', 'lamp', 'a.color')}
  ${redefine('RE_Direct', `${ARGUMENTS} { RN_PROJECT rn_lamp(a.direction, RN_SHADOW_OF(a)); ${run('RN_shadow RN_lamp')} RN_SHADE(a.color, rn_arriving) rn_shadowIntensity = -1.0; rn_RE_Direct${ARGUMENTS}; }`)}

  #if defined(RE_Direct_RectArea) && NUM_RECT_AREA_LIGHTS > 0
  ${/* It counts as a disc of the same area, which shines from its centre. */ ''}
  void rn_panel(RectAreaLight light, vec3 position) {
    vec3 away = light.position - position, area = 4.0 * cross(light.halfWidth, light.halfHeight);
    rn_falloff = max(dot(area, normalize(away)), 0.0) / (PI * dot(away, away) + length(area));
    rn_arriving = PI * light.color * rn_falloff;
    rn_count(light.color, true);
    rn_lamp(normalize(away), 1.0);
  }
  ${keep('RE_Direct_RectArea', 'RectAreaLight', 'lamp', 'a.color')}
  ${redefine('RE_Direct_RectArea', `${ARGUMENTS} { rn_panel(a, b); ${run('RN_shadow RN_lamp')} RN_SHADE(a.color, a.color) rn_RE_Direct_RectArea${ARGUMENTS}; }`)}
  #endif

  vec3 rn_even(vec3 here, vec3 above, vec3 below) {
    rn_isUneven = true;
    rn_uneven += here - 0.5 * (above + below);
    return here;
  }
  #define getHemisphereLightIrradiance(a,n) rn_even(getHemisphereLightIrradiance(a,n), a.skyColor, a.groundColor)
  ${notingUneven('getLightProbeIrradiance', 'a,')}
  ${notingUneven('getIBLIrradiance', '')}
  #define getIBLRadiance(a,b,c) (rn_ambientGone ? vec3(0.0) : getIBLRadiance(a,b,c))
  #if defined(STANDARD) && defined(USE_ENVMAP)
  ${/* Up to r187, three's own variable hides this one. From r188, `irradiance` has that light. */ ''}
  vec3 iblIrradiance = vec3(0.0);
  #define RN_ENVIRONMENT rn_arriving += iblIrradiance; iblIrradiance *= rn_ambientKept; radiance *= rn_ambientKept; RN_COAT
  #else
  #define RN_ENVIRONMENT
  #define getIndirectLightRadiance(a,b,c) (getIndirectLightRadiance(a,b,c) * rn_ambientKept)
  #endif
  #ifdef USE_CLEARCOAT
  #define RN_COAT clearcoatRadiance *= rn_ambientKept;
  ${/* A clear coat is part of the material's response, so the layers' light makes up for what it will hold back. */ ''}
  #define RN_PAST_COAT(d,e,f) 1.0 / max(1.0 - (f.clearcoat = min(f.clearcoat, ${THICKEST_COAT})) * F_Schlick(f.clearcoatF0, f.clearcoatF90, saturate(dot(e, d))), 1e-5)
  #else
  #define RN_COAT
  #define RN_PAST_COAT(d,e,f) vec3(1.0)
  #endif
  vec4 rn_fetch(sampler2D map, vec2 at) { return texture(map, at); }
  vec4 rn_fetch(sampler2D map, bool isIdle, vec2 at) { return isIdle ? vec4(0.5) : rn_fetch(map, at); }
  vec4 rn_fetch(sampler2D map, vec2 at, float lod) { return textureLod(map, at, lod); }
  vec4 rn_fetch(sampler2D map, bool isIdle, vec2 at, float lod) { return isIdle ? vec4(0.5) : rn_fetch(map, at, lod); }
  #if defined(STANDARD) && defined(USE_ENVMAP)
  ${redefine('RE_IndirectSpecular', ' if (!(rn_ambientGone && rn_lampGone)) RE_IndirectSpecular_Physical')}
  #endif
  #ifdef USE_LIGHTMAP
  #define RN_BAKED rn_baked = lightMapIrradiance;
  #else
  #define RN_BAKED
  #endif
  ${keep('RE_IndirectDiffuse', 'vec3', 'ambient', 'a')}
  ${redefine('RE_IndirectDiffuse', `${ARGUMENTS} { rn_arriving = a; RN_BAKED RN_ENVIRONMENT ${run('RN_ambient')} rn_RE_IndirectDiffuse${ARGUMENTS}; }`)}
  #endif`

/** The standard material's table of reflectances is of use only to its own response, so it is skipped with that. */
const skipsReflectances: ShaderPart = {
  wrapChunk: (editor) =>
    fetchingWith(editor, 'lights_fragment_begin', 'rn_fetch', {
      textureLod: 'rn_fetch',
      dfgLUT: 'dfgLUT, rn_lampGone && rn_ambientGone',
    }),
}

/** Hands a shadow that the stages have changed to the material's own response. */
const shades: ShaderPart = { fragmentHead: redefine('RN_SHADE', '(a, b) a = b * rn_shadow;') }

/** A `shadow`, `lamp` or `ambient` stage becomes a function, which is added to the macro `RN_<stage>`. */
export function lightingParts(
  layer: Layer,
  stage: Stage,
  code: string,
  fields: Fields,
  written: string[],
): ShaderPart[] {
  const replaces = REFLECTED.some((name) => written.includes(name))
  const share = layer[TECHNIQUE].appliesStrength ? '1.0' : SHARE
  function write(name: string, at: string): string {
    const value = writtenTo(layer, name, at)
    if (name === 'mask') return `${at} = ${value};`
    if (name === 'shadow') return `${at} = mix(${at}, saturate(${value}), ${share});`
    // Written so, and not as `mix`, the first layer's share costs one product.
    return `rn_shaded.${name} += ${value} * ${share};`
  }
  // The parts of the light that the stage doesn't write fade to 0.
  const fade = replaces ? REFLECTED.map((name) => `rn_shaded.${name} *= vec3(1.0 - ${SHARE});`).join('') : ''
  const parts = onSurface(stage, code, fields, written, write)
  const body = parts.pop()![stage]
  // three's own response may take derivatives, so it is skipped only for a whole draw.
  const skip = layer.masks.length ? '' : `if ($strength == 1.0) rn_${stage}Gone = true;`
  return [
    { fragmentHead: head },
    replaces ? skipsReflectances : {},
    written.includes('shadow') ? shades : {},
    ...parts,
    {
      fragmentHead: `
        #ifdef RE_Direct
        void $rn${stage}() { RN_${stage}
        ${fade}
        ${body}
        }
        ${redefine(`RN_${stage}`, ` $rn${stage}();`)}
        #endif`,
      // This also makes the layer's masks run before lighting.
      color: replaces ? `rn_${stage}Kept *= 1.0 - ${SHARE}; ${skip}` : ' ',
    },
  ]
}
