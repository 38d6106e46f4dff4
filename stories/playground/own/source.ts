// A layer of the user's own, as data. Nothing here or in a link is ever run as script.
import type { ElementType } from 'react'
import { defineLayer, param } from 'rennet'
import type { Defined } from '../../../src/leva/descriptions.js'
import { webgpu } from '../../support/webgpu/either.js'

export const stages = [
  'vertexHead',
  'vertex',
  'fragmentHead',
  'coverage',
  'normal',
  'color',
  'shadow',
  'lamp',
  'ambient',
  'light',
] as const
export const tabs = ['parameters', ...stages] as const

export type Tab = (typeof tabs)[number]

/** The text of each of the editor's tabs. */
export type Draft = Partial<Record<Tab, string>>

/** One of `param`'s functions, and its arguments. */
export type Call = [kind: 'number' | 'color' | 'vector' | 'flag' | 'mode' | 'texture', ...args: unknown[]]

export interface OwnSource {
  name: string
  period?: number
  parameters: Record<string, Call>
  glsl: Omit<Draft, 'parameters'>
}

const MOST_CHARACTERS = 20_000
const MOST_PARAMETERS = 32

const areNumbers = (args: unknown[]): boolean => args.every(Number.isFinite)

/** What each function takes, and an example of it. */
const forms: Record<Call[0], [isValid: (args: unknown[]) => boolean, example: string]> = {
  number: [
    (args) => areNumbers(args) && (args.length === 1 || (args.length === 3 && +args[1]! < +args[2]!)),
    '1, 0, 2',
  ],
  color: [(args) => args.length === 1 && param.color('').parse(args[0]) !== undefined, "'crimson'"],
  vector: [(args) => areNumbers(args) && args.length === 3, '0, 1, 0'],
  flag: [(args) => args.length === 1 && typeof args[0] === 'boolean', 'false'],
  mode: [(args) => args.length > 0 && args.every((word) => typeof word === 'string'), "'soft', 'hard'"],
  texture: [(args) => args.length === 0, ''],
}

function fail(cause: string): never {
  throw new Error(cause)
}

export function checkCall(key: string, call: unknown): Call {
  if (!/^[a-zA-Z]\w{0,39}$/.test(key)) fail(`a parameter can’t be called ${key}`)
  const [kind, ...args] = (Array.isArray(call) ? call : []) as Call
  if (!Object.hasOwn(forms, kind)) fail(`${key} needs one of param.${Object.keys(forms).join(', param.')}`)
  if (!forms[kind][0](args)) fail(`write ${key} like param.${kind}(${forms[kind][1]})`)
  return [kind, ...args]
}

export function checkName(name: unknown): string {
  const isName = typeof name === 'string' && /^[A-Z][a-zA-Z\d]{0,39}$/.test(name)
  return isName ? name : fail('the name is a capital, and then letters or digits')
}

/** A clean copy of data that should be a source. Throws what is wrong with it. */
export function checkSource(value: unknown): OwnSource {
  const { name, period, parameters = {}, glsl = {}, ...rest } = Object(value) as OwnSource
  for (const key of Object.keys(rest)) fail(`a definition has no ${key}`)
  if (period !== undefined && !(Number.isFinite(period) && period > 0)) fail('period is a number above 0')
  const calls = Object.entries(Object(parameters)).map(([key, call]) => [key, checkCall(key, call)])
  if (calls.length > MOST_PARAMETERS) fail(`it has ${calls.length} parameters, and the limit is ${MOST_PARAMETERS}`)
  const code = Object.entries(Object(glsl))
  for (const [stage, text] of code)
    if (!stages.some((each) => each === stage) || typeof text !== 'string') fail(`${stage} is no stage with GLSL`)
  const { length } = Object.values(Object(glsl)).join('')
  if (length > MOST_CHARACTERS) fail(`it has ${length} characters of GLSL, and the limit is ${MOST_CHARACTERS}`)
  return {
    name: checkName(name),
    ...(period && { period }),
    parameters: Object.fromEntries(calls),
    glsl: Object.fromEntries(code),
  }
}

const [onWebGL, onWebGPU] = [1, 2].map(() => new WeakMap<OwnSource, ElementType & Defined>())

export function componentOf(source: OwnSource, isWebGPU = false): ElementType & Defined {
  const [components, define] = isWebGPU ? [onWebGPU, webgpu.defineLayer as typeof defineLayer] : [onWebGL, defineLayer]
  if (!components.has(source)) {
    const calls = Object.entries(source.parameters)
    const made = calls.map(([key, [kind, ...args]]) => [key, Reflect.apply(param[kind], undefined, args)])
    components.set(source, define({ ...source, parameters: Object.fromEntries(made) }) as never)
  }
  return components.get(source)!
}

/** What a new layer starts as. */
export const starter: OwnSource = {
  name: 'Stripes',
  parameters: { ink: ['color', '#e8174b'], count: ['number', 9, 1, 40] },
  glsl: {
    color: `float along = (surface.modelPosition.y + 0.4 * surface.modelPosition.x) * $count;
float away = abs(fract(along) * 2.0 - 1.0);
surface.mask = smoothstep(-1.0, 1.0, (0.5 - away) / (2.0 * fwidth(along) + 1e-5));
surface.albedo = mix(surface.albedo, $ink, surface.mask);`,
  },
}
