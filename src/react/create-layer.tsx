import { forwardRef, useImperativeHandle, useLayoutEffect, useMemo, type ReactNode } from 'react'
import { TECHNIQUE, type Layer, type LayerClass } from '../core/layer.js'
import type { Mask, MaskClass } from '../core/mask.js'
import type { Parameters } from '../core/parameters.js'
import { attachLayer, attachMask, checkAttached } from './attach.js'
import type { Props } from './props.js'
import { ticking } from './ticker.js'
import type { LayerComponent, MaskComponent } from './types.js'
import { useApplyProps } from './use-apply-props.js'

/** The class behind each component. */
export const classes = /* @__PURE__ */ new WeakMap<object, LayerClass<Parameters>>()

function createComponent(Class: LayerClass<Parameters>, kind: 'Layer' | 'Mask'): never {
  const technique = Class[TECHNIQUE]
  const Component = forwardRef<Layer | Mask, Props>((props, ref) => {
    // A hot reload keeps a component's state, but not its memos.
    const held = useMemo(() => ({ current: new Class() }), [])
    const { children, ...own } = props
    const instance = held.current
    useApplyProps(held, technique, kind === 'Layer' ? own : props)
    useLayoutEffect(() => checkAttached(instance), [instance])
    useImperativeHandle(ref, () => instance, [instance])
    return (
      <>
        <primitive object={instance} attach={kind === 'Layer' ? attachLayer : attachMask}>
          {kind === 'Layer' && (children as ReactNode)}
        </primitive>
        {ticking(technique)}
      </>
    )
  })
  classes.set(Component, Class)
  return Object.assign(Component, { displayName: technique.name + kind, definition: Class.definition }) as never
}

export const createLayer = <P extends Parameters, M>(Class: LayerClass<P, M>): LayerComponent<P, M> =>
  createComponent(Class as never, 'Layer')

export const createMask = <P extends Parameters>(Class: MaskClass<P>): MaskComponent<P> =>
  createComponent(Class as never, 'Mask')
