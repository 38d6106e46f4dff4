import { Material, MathUtils, type Mesh } from 'three'
import { descriptorOf, unwrapMethod, wrapping, type Method } from './intercept.js'
import { originalOf, VIEW, type Binding, type Stack } from './stack.js'

type Fields = Record<PropertyKey, unknown>
type Shown = Material & { [VIEW]: View }

type Host = { mesh: Mesh; stack: Stack | undefined }

/** Numbers that are one of three's constants, and so select other code. */
const CONSTANTS = /^(blend|combine|depthFunc|stencil|normalMapType|shadowSide)/

/**
 * What one layered mesh shows as its `material`. It is the original in every way, but that a number assigned to it
 * holds for that mesh alone. It holds nothing of a renderer's: draws go to the original.
 */
export class View {
  readonly original: Material
  /** The object that users and three read. */
  readonly material: Material
  readonly #host: Host
  /** With a `uuid`, since exporters take two materials with the same one for the same. */
  numbers: Fields | undefined
  /** The `dispose` listener that was last added through the view. */
  listener: Method | undefined
  /** Frees what `renderer.compile` has made for the view. */
  release: (() => void) | undefined

  constructor(original: Material, host: Host) {
    this.original = original
    this.#host = host
    this.material = Object.create(prototypeFor(original), { [VIEW]: { value: this } })
  }

  get mesh(): Mesh {
    return this.#host.mesh
  }

  /** The layers above its mesh. */
  get stack(): Stack | undefined {
    return this.#host.stack
  }

  /** Differs between two views only if their numbers need other programs. */
  get programKey(): string {
    let key = ''
    for (const name in this.numbers) {
      const [own, beneath] = [this.numbers[name], (this.original as unknown as Fields)[name]] as number[]
      if (CONSTANTS.test(name) ? own !== beneath : own > 0 !== beneath > 0) key += name + Math.ceil(own)
    }
    return key
  }

  /** Runs `task` while the original has this view's numbers. */
  withNumbers<Result>(task: () => Result): Result {
    const { original, numbers } = this
    if (!numbers) return task()
    const before: Fields = {}
    for (const name in numbers) before[name] = (original as unknown as Fields)[name]
    // Some setters count a change.
    const assign = (values: Fields): unknown => Object.assign(original, values, { version: original.version })
    assign(numbers)
    try {
      return task()
    } finally {
      assign(before)
    }
  }

  /** Makes ready to free what `renderer.compile` is making for the view, at the latest when `binding` is disposed. */
  releaseWith(binding: Binding, shown: Material, onReleased: () => void): void {
    const { listener } = this
    const release = (): void => {
      binding.removeEventListener('dispose', release)
      this.release = undefined
      // three's listener removes itself, which through the view is from the original too.
      listener!({ target: shown })
      shown.addEventListener('dispose', listener!)
      onReleased()
    }
    binding.addEventListener('dispose', (this.release ??= release))
  }

  /** Hands the numbers to the original. */
  merge(): void {
    const { uuid } = this.original
    Object.assign(this.original, this.numbers, { uuid })
    this.numbers = undefined
  }

  read(key: PropertyKey): unknown {
    const { original, numbers } = this
    if (numbers && Object.hasOwn(numbers, key)) return numbers[key]
    const value = (original as unknown as Fields)[key]
    if (typeof value !== 'function' || key === 'constructor') return value
    const hooks = this.stack?.backend.hooks
    const wrap = hooks && Object.hasOwn(hooks, key) ? hooks[key as string] : undefined
    if (wrap || /^on[A-Z]|^customProgramCacheKey$/.test(String(key))) return wrap?.(value as never) ?? value
    return Object.hasOwn(original, key) && key !== 'clone' ? value : methodFor(key)
  }

  write(key: PropertyKey, value: unknown): void {
    const { original } = this
    if ((this.stack || this.numbers) && isOwnNumber(original, key, value))
      (this.numbers ??= { uuid: MathUtils.generateUUID() })[key] = value
    else (original as unknown as Fields)[key] = unwrapMethod(value)
  }
}

/** three itself writes `side` and `version`. A subclass's accessor keeps its value elsewhere, such as in a uniform. */
const isOwnNumber = (original: Material, key: PropertyKey, value: unknown): boolean =>
  typeof value === 'number' &&
  key !== 'side' &&
  key !== 'version' &&
  (typeof descriptorOf(original, key)?.value === 'number' || Object.hasOwn(original, `_${String(key)}`))

const methods = /* @__PURE__ */ new Map<PropertyKey, Method>()

/** A method runs on the original, since it may use private fields. */
function methodFor(key: PropertyKey): Method {
  if (key === 'setValues') return Material.prototype.setValues
  if (!methods.has(key)) {
    methods.set(key, function (this: Shown, ...args) {
      const view = this[VIEW]
      const { original } = view
      if (key === 'addEventListener') view.listener = args[1]
      if (key === 'copy') view.numbers = undefined
      const result = view.withNumbers(() => (original as unknown as Record<PropertyKey, Method>)[key](...args))
      return result === original ? this : result
    })
  }
  return methods.get(key)!
}

const onOriginal = /* @__PURE__ */ wrapping(
  (inner) =>
    function (this: Material, ...args) {
      return inner.apply(originalOf(this), args)
    },
)

/** three reads these from every mesh's material in every frame, so they skip the proxy. */
class FrequentReads {
  declare [VIEW]: View

  get id(): unknown {
    return (this[VIEW].original as Material & { id: number }).id
  }
  get visible(): unknown {
    return this[VIEW].original.visible
  }
  get transparent(): unknown {
    return this[VIEW].original.transparent
  }
  get side(): unknown {
    return this[VIEW].original.side
  }
  get allowOverride(): unknown {
    return this[VIEW].original.allowOverride
  }
  get transmission(): unknown {
    const { numbers, original } = this[VIEW]
    return numbers?.transmission ?? (original as Material & { transmission?: number }).transmission
  }
  get onBeforeRender(): unknown {
    const { onBeforeRender } = this[VIEW].original
    return onBeforeRender === Material.prototype.onBeforeRender ? onBeforeRender : onOriginal(onBeforeRender)
  }
}

const prototypes = /* @__PURE__ */ new WeakMap<object, object>()

/** One for each class of material, so that V8 sees few shapes. The proxy's target answers `in` and `instanceof`. */
function prototypeFor(original: Material): object {
  const kind = Object.getPrototypeOf(original)
  if (!prototypes.has(kind)) {
    const target = Object.create(kind)
    for (const key of ['id', ...Object.keys(original)])
      Object.defineProperty(target, key, { configurable: true, enumerable: key !== 'id', writable: true })
    const prototype = Object.create(
      new Proxy(target, {
        get: (_, key, shown: Shown) => (Object.hasOwn(shown, VIEW) ? shown[VIEW].read(key) : target[key]),
        set: (_, key, value, shown: Shown) => (shown[VIEW].write(key, value), true),
      }),
    )
    for (const [key, { get }] of Object.entries(Object.getOwnPropertyDescriptors(FrequentReads.prototype))) {
      if (!get) continue
      Object.defineProperty(prototype, key, {
        get,
        set(this: Shown, value) {
          this[VIEW].write(key, value)
        },
      })
    }
    prototypes.set(kind, prototype)
  }
  return prototypes.get(kind)!
}
