import { useStore, useThree } from '@react-three/fiber'
import { forwardRef, useImperativeHandle, useLayoutEffect, useMemo, useState, type ReactNode } from 'react'
import { TECHNIQUE } from '../core/layer.js'
import type { Inputs } from '../core/parameters.js'
import { parseLook, type LookDocument, type LookSupplies } from '../looks/document.js'
import type { Look, LookClass, LookProps as Shared } from '../looks/look.js'
import { attachLayer, checkAttached } from './attach.js'
import { Ticking, tick } from './ticker.js'
import type { Component } from './types.js'
import { useApplyProps } from './use-apply-props.js'
import { useLook } from './use-look.js'

export interface LookProps extends Inputs<Shared>, LookSupplies {
  /** One of `looks`, or a look's JSON. A bad one is reported, and the last good one stays. */
  look: LookDocument | string
  /** Makes the look's background the scene's. */
  background?: boolean
  /** Its masks. */
  children?: ReactNode
}

export function createLook(Class: LookClass): Component<LookProps, Look> {
  const technique = Class[TECHNIQUE]
  const LookComponent = forwardRef<Look, LookProps>(
    ({ look, refs = {}, components, background, children, ...props }, ref) => {
      const supplies = { refs, components }
      const good = useLook('Look', look, supplies, () => [parseLook(look, supplies), supplies] as const)
      const [first] = useState(good)
      const held = useMemo(() => ({ current: new Class(first?.[0] ?? { version: 1 }, first?.[1]) }), [first])
      const [instance, store, scene] = [held.current, useStore(), useThree((state) => state.scene)]
      useApplyProps(held, technique, props)
      useLayoutEffect(() => {
        if (good) instance.load(...good)
        const members = instance.layers.flatMap((layer) => [layer, ...layer.masks])
        const stops = members.map((member) => tick(store, member, member[TECHNIQUE]))
        return () => stops.forEach((stop) => stop())
      }, [instance, good, store])
      useLayoutEffect(() => (background ? instance.showBackground(scene) : undefined), [instance, background, scene])
      useLayoutEffect(() => checkAttached(instance), [instance])
      useImperativeHandle(ref, () => instance, [instance])
      return (
        <>
          <primitive object={instance} attach={attachLayer}>
            {children}
          </primitive>
          <Ticking />
        </>
      )
    },
  )
  return Object.assign(LookComponent, { displayName: 'Look' })
}
