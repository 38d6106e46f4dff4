import type { Values } from '../../authoring.js'
import type { Definition } from '../../core/definition.js'
import { clockOf } from '../../core/describe.js'
import { STATE, type HasParameters } from '../../core/parameter-state.js'
import type { ClockParameters } from '../../core/shared-parameters.js'
import { PERIOD, SPEED, weather, type Weather } from './parameters.js'

/** Gives every sway and cloud shadow under it one wind and one clock. A layer's own prop wins. */
export const wind: Definition<Weather & ClockParameters> & { kind: ''; name: 'Wind' } = {
  kind: '',
  name: 'Wind',
  parameters: { ...weather, ...clockOf({ period: PERIOD, speed: SPEED }) } as never,
  // A wind alone draws nothing: the sways under it ask for frames.
  isAnimated: () => false,
}

/** A layer's own value, or else its wind's. */
export function inWind<Name extends keyof Weather>(layer: object, name: Name): Values<Weather>[Name] {
  const own = (layer as HasParameters)[STATE]
  return (own.given.has(name) ? own : (own.parent ?? own)).values[name] as never
}
