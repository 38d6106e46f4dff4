import { Material } from 'three'

type Hook = 'onBeforeCompile' | 'onBeforeRender'

const originals = /* @__PURE__ */ new WeakMap<Material, Material>()

export const originalOf = (material: Material): Material | undefined => originals.get(material)

/** A material that follows `original` in everything, but that three compiles and disposes by itself. */
export function createView<M extends Material>(original: M): M {
  const { id, uuid } = new Material() as Material & { id: number }
  const own = (value: unknown): PropertyDescriptor => ({ value, writable: true, configurable: true })
  const follow = (hook: Hook): PropertyDescriptor =>
    own(function (this: Material, ...args: unknown[]) {
      Reflect.apply(original[hook], this, args)
    })
  let ownVersions = 0

  const view = Object.create(original, {
    id: { value: id },
    uuid: own(uuid),
    _listeners: own(undefined),
    onBeforeCompile: follow('onBeforeCompile'),
    onBeforeRender: follow('onBeforeRender'),
    customProgramCacheKey: own(() => original.customProgramCacheKey()),
    clone: own(() => original.clone()),
    dispose: own(() => view.dispatchEvent({ type: 'dispose' })),
    // three writes these two itself. As plain properties they would stop following.
    version: {
      configurable: true,
      get: () => original.version + ownVersions,
      set: (version: number) => (ownVersions = version - original.version),
    },
    side: { enumerable: true, get: () => original.side, set: (side) => (original.side = side) },
  })
  originals.set(view, original)
  return view
}
