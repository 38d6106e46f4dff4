import { checkBody } from './check-stack.js'
import type { MaskDefinition } from './definition.js'
import { Instance, TECHNIQUE, type Layer, type Mask as AnyMask, type Technique } from './layer.js'
import { STATE } from './parameter-state.js'
import type { Inputs, Parameters, Values } from './parameters.js'

/** The most masks on one layer. */
const MOST_MASKS = 16

/** A number from 0 to 1 for each place on a surface, which says how much a layer shows there. */
export class Mask<Options extends object = object> extends Instance<Options, Technique> {
  readonly isMask = true

  /** @internal Throws unless the mask can go on a layer with these others. It keeps time with its first layer. */
  join(layer: Layer, masks: readonly AnyMask[]): void {
    checkBody(this, layer[TECHNIQUE].backend)
    const { label, clock } = layer[STATE]
    if (masks.length > MOST_MASKS)
      throw new Error(`${label}: a layer has at most ${MOST_MASKS} masks, not ${masks.length}. Remove some.`)
    this[STATE].clock.followIfUnused(clock)
  }
}

export interface MaskClass<P extends Parameters> {
  new (options?: Inputs<P>): Mask<Inputs<P>> & Values<P>
  /** Hand it to another entry's `defineMask`. */
  readonly definition: MaskDefinition<P>
  /** @internal */
  readonly [TECHNIQUE]: Technique
}

/** How a mask combines with those before it. A first mask multiplies even with `'add'`, since masks start at 1. */
export function combineOf(mask: AnyMask, layer: Layer): 'multiply' | 'add' | 'subtract' {
  const { parameters, values } = mask[STATE]
  const isPlain = !parameters.combine.isShared || (values.combine === 'add' && layer.masks[0] === mask)
  return isPlain ? 'multiply' : (values.combine as 'add')
}

/** Says that a mask is left out of a vertex stage, since it reads what only a pixel has. */
export function warnOfVertexStage(mask: AnyMask, layer: Layer, input: string): void {
  const { label } = layer[STATE]
  mask[STATE].warn(label, `it reads ${input}, which a vertex doesn't have, so it can't aim how ${label} moves them.`)
}
