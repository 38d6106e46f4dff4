type Slots = Record<symbol, unknown>

interface Slot<Value> {
  inner: Value
  outer: Value
}

/**
 * Makes a wrapper for one method. The wrapper stays in place when the method is assigned later, as R3F does with
 * each new inline function, and then wraps the new one. All targets share the accessors, which keeps them fast.
 */
export function interceptor<Target extends object, Key extends keyof Target>(
  key: Key,
  wrap: (inner: Target[Key]) => Target[Key],
): { install(target: Target): void; remove(target: Target): void; inner(target: Target): Target[Key] } {
  const SLOT = Symbol()
  const slot = (target: object): Slot<Target[Key]> => (target as Slots)[SLOT] as Slot<Target[Key]>
  const accessors = {
    configurable: true,
    get(this: Target) {
      return slot(this).outer
    },
    set(this: Slots, inner: Target[Key]) {
      this[SLOT] = { inner, outer: wrap(inner) }
    },
  }
  return {
    install(target) {
      const inner = target[key]
      Object.defineProperty(target, key, accessors)[key] = inner
    },
    remove(target) {
      const { inner } = slot(target)
      delete target[key]
      delete (target as Slots)[SLOT]
      if (target[key] !== inner) target[key] = inner
    },
    inner: (target) => slot(target).inner,
  }
}

/**
 * Shows `read(value)` in place of a property, which goes on taking writes, even if the class has accessors for it.
 * Returns the undo.
 */
export function overlay<Target extends object, Key extends keyof Target>(
  target: Target,
  key: Key,
  read: (value: Target[Key]) => Target[Key],
  write: (value: Target[Key]) => Target[Key] = (value) => value,
): () => void {
  const own = Object.getOwnPropertyDescriptor(target, key)
  const beneath = Object.create(Object.getPrototypeOf(target), own ? { [key]: own } : {})
  let owner = beneath
  while (owner && !Object.hasOwn(owner, key)) owner = Object.getPrototypeOf(owner)
  const receiver = owner && Object.getOwnPropertyDescriptor(owner, key)!.get ? target : beneath

  Object.defineProperty(target, key, {
    configurable: true,
    enumerable: own?.enumerable,
    get: () => read(Reflect.get(beneath, key, receiver)),
    set: (value) => Reflect.set(beneath, key, write(value), receiver),
  })
  return () => {
    const last = Object.getOwnPropertyDescriptor(beneath, key)
    if (last) Object.defineProperty(target, key, last)
    else delete target[key]
  }
}

export interface Shared<Target> {
  /** Returns the undo. */
  (target: Target): () => void
  has(target: Target): boolean
}

/** Lets any number of users share one change to a target. It is made for the first and undone after the last. */
export function shared<Target extends object>(change: (target: Target) => (() => void)[]): Shared<Target> {
  const changes = new WeakMap<Target, { users: number; undos: (() => void)[] }>()
  const use = (target: Target) => {
    const state = changes.get(target) ?? { users: 0, undos: change(target) }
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
