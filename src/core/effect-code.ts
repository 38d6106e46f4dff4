// An effect's body as one GLSL function, which both back ends call.
import exclusion from '../../shaders/lib/exclusion.glsl'
import type { EffectDefinition, Frame } from './effect-definition.js'
import { textsOf, withMembers } from './glsl-code.js'
import type { ParameterState } from './parameter-state.js'
import { textureUniforms } from './textures.js'
import { sharedUniforms } from './uniforms.js'

/** A definition with the uniforms that the kit adds. */
export const effectTechniqueOf = (definition: EffectDefinition): EffectDefinition => ({
  ...definition,
  uniforms: {
    ...sharedUniforms(definition),
    ...textureUniforms(definition.parameters),
    excluded: ['sampler2D', (_, { excluded }: Frame) => excluded],
    excludes: ['bool', (_, { excludes }: Frame) => !!excludes],
    rnIsHidden: ['bool', (_, { isHidden }: Frame) => !!isHidden],
    aspect: ['float', (_, { size }: Frame) => size.x / size.y],
    ...definition.uniforms,
  },
})

export const hasExclusions = ({ values }: ParameterState): boolean => (values.exclude as unknown[]).length > 0

/** The heads, and a `mainImage` as postprocessing has it. Their `$names` are still to be linked. */
export function effectCode({ glsl }: EffectDefinition, state: ParameterState, nodes: boolean): string {
  const { values } = state
  const putBack = `
    outputColor = frame.excluded < 1.0 ? mix(outputColor, inputColor, frame.excluded) : inputColor;
    frame.mask *= 1.0 - frame.excluded;`
  const main = `void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) {
    outputColor = inputColor;
    if ($rnIsHidden) return;
    float excluded = ${hasExclusions(state) ? '$excludes ? excludedShare($excluded, uv) : 0.0' : '0.0'};
    struct RnFrame { vec4 color; vec2 uv; float mask, excluded; } frame = RnFrame(inputColor, uv, 1.0, excluded);
    {\n${textsOf(glsl, 'color', values)}\n}
    outputColor = vec4(clamp(frame.color.rgb, 0.0, 6e4), frame.color.a);
    ${hasExclusions(state) ? putBack : ''}
    ${values.view === 'mask' ? 'outputColor = vec4(vec3(saturate(frame.mask)), 1.0);' : ''}
  }`
  return withMembers([exclusion, ...textsOf(glsl, 'head', values), main].join('\n'), state, nodes)
}
