import type { Object3D, Vector3 } from 'three'
import { vector, type Parameter, type VectorInput } from './parameters.js'

/** An object, or a ref to one. */
export type Target = Object3D | { readonly current: Object3D | null | undefined }

export const isTarget = (input: unknown): input is Target =>
  typeof input === 'object' && !!input && ('isObject3D' in input || 'current' in input)

export const objectOf = (target: Target): Object3D | null | undefined =>
  'isObject3D' in target ? target : target.current

/** A `vec3`: a point, or an object or a ref whose place it follows. While a ref is empty, it is the default point. */
export function target(x: number = 0, y: number = 0, z: number = 0): Parameter<VectorInput | Target, Vector3 | Target> {
  const point = vector(x, y, z)
  return {
    ...point,
    isTarget: true,
    accepts: `${point.accepts}, or an object or a ref to one`,
    parse: (input, current) => (isTarget(input) ? input : point.parse(input, current as Vector3)),
  }
}

/** `null`, `undefined` and `false` stand for an object that isn't there yet. */
type MaybeTarget = Target | null | undefined | false

/** Objects or refs, for a definition's functions to read. GLSL doesn't see them. */
export const objects = (): Parameter<MaybeTarget | readonly MaybeTarget[], readonly Target[]> => ({
  kind: 'objects',
  default: [],
  accepts: 'an object, a ref to one, or a list of them',
  parse(input) {
    const list = [input].flat().filter((item) => (item ?? false) !== false)
    return list.every(isTarget) ? list : undefined
  },
})
