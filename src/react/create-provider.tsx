import { forwardRef, useImperativeHandle, useState, type ReactNode } from 'react'
import type { Definition } from '../core/definition.js'
import { defineAccessors, ParameterState, STATE } from '../core/parameter-state.js'
import type { Inputs, Parameters, Values } from '../core/parameters.js'
import type { Props } from './props.js'
import { ticking } from './ticker.js'
import type { Component } from './types.js'
import { contextOf, useApplyProps } from './use-apply-props.js'

export type ProviderProps<P extends Parameters> = Inputs<P> & { children?: ReactNode }

/** A component whose props stand in for those of the layers under it that name its definition as their `parent`. */
export function createProvider<P extends Parameters>(
  definition: Definition & { parameters: P },
): Component<ProviderProps<P>, Values<P>> {
  const { name, parameters } = definition
  const Context = contextOf(definition)
  const Provider = forwardRef<object, Props>(({ children, ...props }, ref) => {
    const [held] = useState(() => {
      const current = { [STATE]: new ParameterState(name, parameters) }
      defineAccessors(current, parameters)
      return { current }
    })
    useApplyProps(held, definition, props)
    useImperativeHandle(ref, () => held.current, [held])
    return (
      <Context value={held.current}>
        {ticking(definition)}
        {children as ReactNode}
      </Context>
    )
  })
  return Object.assign(Provider, { displayName: name }) as never
}
