import { Color, Vector3, type ColorRepresentation, type Texture } from 'three'

/** Everything that the kit knows about one prop, but for its meaning, which is its doc comment. */
export interface Parameter<Input = unknown, Value = unknown> {
  kind: string
  default: Input | undefined
  /** Ends the sentence "It accepts…". */
  accepts: string
  /** Returns the value to keep, or `undefined` for bad input. It may reuse `current`, but never `input`. */
  parse(input: unknown, current?: Value): Value | undefined
  /** The type of its uniform, if it is one. */
  glsl?: string
  /** Its spelling as a GLSL constant, if it selects a program. */
  constant?(value: Value): string
  /** The ends of its slider. */
  range?: readonly [number, number]
  options?: readonly string[]
  /** Whether it is one of those that the kit adds to every definition. */
  isShared?: boolean
}

export type Parameters = Record<string, Parameter>

/**
 * Gives some parameters a type with a name. Declaration files then refer to it. Without one, each spells them out again
 * and drops their hover text.
 */
export type Named<P> = Pick<P, keyof P>

/** What may be passed for each parameter. */
export type Inputs<P extends Parameters> = { [K in keyof P]?: P[K]['default'] }

/** What each parameter's accessor holds. */
export type Values<P extends Parameters> = {
  -readonly [K in keyof P]: P[K] extends Parameter<unknown, infer Value> ? Value : never
}

/** Any colour that three takes, or linear `[r, g, b]`. */
export type ColorInput =
  ColorRepresentation | readonly [r: number, g: number, b: number] | readonly [ColorRepresentation]

export type VectorInput = Vector3 | readonly [x: number, y: number, z: number] | number

const isFinite = Number.isFinite as (value: unknown) => value is number

export const number = (value: number, min: number, max: number): Parameter<number, number> => ({
  kind: 'number',
  default: value,
  accepts: 'a finite number',
  glsl: 'float',
  range: [min, max],
  parse: (input) => (isFinite(input) ? input : undefined),
})

export const flag = (value: boolean): Parameter<boolean, boolean> => ({
  kind: 'flag',
  default: value,
  accepts: 'true or false',
  constant: String,
  parse: (input) => (typeof input === 'boolean' ? input : undefined),
})

/** The first option is the default. In GLSL it is the option's index. */
export const mode = <const Option extends string>(...options: Option[]): Parameter<Option, Option> => ({
  kind: 'mode',
  default: options[0],
  accepts: options.map((option) => `'${option}'`).join(' or '),
  options,
  constant: (value) => String(options.indexOf(value)),
  parse: (input) => options.find((option) => option === input),
})

const scratch = /* @__PURE__ */ new Color()
const cssColor = /^(#([\da-fA-F]{3}){1,2}$|(rgb|hsl)a?\()/

export function parseColor(input: unknown, current?: Color): Color | undefined {
  if (Array.isArray(input) && input.length === 1) input = input[0]
  // three leaves a colour as it was when it can't read the input.
  scratch.setScalar(NaN)
  if (Array.isArray(input)) scratch.fromArray(input)
  else if (typeof input === 'string') {
    if (cssColor.test(input) || Object.hasOwn(Color.NAMES, input.toLowerCase())) scratch.setStyle(input)
  } else if (isFinite(input) || (input as Color)?.isColor) scratch.set(input as Color)
  return isFinite(scratch.r + scratch.g + scratch.b) ? (current ?? new Color()).copy(scratch) : undefined
}

export const color = (value: ColorInput): Parameter<ColorInput, Color> => ({
  kind: 'color',
  default: value,
  accepts: 'a CSS colour, a hex number, a Color or linear [r, g, b]',
  glsl: 'vec3',
  parse: parseColor,
})

export const vector = (x: number, y: number, z: number): Parameter<VectorInput, Vector3> => ({
  kind: 'vector',
  default: [x, y, z],
  accepts: '[x, y, z] or a Vector3, of finite numbers',
  glsl: 'vec3',
  parse(input, current = new Vector3()) {
    if (isFinite(input)) return current.setScalar(input)
    if (Array.isArray(input)) return isFinite(input[0] + input[1] + input[2]) ? current.fromArray(input) : undefined
    const given = input as Vector3
    return given.isVector3 && isFinite(given.x + given.y + given.z) ? current.copy(given) : undefined
  },
})

/** In GLSL it is a sampler; only its presence selects a program. */
export const texture = (): Parameter<Texture | null, Texture | undefined> => ({
  kind: 'texture',
  default: undefined,
  accepts: 'a Texture',
  glsl: 'sampler2D',
  constant: (value) => String(value !== undefined),
  parse: (input) => ((input as Texture).isTexture ? (input as Texture) : undefined),
})

/** A parameter that has no default: while it is unset, the technique works the value out. */
export const optional = <Input, Value>(parameter: Parameter<Input, Value>): Parameter<Input, Value | undefined> => ({
  ...parameter,
  default: undefined,
})
