import type { NoParameters } from '../core/describe.js'
import type { EffectParameters, EffectSource } from '../core/effect-definition.js'
import type { Parameters } from '../core/parameters.js'
import { checkedEffect } from '../scene/effect-class.js'
import { drawSmallFor } from './draw-small.js'
import { effectClassOf, type EffectClass } from './effect.js'

/** Makes an effect's class from its props and its body. It gets `strength`, `view` and `exclude`. */
export function defineEffect<P extends Parameters = NoParameters, Period extends number | undefined = undefined>(
  source: EffectSource<P, Period>,
): EffectClass<EffectParameters<P, Period>> {
  return effectClassOf(checkedEffect(source), drawSmallFor) as never
}
