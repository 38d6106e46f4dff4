// What `defineEffect` does on either back end.
import { checkEffect } from '../core/effect-check.js'
import { effectTechniqueOf, type EffectTechnique } from '../core/effect-code.js'
import { describeEffect, type EffectDefinition } from '../core/effect-definition.js'
import { EFFECT, type AnyEffect, type DrawSmall } from '../core/effect-state.js'
import { defineAccessors } from '../core/parameter-state.js'

export type DrawSmallFor = (effect: AnyEffect) => DrawSmall

/** A user's definition with the shared props. It throws on a mistake. */
export function checkedEffect(source: object): EffectDefinition {
  const definition = describeEffect(source as never) as EffectDefinition
  checkEffect(definition)
  return definition
}

/** The class of one effect, with an accessor for each of its props. */
export function createEffectClass(
  Base: new (technique: EffectTechnique, options: never) => AnyEffect,
  definition: EffectDefinition,
  drawSmallFor?: DrawSmallFor,
): never {
  const technique = effectTechniqueOf(definition)
  class DefinedEffect extends Base {
    static readonly definition = definition

    constructor(options: never) {
      super(technique, options)
      if (technique.texels) this[EFFECT].drawSmall = drawSmallFor!(this)
    }
  }
  defineAccessors(DefinedEffect.prototype, technique.parameters)
  return Object.defineProperty(DefinedEffect, 'name', { value: `${definition.name}Effect` }) as never
}
