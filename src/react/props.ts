import { applyProps } from '@react-three/fiber'
import { NoColorSpace, RGBAFormat, SRGBColorSpace, UnsignedByteType, type Texture } from 'three'
import type { Parameters } from '../core/parameters.js'
import type { ParameterState } from '../core/parameter-state.js'

export type Props = Record<string, unknown>

const baseName = (key: string): string => key.split('-', 1)[0]

/** Parts the technique's own props, pierced ones too, from the rest. Those that are `undefined` count as removed. */
export function splitProps(props: Props, parameters: Parameters): [own: Props, rest: Props] {
  const parts: [Props, Props] = [{}, {}]
  for (const key in props) {
    if (props[key] !== undefined) parts[Object.hasOwn(parameters, baseName(key)) ? 0 : 1][key] = props[key]
  }
  return parts
}

export const isSame = (a: unknown, b: unknown): boolean =>
  Object.is(a, b) ||
  (Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, index) => isSame(item, b[index])))

/** Writes the props that changed since `previous`, and leaves what a ref or a spring wrote to the others. */
export function writeProps(state: ParameterState, props: Props, previous: Props): void {
  const changed = new Set<string>()
  for (const key in { ...previous, ...props }) if (!isSame(props[key], previous[key])) changed.add(baseName(key))

  for (const name of changed) {
    const pierced = Object.entries(props).filter(([key]) => key.startsWith(`${name}-`))
    const parameter = state.parameters[name]
    const whole = props[name] ?? parameter.default
    // Piercing works on a draft, so that the result is checked like any other value.
    const draft = { [name]: pierced.length && whole !== undefined ? parameter.parse(whole) : undefined }
    state.set(name, draft[name] ? applyProps(draft, Object.fromEntries(pierced))[name] : props[name])
  }
}

/** R3F takes a material's `map` of bytes for sRGB. This does the same for a picture that names no colour space. */
export function markAsColor(map: Texture | undefined): void {
  if (map?.colorSpace !== NoColorSpace || map.isRenderTargetTexture) return
  if (map.format === RGBAFormat && map.type === UnsignedByteType) map.colorSpace = SRGBColorSpace
}
