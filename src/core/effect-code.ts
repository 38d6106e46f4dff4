// An effect's body as one GLSL function, which both back ends call.
import depth from '../../shaders/lib/effect-depth.glsl'
import world from '../../shaders/lib/effect-world.glsl'
import exclusion from '../../shaders/lib/exclusion.glsl'
import hash from '../../shaders/lib/hash.glsl'
import noise from '../../shaders/lib/noise.glsl'
import type { EffectDefinition, Frame } from './effect-definition.js'
import { lensOf, logRangeOf } from './effect-lens.js'
import { textsOf, withMembers } from './glsl-code.js'
import { ParameterState } from './parameter-state.js'
import { textureUniforms } from './textures.js'
import { sharedUniforms } from './uniforms.js'

/** A definition with what the kit adds to it. */
export interface EffectTechnique extends EffectDefinition {
  /** Whether it reads other pixels of the frame than its own. */
  readsAround: boolean
}

/** Each field of `frame`, with its type and its value. */
export const FIELDS: Record<string, [type: string, value: string]> = {
  color: ['vec4', 'inputColor'],
  uv: ['vec2', 'uv'],
  mask: ['float', '1.0'],
  excluded: ['float', 'excluded'],
  screen: ['vec2', 'vec2(uv.x * $rnAspect, uv.y)'],
  texel: ['vec2', 'floor(uv * $rnGrid.xy + $rnGrid.zw)'],
  depth: ['float', 'rn_depthAt(uv)'],
  worldPosition: ['vec3', 'rn_worldPositionAt(uv)'],
  worldNormal: ['vec3', 'rn_worldNormalAt(uv)'],
}

/** The functions that a body can call, each with the heads that it needs. */
const LIBRARY: [calls: RegExp, heads: string[]][] = [
  [/rn_(value|cell)Noise/, [hash, noise]],
  [/rn_(viewDepth|depthAt)/, [depth]],
  [/rn_world\w+At/, [depth, world]],
  [/rn_colorAt/, ['vec4 rn_colorAt(vec2 uv) { return textureLod(inputBuffer, uv, 0.0); }']],
]

const CALL = /(?:\$(valueNoise|cellNoise|viewDepth)|\bframe\.(colorAt|depthAt))(?=\s*\()/g
const READS_DEPTH = /\bframe\.(depth|world)|\$viewDepth\b/
const READS_AROUND = /\bframe\.colorAt\b/
const ALWAYS_THERE = /^(color|uv|mask|excluded)$/

/** All of a body, without its comments. */
export const bodyOf = ({ glsl }: EffectDefinition, { values }: ParameterState): string =>
  [...textsOf(glsl, 'head', values), ...textsOf(glsl, 'color', values)].join('\n').replace(/\/\/.*/g, '')

export function effectTechniqueOf(definition: EffectDefinition): EffectTechnique {
  const { name, parameters, readsDepth } = definition
  const body = bodyOf(definition, new ParameterState(name, parameters))
  return {
    ...definition,
    readsDepth: readsDepth || READS_DEPTH.test(body),
    readsAround: readsDepth || READS_AROUND.test(body),
    uniforms: {
      ...sharedUniforms(definition),
      ...textureUniforms(parameters),
      excluded: ['sampler2D', (_, { excluded }: Frame) => excluded],
      excludes: ['bool', (_, { excludes }: Frame) => !!excludes],
      rnIsHidden: ['bool', (_, { isHidden }: Frame) => !!isHidden],
      rnAspect: ['float', (_, { size }: Frame) => size.x / size.y],
      rnGrid: ['vec4', (_, { grid, size }: Frame) => (definition.texels ? grid : grid.set(size.x, size.y, 0, 0))],
      rnLens: ['vec4', (_, frame: Frame) => lensOf(frame)],
      rnLogRange: ['float', (_, frame: Frame) => logRangeOf(frame)],
      rnProjection: ['mat4', (_, { camera }: Frame) => camera.projectionMatrix],
      rnToWorld: ['mat4', (_, { camera }: Frame) => camera.matrixWorld],
      ...definition.uniforms,
    },
  }
}

export const hasExclusions = ({ values }: ParameterState): boolean => (values.exclude as unknown[]).length > 0

/** The heads, and a `mainImage` as postprocessing has it. Their `$names` are still to be linked. */
export function effectCode(technique: EffectTechnique, state: ParameterState, nodes: boolean): string {
  const [{ glsl, texels }, { values, label }, body] = [technique, state, bodyOf(technique, state)]
  if ((READS_DEPTH.test(body) && !technique.readsDepth) || (READS_AROUND.test(body) && !technique.readsAround))
    throw new Error(`${label} reads depth or other pixels in some modes only. Give its definition readsDepth: true.`)
  const fields = Object.entries(FIELDS).filter(([name]) => ALWAYS_THERE.test(name) || body.includes(`frame.${name}`))
  // With `texels`, exclusion is read at the texel's centre, so that no texel is split.
  const at = texels ? `(${FIELDS.texel[1]} + 0.5 - $rnGrid.zw) / $rnGrid.xy` : 'uv'
  const fade = `
    bool isLost = any(isnan(frame.color)) || $strength == 0.0;
    frame.color = isLost ? inputColor : mix(inputColor, clamp(frame.color, 0.0, 6e4), $strength);`
  const putBack = `
    outputColor = frame.excluded < 1.0 ? mix(outputColor, inputColor, frame.excluded) : inputColor;
    frame.mask *= 1.0 - frame.excluded;`
  const main = `void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) {
    outputColor = inputColor;
    if ($rnIsHidden) return;
    float excluded = ${hasExclusions(state) ? `$excludes ? excludedShare($excluded, ${at}) : 0.0` : '0.0'};
    struct RnFrame { ${fields.map(([name, [type]]) => `${type} ${name};`).join(' ')} }
      frame = RnFrame(${fields.map(([, [, value]]) => value).join()});
    {\n${textsOf(glsl, 'color', values)}\n}
    ${technique.appliesStrength ? '' : fade}
    outputColor = vec4(clamp(frame.color.rgb, 0.0, 6e4), frame.color.a);
    ${hasExclusions(state) ? putBack : ''}
    ${values.view === 'mask' ? 'outputColor = vec4(vec3(saturate(frame.mask)), 1.0);' : ''}
  }`
  const own = [...textsOf(glsl, 'head', values), main].map((text) => text.replace(CALL, 'rn_$1$2'))
  const library = LIBRARY.flatMap(([calls, heads]) => (calls.test(own.join()) ? heads : []))
  return withMembers([...new Set([exclusion, ...library, ...own])].join('\n'), state, nodes)
}
