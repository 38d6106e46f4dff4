import type { Parameter } from '../core/parameters.js'

/** Whether no control can hold any value of this kind of prop. */
export const isCodeOnly = (kind: string): boolean => kind === 'objects' || kind === 'ids'

/** Whether a value is one that no control can hold and no text can spell: a function, an object or a ref. */
export const isSetInCode = ({ kind }: Parameter, value: unknown): boolean =>
  (isCodeOnly(kind) && value !== undefined) ||
  (kind === 'palette' && 'isTexture' in Object(value)) ||
  (kind === 'selector' && [value ?? []].flat().some((item) => typeof item !== 'string' && !(item instanceof RegExp))) ||
  (kind === 'vector' && ('isObject3D' in Object(value) || 'current' in Object(value)))
