import { checkEffect } from '../core/effect-check.js'
import {
  describeEffect,
  type EffectDefinition,
  type EffectParameters,
  type EffectSource,
} from '../core/effect-definition.js'
import type { NoParameters } from '../core/describe.js'
import type { Parameters } from '../core/parameters.js'
import { drawSmallFor } from './draw-small.js'
import { effectClassOf, type EffectClass } from './effect.js'

/** Makes an effect's class from its props and its body. It gets `strength`, `view` and `exclude`. */
export function defineEffect<P extends Parameters = NoParameters, Period extends number | undefined = undefined>(
  source: EffectSource<P, Period>,
): EffectClass<EffectParameters<P, Period>> {
  const definition = describeEffect(source as never) as EffectDefinition
  checkEffect(definition)
  return effectClassOf(definition, drawSmallFor) as never
}
