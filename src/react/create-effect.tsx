import { EffectComposerContext } from '@react-three/postprocessing'
import { forwardRef, useContext, useImperativeHandle, useLayoutEffect, useRef, useState } from 'react'
import type { Camera } from 'three'
import { EFFECT, type TechniqueEffect } from '../core/effect.js'
import { splitProps, type Props } from './props.js'
import type { Component } from './types.js'
import { useTuning } from './use-tuning.js'

export function createEffect<Options extends object, Instance extends TechniqueEffect<never>>(
  name: string,
  construct: (camera: Camera) => Instance,
): Component<Options, Instance> {
  const EffectComponent = forwardRef<Instance, Options>((props, ref) => {
    const composer = useContext(EffectComposerContext)
    if (!composer) throw new Error(`${name} has no frame to work on. Make it the child of an <EffectComposer>.`)
    const { camera, requestRebuild } = composer

    const [effect] = useState(() => construct(camera))
    const state = effect[EFFECT]
    useTuning(useRef(effect), state.technique, splitProps(props as Props, state.technique.parameters)[0])
    useLayoutEffect(() => {
      state.runsOwnClock = false
      effect.mainCamera = camera
    }, [effect, state, camera])
    // The composer looks for its effects only when it renders.
    useLayoutEffect(() => {
      requestRebuild()
      return requestRebuild
    }, [requestRebuild])
    useImperativeHandle(ref, () => effect, [effect])
    return <primitive object={effect} />
  })
  EffectComponent.displayName = name
  return EffectComponent
}
