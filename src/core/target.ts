import type { Object3D } from 'three'

/** An object, or a ref to one. */
export type Target = Object3D | { readonly current: Object3D | null | undefined }

export const isTarget = (input: unknown): input is Target =>
  typeof input === 'object' && !!input && ('isObject3D' in input || 'current' in input)

export const objectOf = (target: Target): Object3D | null | undefined =>
  'isObject3D' in target ? target : target.current
