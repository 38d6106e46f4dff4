import { isDev } from './dev.js'
import { Clock } from './clock.js'
import type { Parameter, Parameters } from './parameters.js'

export const STATE = /* @__PURE__ */ Symbol('parameter state')

/** Anything whose props are declared parameters: a layer, an effect, or a material that stands for its layer. */
export interface HasParameters {
  /** @internal */
  readonly [STATE]: ParameterState
}

/** Counts the changes that may select another program. While it stands still, a draw keeps its plan. */
export const revision = { count: 0 }

interface Comparable {
  equals?(other: unknown): boolean
  copy?(other: unknown): unknown
}

const defaults = /* @__PURE__ */ new WeakMap<Parameters, Record<string, unknown>>()

const defaultOf = ({ default: input, parse }: Parameter): unknown => (input === undefined ? input : parse(input))

/** A fresh set of default values. They are parsed once, and copied from then on. */
function defaultsOf(parameters: Parameters): Record<string, unknown> {
  if (!defaults.has(parameters)) {
    const entries = Object.entries(parameters).map(([name, parameter]) => [name, defaultOf(parameter)])
    defaults.set(parameters, Object.fromEntries(entries))
  }
  const values = { ...defaults.get(parameters) }
  for (const name in values) if (typeof values[name] === 'object') values[name] = parameters[name].parse(values[name])
  return values
}

/** The checked values and the clock of one layer or effect. */
export class ParameterState {
  readonly values: Record<string, unknown>
  readonly clock: Clock
  /** The parameters that were set, as against left at their defaults. */
  readonly given = new Set<string>()
  /** Supplies the props that weren't given, as a Wind does for a Sway. */
  parent: ParameterState | undefined
  /** Called after a value has changed. */
  onChange: (() => void) | undefined
  /** Called after a change that selects another program. */
  onProgramChange: (() => void) | undefined
  /** The component that warnings name. */
  label: string
  readonly parameters: Parameters
  #warned: Set<string> | undefined
  readonly #spares: Record<string, unknown> = {}

  constructor(label: string, parameters: Parameters) {
    this.label = label
    this.parameters = parameters
    this.values = defaultsOf(parameters)
    this.clock = new Clock(this.values)
  }

  /** Differs between two states of one technique only if their shaders do. */
  get programKey(): string {
    let key = ''
    for (const name in this.parameters)
      key += ` ${this.parameters[name].constant?.(this.values[name], this.given.has(name)) ?? ''}`
    return key
  }

  /** The parent's clock, unless this state was given `time`, or was given `speed` while the parent has no `time`. */
  get leadingClock(): Clock {
    const { parent, given } = this
    return !parent || given.has('time') || (given.has('speed') && !parent.given.has('time')) ? this.clock : parent.clock
  }

  get(name: string): unknown {
    return name === 'time' ? this.leadingClock.now : this.values[name]
  }

  set(name: string, input: unknown): void {
    const parameter = this.parameters[name]
    const before = this.values[name] as Comparable | undefined
    const isGiven = input !== undefined && (input !== null || !!parameter.takesNull)
    if (!isGiven) input = parameter.default
    // Parsing into a spare leaves the last good value whole, and allocates nothing from the second time on.
    const value = input === undefined ? undefined : parameter.parse(input, this.#spares[name])
    if (value === undefined && input !== undefined) {
      return this.warn(name, `${name} can't be ${describe(input)}. It accepts ${parameter.accepts}.`)
    }

    if (isGiven !== this.given.has(name)) {
      // Giving or removing a prop may change `leadingClock`, and the time must not jump.
      if (this.parent) this.clock.now = this.leadingClock.now
      if (isGiven) this.given.add(name)
      else this.given.delete(name)
      if (parameter.constant) revision.count++
      this.onChange?.()
    }

    const inPlace = (value as Comparable | undefined)?.equals && before?.equals
    if (inPlace) this.#spares[name] = value
    if (inPlace ? before.equals!(value) : before === value) return
    if (inPlace) before.copy!(value)
    else {
      this.values[name] = value
      this.#spares[name] = undefined
    }

    if (name === 'time' && value !== undefined) this.clock.now = value as number
    if (parameter.constant?.(value) !== parameter.constant?.(before)) {
      revision.count++
      this.onProgramChange?.()
    }
    this.onChange?.()
  }

  /** Takes another's values, and keeps time with it. */
  copy(source: ParameterState): void {
    this.setAll(source.values)
    this.given.clear()
    for (const name of source.given) this.given.add(name)
    this.parent = source.parent
    this.clock.follow(source.clock)
  }

  setAll(inputs: object = {}): void {
    for (const [name, input] of Object.entries(inputs)) {
      if (Object.hasOwn(this.parameters, name)) this.set(name, input)
      else if (isDev()) warnOfUnknown(this, name)
    }
  }

  /** Warns once for each name. */
  warn(name: string, message: string, level: 'warn' | 'error' = 'warn'): void {
    if (this.#warned?.has(name)) return
    ;(this.#warned ??= new Set()).add(name)
    console[level](`${this.label}: ${message}`)
  }
}

/** Warns once for each topic, under the component's name. `props` is what a definition's function was given. */
export function warnOnce(props: object, message: string, topic: string = message): void {
  ;(props as HasParameters)[STATE].warn(`about ${topic}`, message)
}

export function warnOfUnknown(state: ParameterState, name: string): void {
  state.warn(name, `there is no prop ${name}. It has ${Object.keys(state.parameters).join(', ')}.`)
}

export function describe(input: unknown): string {
  if (typeof input === 'function') return `the function ${input.name}`
  if (Array.isArray(input)) return `[${input.map(describe).join(', ')}]`
  if (typeof input === 'string') return `'${input}'`
  return typeof input === 'object' && input ? `this ${input.constructor?.name ?? 'object'}` : String(input)
}

/** Gives a class one accessor for each parameter. */
export function defineAccessors(prototype: object, parameters: Parameters): void {
  for (const name in parameters) {
    Object.defineProperty(prototype, name, {
      get(this: HasParameters) {
        return this[STATE].get(name)
      },
      set(this: HasParameters, input: unknown) {
        this[STATE].set(name, input)
      },
    })
  }
}
