import type { ComponentType, ReactNode } from 'react'
import type { LookDocument, LookSupplies } from '../looks/document.js'
import { effectReader } from '../looks/effects.js'
import { useLook } from './use-look.js'

export interface LookEffectsProps extends LookSupplies {
  /** One of `looks`, or a look's JSON. A bad one is reported, and the last good one stays. */
  look: LookDocument | string
  /** Scales the strength of each of its effects. */
  strength?: number
}

export function createLookEffects(define: (definition: never) => unknown): (props: LookEffectsProps) => ReactNode {
  const read = effectReader(define as (definition: never) => ComponentType<{ strength: number }>)
  return function LookEffects({ look, strength = 1, ...supplies }) {
    const effects = useLook('LookEffects', look, supplies, () => read(look, supplies))
    return effects?.map(([Effect, props], index) => (
      <Effect key={index} {...props} strength={strength * ((props.strength as number | undefined) ?? 1)} />
    ))
  }
}
