// Checks what a user has defined, and adds what every layer or mask has.
import { DataTexture, type Texture } from 'three'
import { isDev } from './dev.js'
import { wrap } from './clock.js'
import { bounded, type DerivedUniforms } from './definition.js'
import { Layer, type Draw, type LayerDefinition, type LayerDescription } from './layer.js'
import type { MaskDefinition } from './mask.js'
import type { Panel } from './panel.js'
import { describe } from './parameter-state.js'
import type { Inputs, Parameters } from './parameters.js'
import {
  clocked,
  ofColorLayer,
  ofLayer,
  ofMask,
  still,
  type BakeParameters,
  type BlendParameters,
  type ClockParameters,
  type MaskParameters,
  type SelectionParameters,
  type SharedParameters,
} from './shared-parameters.js'
import type { GlslMask, GlslStages, TslMask, TslStages } from './stages.js'

type Clocked<Period> = [Period] extends [number] ? ClockParameters : unknown

/** A layer's own parameters, and those that the kit adds. */
export type LayerParameters<P extends Parameters, Period> = P &
  SharedParameters &
  SelectionParameters &
  BakeParameters &
  BlendParameters &
  Clocked<Period>

export type AllMaskParameters<P extends Parameters, Period> = P &
  Omit<MaskParameters, keyof P> &
  BakeParameters &
  Clocked<Period>

interface Source<P extends Parameters, Period, All extends Parameters> {
  /** Without "Layer" or "Mask". Messages use it. */
  name: string
  /** Its props, each made with `param`. */
  parameters?: P
  /** Makes it animated: it gains `speed` and `time`, and its code gets `time` wrapped to this. */
  period?: Period
  /** Named sets of props, which leva offers. */
  presets?: Record<string, NoInfer<Inputs<All>>>
  /** Which props leva shows first, and which it hides in some modes. */
  panel?: NoInfer<Panel<All>>
}

/** What `defineLayer` takes. */
export interface LayerSource<P extends Parameters, Period> extends Source<P, Period, LayerParameters<P, Period>> {
  /** The body for WebGLRenderer. */
  glsl?: GlslStages
  /** The body for WebGPURenderer. */
  tsl?: TslStages<NoInfer<LayerParameters<P, Period>>>
}

/** What `defineMask` takes. */
export interface MaskSource<P extends Parameters, Period> extends Source<P, Period, AllMaskParameters<P, Period>> {
  /** The body for WebGLRenderer. */
  glsl?: GlslMask
  /** The body for WebGPURenderer. */
  tsl?: TslMask<NoInfer<AllMaskParameters<P, Period>>>
}

const kinds = {
  Layer: {
    shared: /^(strength|view|speed|time|only|except|blend|bake)$/,
    stages: ['vertex', 'coverage', 'color', 'lamp', 'ambient', 'light'],
  },
  Mask: { shared: /^(invert|speed|time|bake)$/, stages: ['mask'] },
}

type Unchecked = Partial<LayerDescription<Parameters>> & { glsl?: object; tsl?: object }

function check(kind: keyof typeof kinds, { name, parameters, period, glsl, tsl }: Unchecked = {}): void {
  function fail(cause: string): never {
    throw new Error(`${name ? name + kind : `define${kind}`}: ${cause}.`)
  }
  if (!name || typeof name !== 'string') fail('the definition needs a name')
  if (period !== undefined && !(period > 0 && period < Infinity))
    fail(`period can't be ${describe(period)}. It is a number above 0`)

  for (const [key, parameter] of Object.entries(parameters ?? {})) {
    if (!parameter?.parse)
      fail(`parameter ${key} is ${describe(parameter)}. Make it with param, such as param.number(1, 0, 2)`)
    if (parameter.isShared) continue
    if (kinds[kind].shared.test(key)) fail(`parameter ${key} takes the name of a shared prop. Rename it`)
    if (key in Layer.prototype || !/^(?!(children|key|ref|join|isMask)$|rn[A-Z]|.*__)[a-zA-Z]\w*$/.test(key))
      fail(`a parameter can't be called ${key}. Rename it`)
    if (parameter.default !== undefined && parameter.parse(parameter.default) === undefined)
      fail(`the default of ${key} can't be ${describe(parameter.default)}. It accepts ${parameter.accepts}`)
  }

  const { stages } = kinds[kind]
  if (!glsl && !tsl) fail('it has no body. Give it glsl, tsl or both')
  for (const [language, body, type, heads] of [
    ['glsl', glsl, 'string', ['vertexHead', 'fragmentHead']],
    ['tsl', tsl, 'function', []],
  ] as const) {
    if (!body || isBuiltIn(body)) continue
    const known = [...heads, ...stages]
    for (const [stage, code] of Object.entries(body)) {
      if (!known.includes(stage)) fail(`${language} has no stage ${stage}. It has ${known.join(', ')}`)
      if (code !== undefined && typeof code !== type) fail(`${language}.${stage} must be a ${type}`)
    }
    if (!stages.some((stage) => (body as Record<string, unknown>)[stage]))
      fail(`its ${language} body is empty. Give it ${stages.join(' or ')}`)
  }
}

/** The kit's own bodies are functions of their modes. */
export const isBuiltIn = (body: unknown): body is (self: never) => never => typeof body === 'function'

const timed = (parameters: Parameters, period: number | undefined): Parameters =>
  period && !parameters.time ? clocked(parameters, 1) : parameters

export function completeLayer(source: object): LayerDefinition {
  if (isDev()) check('Layer', source)
  const { parameters = {}, period, glsl, tsl } = source as LayerDefinition
  const all = timed(still(parameters), period)
  return { ...(source as LayerDefinition), parameters: glsl?.color || tsl?.color ? ofColorLayer(all) : ofLayer(all) }
}

export function completeMask(source: object): MaskDefinition {
  if (isDev()) check('Mask', source)
  const { parameters = {}, period } = source as MaskDefinition
  return { ...(source as MaskDefinition), parameters: timed(ofMask(parameters), period) }
}

let white: Texture | undefined

const orWhite = (texture: unknown): unknown =>
  texture ?? (white ??= Object.assign(new DataTexture(Uint8Array.of(255, 255, 255, 255)), { needsUpdate: true }))

/** The uniforms that every user's definition has. */
export function commonUniforms({
  parameters,
  period,
}: LayerDescription<Parameters>): DerivedUniforms<Parameters, Draw> {
  const uniforms: DerivedUniforms<Parameters, Draw> = {}
  if (parameters.strength?.isShared) uniforms.strength = bounded('strength') as never
  if (period) uniforms.time = ['float', ({ time }) => period * wrap((time as number) / period)]
  for (const name in parameters)
    if (parameters[name].kind === 'texture') uniforms[name] = ['sampler2D', (self) => orWhite(self[name])]
  return uniforms
}
