// The means by which the kit hooks into three, and takes its hooks off again.

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a wrapper passes on whatever it is given
export type Method = (this: any, ...args: any[]) => any

export type Undo = () => void

/** A change that wasn't needed leaves a falsy entry. */
export type Undos = (Undo | false | null | undefined)[]

/** Empties the list, the last undo first. */
export function undoAll(undos: Undos): void {
  for (const undo of undos.splice(0).reverse()) if (undo) undo()
}

/** Runs `task` and then the undos, even if `task` throws. */
export function undoAfter<Result>(undos: Undos, task: () => Result): Result {
  try {
    return task()
  } finally {
    undoAll(undos)
  }
}

/** `Object.assign` that returns the undo. */
export function assign<Target extends object>(target: Target, values: Partial<Target>): Undo {
  const before = { ...values }
  for (const key in before) before[key] = target[key]
  Object.assign(target, values)
  return () => Object.assign(target, before)
}

/** Like `assign`, but defines own properties, past any setters. It is slower. */
export function override(target: object, values: object): Undo {
  const before = Object.keys(values).map((key) => [key, Object.getOwnPropertyDescriptor(target, key)] as const)
  Object.defineProperties(target, Object.getOwnPropertyDescriptors(values))
  return () => {
    for (const [key, own] of before) {
      if (own) Object.defineProperty(target, key, own)
      else Reflect.deleteProperty(target, key)
    }
  }
}

/** The descriptor of a property, whether it is the target's own or inherited. */
export const descriptorOf = (target: object | null, key: PropertyKey): PropertyDescriptor | undefined =>
  target
    ? (Object.getOwnPropertyDescriptor(target, key) ?? descriptorOf(Object.getPrototypeOf(target), key))
    : undefined

/**
 * Puts `wrap(method)` in the place of a method, and returns the undo. If other code has wrapped the method again by then,
 * the undo leaves both where they are, so a wrapper must pass its calls on once it has nothing to do.
 */
export function wrapMethod(object: object, key: string, wrap: (inner: Method) => Method): Undo {
  const target = object as Record<string, Method>
  const [inner, isOwn] = [target[key], Object.hasOwn(target, key)]
  const wrapper = wrap(inner)
  Object.defineProperty(target, key, { value: wrapper, writable: true, configurable: true })
  return () => {
    if (target[key] !== wrapper) return
    if (isOwn) target[key] = inner
    else delete target[key]
  }
}

/** Calls `begin` before each call of a method. If `begin` returns an undo, that runs once the method has ended. */
export function aroundMethod(object: object, key: string, begin: (self: never, ...args: never[]) => Undo | void): Undo {
  const wrap = (inner: Method): Method =>
    function (this: never, ...args) {
      const end = begin(this, ...(args as never[]))
      try {
        return inner.apply(this, args)
      } finally {
        end?.()
      }
    }
  return wrapMethod(object, key, wrap)
}

/** Hooks that any number of users share. Each call returns its own undo, and the last of those takes the hooks off. */
export function shared(install: () => Undo[]): () => Undo {
  const users = new Set<Undo>()
  let undos: Undo[]
  return () => {
    if (!users.size) undos = install()
    const leave = (): void => {
      if (users.delete(leave) && !users.size) undoAll(undos)
    }
    users.add(leave)
    return leave
  }
}

/** A list that doesn't keep its items alive. Unlike a `WeakSet`, it can give them back. */
export class WeakList<Item extends object> {
  readonly #refs = new Set<WeakRef<Item>>()
  #sweepAt = 64

  add(item: Item): void {
    this.#refs.add(new WeakRef(item))
    if (this.#refs.size < this.#sweepAt) return
    for (const ref of this.#refs) if (!ref.deref()) this.#refs.delete(ref)
    this.#sweepAt = 2 * this.#refs.size + 64
  }

  /** Empties the list, and returns the items that are still alive. */
  take(): Item[] {
    const items = [...this.#refs].flatMap((ref) => ref.deref() ?? [])
    this.#refs.clear()
    return items
  }
}
