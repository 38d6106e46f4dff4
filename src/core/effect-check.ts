// Throws on a mistake in an effect's definition, with the effect's name and the cause.
import { checkDefinition } from './check-definition.js'
import { bodyOf, FIELDS } from './effect-code.js'
import type { EffectDefinition } from './effect-definition.js'
import { carryNames } from './glsl-names.js'
import { ParameterState } from './parameter-state.js'

/** Members of postprocessing's Effect and of three's Node, which a prop's accessor would hide. */
const TAKEN = /^(input|camera|depth|name|id|uuid|type|version|uniforms|defines|attributes|renderer|update|dispose)$/

export function checkEffect(definition: EffectDefinition): void {
  checkDefinition('Effect', definition as never)
  const { name, parameters, uniforms } = definition
  function fail(cause: string): never {
    throw new Error(`${name}Effect: ${cause}.`)
  }
  for (const key in parameters) if (TAKEN.test(key)) fail(`a parameter can't be called ${key}. Rename it`)
  const color = bodyOf(definition, new ParameterState(name, parameters))
  const known = [...Object.keys(FIELDS), 'colorAt', 'depthAt']
  for (const [field] of color.matchAll(/(?<=\bframe\.)\w+/g))
    if (!known.includes(field)) fail(`glsl has frame.${field}, which isn't there. It has ${known.join(', ')}`)
  const props = Object.keys({ ...parameters, ...uniforms })
  const helpers = ['valueNoise', 'cellNoise', 'viewDepth', 'excluded', 'excludes']
  const code = { vertexHead: [], fragmentHead: [], stages: { color } }
  carryNames(code, props, helpers, (_, cause) => fail(`glsl ${cause}`))
}
