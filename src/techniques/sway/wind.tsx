import { createContext, forwardRef, useImperativeHandle, useRef, useState, type ReactNode } from 'react'
import type { Values } from '../../core/parameters.js'
import { defineAccessors, Tuning, TUNING, type Tunable } from '../../core/tuning.js'
import type { Component } from '../../react/types.js'
import { useTuning } from '../../react/use-tuning.js'
import { windParameters, type WindOptions } from './parameters.js'

export const WindContext = /* @__PURE__ */ createContext<Tunable | undefined>(undefined)

export type Wind = Values<typeof windParameters>
export type WindProps = WindOptions & { children?: ReactNode }

// A wind alone draws nothing: the sways under it ask for frames.
const technique = { name: 'Wind', parameters: windParameters, moves: (): boolean => false }

function createWind(): Wind & Tunable {
  const wind = { [TUNING]: new Tuning('Wind', windParameters) }
  defineAccessors(wind, windParameters)
  return wind as Wind & Tunable
}

/** Gives every sway under it one wind and one clock. A sway's own prop wins. */
export const Wind: Component<WindProps, Wind> = /* @__PURE__ */ forwardRef<Wind, WindProps>(function Wind(
  { children, ...own },
  ref,
) {
  const [wind] = useState(createWind)
  useTuning(useRef(wind), technique, own)
  useImperativeHandle(ref, () => wind, [wind])
  return <WindContext value={wind}>{children}</WindContext>
})
