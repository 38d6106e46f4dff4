// The props that the kit adds to a definition's own.
import type { Material, Mesh } from 'three'
import { flag, mode, number, optional, type Parameter, type Parameters } from './parameters.js'
import { isTarget, objects, type Target } from './target.js'

/** A name or a RegExp, or the thing itself: an object, a ref to one, or a material. */
export type Name = string | RegExp | Target | Material

/** A name, a list of them, or a test of each mesh and material. */
export type Selector = Name | readonly Name[] | ((mesh: Mesh, material: Material) => boolean)

/** `null` and `false` name nothing. */
type SelectorInput = Selector | readonly (Name | null | undefined | false)[] | null | false

const isName = (input: unknown): boolean =>
  typeof input === 'string' || input instanceof RegExp || isTarget(input) || 'isMaterial' in Object(input)

const isGiven = (item: unknown): boolean => (item ?? false) !== false

const selector: Parameter<SelectorInput, Selector | undefined> = {
  kind: 'selector',
  default: undefined,
  accepts: 'a name, a RegExp, an object, a list of them, or a function',
  takesNull: true,
  parse(input) {
    if (typeof input === 'function' || isName(input)) return input as Selector
    const list = [input].flat().filter(isGiven)
    return list.every(isName) ? (list as Name[]) : undefined
  },
}

const share = <P extends Parameters>(parameters: P): P => {
  for (const name in parameters) parameters[name] = { ...parameters[name], isShared: true }
  return parameters
}

export const look = /* @__PURE__ */ share({
  /** How much of the look shows. 0 gives exactly the picture without it. */
  strength: number(1, 0, 1),
  /** `'mask'` draws the number that drives the technique, as unlit linear grey. */
  view: mode('result', 'mask'),
})

export const clock = /* @__PURE__ */ share({
  /** Units of time that the clock gains per second. */
  speed: number(1, -4, 4),
  /** Sets the clock and holds it there, so that the picture depends on the props alone. */
  time: optional(number(0, 0, 20)),
})

export const baking = /* @__PURE__ */ share({
  /** Compiles its numbers and colours in as constants, and a layer's masks' too. One that changes later costs one compile. */
  bake: flag(false),
})

export const selection = /* @__PURE__ */ share({
  /** Keeps the layer to some meshes, given as objects, or by their own name, an ancestor's or their material's. Unset: all. `null`: none. */
  only: selector,
  /** Keeps the layer off some meshes, named as for `only`. */
  except: selector,
})

export const blending = /* @__PURE__ */ share({
  /** How the layer's colour meets the one beneath. `'color'` keeps the lightness beneath. */
  blend: mode('normal', 'multiply', 'screen', 'overlay', 'add', 'color'),
})

export const exclusion = /* @__PURE__ */ share({
  /** Objects or refs whose visible pixels the effect leaves alone, with their descendants. One, or a list. */
  exclude: /* @__PURE__ */ Object.assign(/* @__PURE__ */ objects(), {
    constant: (value: readonly Target[]) => String(value.length > 0),
  }) as ReturnType<typeof objects>,
})

/** A mask has code for `ragged` only while that is given. It is then a uniform, even at 0. */
const roughening = (): Parameter<number, number> => ({ ...number(0, 0, 1), constant: (_, isGiven) => String(isGiven) })

export const masking = /* @__PURE__ */ share({
  /** Swaps 0 and 1. */
  invert: /* @__PURE__ */ flag(false),
  /** 1 passes the mask's number on as it is. Less steepens it, up to a cut at one half. */
  softness: /* @__PURE__ */ number(1, 0, 1),
  /** How it meets the masks before it. `'add'` means "or here", and `'subtract'` "but not here". */
  combine: /* @__PURE__ */ mode('multiply', 'add', 'subtract'),
  /** Tears its edge with noise, about this far each way in the units that it is placed in. Leaving 0 costs one compile. */
  ragged: /* @__PURE__ */ roughening(),
})

// Declaration files refer to these by name. Had they to spell them out, the hover text above would be lost.
export type LookParameters = { [K in keyof typeof look]: (typeof look)[K] }
export type ClockParameters = { [K in keyof typeof clock]: (typeof clock)[K] }
export type SelectionParameters = { [K in keyof typeof selection]: (typeof selection)[K] }
export type BakeParameters = { [K in keyof typeof baking]: (typeof baking)[K] }
export type BlendParameters = { [K in keyof typeof blending]: (typeof blending)[K] }
export type ExclusionParameters = { [K in keyof typeof exclusion]: (typeof exclusion)[K] }
export type MaskParameters = { [K in keyof typeof masking]: (typeof masking)[K] }
