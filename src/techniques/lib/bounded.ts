import { MathUtils } from 'three'

/** A number's uniform, kept within bounds once for a draw instead of once for each pixel. */
export const bounded = <Name extends string>(
  name: Name,
  least: number = 0,
  most: number = 1,
): readonly ['float', (props: Record<Name, number>) => number] => [
  'float',
  (props) => MathUtils.clamp(props[name], least, most),
]
