// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a wrapper passes on whatever it is given
export type Method = (this: any, ...args: any[]) => any

/** Makes a method that runs in place of `inner`. */
export type Wrap = (inner: Method) => Method

const inners = /* @__PURE__ */ new WeakMap<Method, Method>()

/** The user's own function, if this is a wrapper. */
export const unwrapMethod = <Value>(value: Value): Value => (inners.get(value as Method) as Value | undefined) ?? value

/** Makes each wrapper once, and never wraps one again: libraries save a hook, and put it back, around every draw. */
export function wrapping(wrap: Wrap): Wrap {
  const wrappers = new WeakMap<Method, Method>()
  return (inner) => {
    let wrapper = wrappers.get(inner)
    if (wrapper) return wrapper
    inner = unwrapMethod(inner)
    // three takes a hook's text for the key of its program.
    wrapper = Object.assign(wrap(inner), { toString: () => String(inner) })
    wrappers.set(inner, wrapper).set(wrapper, wrapper)
    inners.set(wrapper, inner)
    return wrapper
  }
}

/**
 * Keeps a wrapper around one method of a target, also when the method is assigned later, as R3F does with each new
 * inline function. All targets share the accessors, which keeps them fast. Installing returns the undo.
 */
export function interceptor(key: string, wrap: Wrap): (target: object) => () => void {
  const SLOT = Symbol()
  type Target = Record<string | symbol, Method>
  const accessors = {
    configurable: true,
    get(this: Target) {
      return this[SLOT]
    },
    set(this: Target, inner: Method) {
      Object.defineProperty(this, SLOT, { value: wrap(inner), configurable: true })
    },
  }
  return (object) => {
    const target = object as Target
    const inner = target[key]
    Object.defineProperty(target, key, accessors)[key] = inner
    return () => {
      const last = unwrapMethod(target[SLOT])
      delete target[key]
      delete target[SLOT]
      if (target[key] !== last) target[key] = last
    }
  }
}

/** The descriptor of a property, whether it is the target's own or inherited. */
export const descriptorOf = (target: object | null, key: PropertyKey): PropertyDescriptor | undefined =>
  target
    ? (Object.getOwnPropertyDescriptor(target, key) ?? descriptorOf(Object.getPrototypeOf(target), key))
    : undefined

/** Gives a target own properties, past any setters. Returns the undo. */
export function override(target: object, values: object): () => void {
  const before = Object.keys(values).map((key) => [key, Object.getOwnPropertyDescriptor(target, key)] as const)
  Object.defineProperties(target, Object.getOwnPropertyDescriptors(values))
  return () => {
    for (const [key, own] of before) {
      if (own) Object.defineProperty(target, key, own)
      else Reflect.deleteProperty(target, key)
    }
  }
}

/**
 * Shows `read(value)` in place of a property, which goes on taking writes, even if the class has accessors for it.
 * V8 reads all of the target's properties more slowly from then on. Returns the undo.
 */
export function overlay<Target extends object, Key extends keyof Target>(
  target: Target,
  key: Key,
  read: (value: Target[Key]) => Target[Key],
  write: (value: Target[Key]) => Target[Key] = (value) => value,
): () => void {
  const own = Object.getOwnPropertyDescriptor(target, key)
  const { get, set } = descriptorOf(target, key) ?? {}
  let value = target[key]
  Object.defineProperty(target, key, {
    configurable: true,
    enumerable: own?.enumerable,
    get: () => read(get ? get.call(target) : value),
    set: (next) => (set ? set.call(target, write(next)) : (value = write(next))),
  })
  return () => {
    if (own) Object.defineProperty(target, key, get ? own : { ...own, value })
    else delete target[key]
  }
}

export interface Shared<Target, Option> {
  /** Returns the undo. */
  (target: Target, option?: Option): () => void
  has(target: Target): boolean
}

/** Lets any number of users share one change to a target. It is made for the first and undone after the last. */
export function shared<Target extends object, Option>(
  change: (target: Target, option?: Option) => (() => void)[],
): Shared<Target, Option> {
  const changes = new WeakMap<Target, { users: number; undos: (() => void)[] }>()
  const use = (target: Target, option?: Option) => {
    const state = changes.get(target) ?? { users: 0, undos: change(target, option) }
    changes.set(target, state)
    state.users++
    let using = true
    return () => {
      if (using && --state.users === 0) {
        changes.delete(target)
        for (const undo of state.undos) undo()
      }
      using = false
    }
  }
  return Object.assign(use, { has: (target: Target) => changes.has(target) })
}
