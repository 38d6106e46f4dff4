import type { Inputs, Parameters } from './parameters.js'

/** How a leva panel lays out a definition's props. */
export interface Panel<P extends Parameters = Parameters> {
  /** The few props that make the look, in order. The rest are folded. Unset: all of the definition's own. */
  main?: readonly (keyof P & string)[]
  /** For a prop that some modes ignore: whether it counts at these props. Its control is hidden while it doesn't. */
  showIf?: { [K in keyof P]?: (props: Inputs<P>) => boolean }
}
