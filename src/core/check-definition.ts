// Throws on a mistake in a definition, with the definition's name and the cause.
import type { LayerDefinition, MaskDefinition } from './definition.js'
import { Layer } from './layer.js'
import { describe } from './parameter-state.js'
import { STAGES } from './stages.js'

const kinds = {
  Layer: { shared: /^(strength|view|speed|time|only|except|blend|bake)$/, stages: STAGES as readonly string[] },
  Mask: { shared: /^(invert|speed|time|bake)$/, stages: ['mask'] },
  Effect: { shared: /^(strength|view|speed|time|exclude)$/, stages: ['color'] },
}

const FREE_NAME = /^(?!rn[A-Z]|.*__)[a-zA-Z]\w*$/
const TAKEN_PROP = /^(children|key|ref|join|isMask)$/
const UNIFORM_TYPE = /^(bool|int|float|vec[234]|mat[34]|sampler2D|vec3\[\d+\])$/

const isPublic = (stage: string): boolean => stage !== 'output'

const isText = (code: unknown): boolean => typeof code === 'string'

export function checkDefinition(kind: keyof typeof kinds, definition: LayerDefinition | MaskDefinition): void {
  const { name, parameters, period, speed, glsl, tsl } = definition
  function fail(cause: string): never {
    throw new Error(`${name ? name + kind : `define${kind}`}: ${cause}.`)
  }
  if (!name || typeof name !== 'string') fail('the definition needs a name')
  if (period !== undefined && !(period > 0 && period < Infinity))
    fail(`period can't be ${describe(period)}. It is a number above 0`)
  if (speed !== undefined && !Number.isFinite(speed)) fail(`speed can't be ${describe(speed)}. It is a finite number`)

  for (const [key, parameter] of Object.entries(parameters)) {
    if (!parameter?.parse)
      fail(`parameter ${key} is ${describe(parameter)}. Make it with param, such as param.number(1, 0, 2)`)
    if (parameter.isShared) continue
    if (kinds[kind].shared.test(key)) fail(`parameter ${key} takes the name of a shared prop. Rename it`)
    if (key in Layer.prototype || TAKEN_PROP.test(key) || !FREE_NAME.test(key))
      fail(`a parameter can't be called ${key}. Rename it`)
    const given = parameter.default
    if (given !== undefined && (given === null || parameter.parse(given) === undefined))
      fail(`the default of ${key} can't be ${describe(given)}. It accepts ${parameter.accepts}`)
  }

  for (const [key, uniform] of Object.entries({ ...definition.uniforms, ...definition.meshUniforms })) {
    if (!FREE_NAME.test(key)) fail(`a uniform can't be called ${key}. Rename it`)
    if (!UNIFORM_TYPE.test(uniform?.[0]) || typeof uniform[1] !== 'function')
      fail(
        `uniform ${key} is ${describe(uniform)}. Write it as ['float', (props) => 1], ` +
          'with bool, int, float, vec2, vec3, vec4, mat3, mat4, sampler2D or vec3[n]',
      )
  }

  for (const [key, method] of Object.entries((definition as LayerDefinition).methods ?? {})) {
    if (key in parameters || key in Layer.prototype) fail(`a method can't be called ${key}. Rename it`)
    if (typeof method !== 'function') fail(`method ${key} must be a function`)
  }

  if (!glsl && !tsl) fail('it has no body. Give it glsl')
  const { stages } = kinds[kind]
  const heads = kind === 'Effect' ? ['head'] : ['vertexHead', 'fragmentHead', 'varyings']
  const known = { glsl: [...new Set([...heads, ...stages])], tsl: stages }
  for (const [language, body] of [['glsl', glsl] as const, ['tsl', tsl] as const]) {
    if (!body) continue
    for (const [stage, code] of Object.entries(body)) {
      if (!known[language].includes(stage))
        fail(`${language} has no stage ${stage}. It has ${known[language].filter(isPublic).join(', ')}`)
      if (code === undefined || typeof code === 'function') continue
      if (language === 'tsl') fail(`tsl.${stage} must be a function`)
      if (!(/head$/i.test(stage) ? [code].flat() : [code]).every(isText)) fail(`glsl.${stage} must be a string`)
    }
    if (!stages.some((stage) => (body as Record<string, unknown>)[stage]))
      fail(`its ${language} body is empty. Give it ${stages.filter(isPublic).join(' or ')}`)
  }
}
