import { Color, SRGBColorSpace, Vector3, type ColorRepresentation, type Texture } from 'three'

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
  constant?(value: Value, isGiven?: boolean): string
  /** The ends of its slider. */
  range?: readonly [number, number]
  options?: readonly string[]
  /** Whether it is one of those that the kit adds to every definition. */
  isShared?: boolean
  /** @internal Whether `null` is a value of its own, and not the default. */
  takesNull?: boolean
  /** @internal Whether it is a point that can follow an object. */
  isTarget?: boolean
}

export type Parameters = Record<string, Parameter>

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

/** A `float`. `min` and `max` are the ends of its slider, and don't limit it. */
export const number = (
  value: number,
  min: number = Math.min(0, 2 * value),
  max: number = Math.max(1, 2 * value),
): Parameter<number, number> => ({
  kind: 'number',
  default: value,
  accepts: 'a finite number',
  glsl: 'float',
  range: [min, max],
  parse: (input) => (isFinite(input) ? input : undefined),
})

/** A constant `bool`. Changing it selects another program. */
export const flag = (value: boolean): Parameter<boolean, boolean> => ({
  kind: 'flag',
  default: value,
  accepts: 'true or false',
  constant: String,
  parse: (input) => (typeof input === 'boolean' ? input : undefined),
})

/** One of some words, of which the first is the default. In GLSL it is the word's index, as a constant `int`. */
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

/** A linear `vec3`, from any colour that three takes. */
export const color = (value: ColorInput): Parameter<ColorInput, Color> => ({
  kind: 'color',
  default: value,
  accepts: 'a CSS colour, a hex number, a Color or linear [r, g, b]',
  glsl: 'vec3',
  parse: parseColor,
})

/** A `vec3`. */
export const vector = (
  ...value: [x: number, y: number, z: number] | [VectorInput]
): Parameter<VectorInput, Vector3> => ({
  kind: 'vector',
  default: value.length === 1 ? value[0] : value,
  accepts: '[x, y, z] or a Vector3, of finite numbers',
  glsl: 'vec3',
  parse(input, current = new Vector3()) {
    if (isFinite(input)) return current.setScalar(input)
    if (Array.isArray(input)) return isFinite(input[0] + input[1] + input[2]) ? current.fromArray(input) : undefined
    const given = input as Vector3
    return given.isVector3 && isFinite(given.x + given.y + given.z) ? current.copy(given) : undefined
  },
})

/** WebGLRenderer hands a shader such a texture's values as they are stored. */
export const isSrgbVideo = (map: Texture | undefined): boolean =>
  !!map && 'isVideoTexture' in map && map.colorSpace === SRGBColorSpace

/** A key of what selects a program in a texture: its presence, its set of UVs, and whether it needs decoding. */
export const layoutOf = (map: Texture | undefined): string => (map ? `uv${map.channel}${isSrgbVideo(map)}` : 'none')

/** A `sampler2D`, which is white while it is unset. */
export const texture = (): Parameter<Texture | null, Texture | undefined> => ({
  kind: 'texture',
  default: undefined,
  accepts: 'a Texture',
  glsl: 'sampler2D',
  constant: layoutOf,
  parse: (input) => ((input as Texture).isTexture ? (input as Texture) : undefined),
})

/** A prop that is `undefined` until it is set. Give it a value for that case in `uniforms`. */
export const optional = <Input, Value>(parameter: Parameter<Input, Value>): Parameter<Input, Value | undefined> => ({
  ...parameter,
  default: undefined,
})
