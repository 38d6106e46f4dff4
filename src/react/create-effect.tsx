import { useThree } from '@react-three/fiber'
import { forwardRef, useContext, useImperativeHandle, useLayoutEffect, useRef, useState, type Context } from 'react'
import type { Camera, Object3D } from 'three'
import type { NoParameters } from '../core/describe.js'
import type { EffectDefinition, EffectParameters, EffectSource } from '../core/effect-definition.js'
import { EFFECT, type AnyEffect } from '../core/effect-state.js'
import type { Inputs, Parameters, Values } from '../core/parameters.js'
import { checkRenderer } from '../core/wrong-renderer.js'
import { rendererOf } from './fiber.js'
import type { Props } from './props.js'
import { ticking } from './ticker.js'
import type { Component } from './types.js'
import { useApplyProps } from './use-apply-props.js'

export type EffectComponent<P extends Parameters> = Component<Inputs<P>, Values<P>> & {
  /** Hand it to another entry. */
  readonly definition: EffectDefinition<P>
}

export interface DefineEffect {
  /** Makes an effect from its props and its body. It gets `strength`, `exclude` and refs. Call it once, outside any component. */
  <P extends Parameters = NoParameters, Period extends number | undefined = undefined>(
    source: EffectSource<P, Period>,
  ): EffectComponent<EffectParameters<P, Period>>
}

/** What an effect needs of either renderer's composer. */
export interface Composer {
  camera: Camera
  scene?: Object3D
  requestRebuild(): void
}

/** Returns the composer around a component, and has it rebuild when the component mounts or unmounts. */
export function useComposer<Parent extends Composer>(name: string, context: Context<Parent>, nodes: boolean): Parent {
  const composer = useContext(context)
  checkRenderer(useThree(rendererOf), name, nodes)
  if (!composer) {
    const source = nodes ? 'rennet/webgpu/effects' : '@react-three/postprocessing'
    throw new Error(`${name} has no frame to work on. Make it the child of an <EffectComposer> from '${source}'.`)
  }
  const { requestRebuild } = composer
  // A composer looks for its effects only when it renders.
  useLayoutEffect(() => {
    requestRebuild()
    return requestRebuild
  }, [requestRebuild])
  return composer
}

/** Makes the function that turns one renderer's effects into components. `optionsOf` gives what their constructors need. */
export const effectFactory =
  <Parent extends Composer>(context: Context<Parent>, nodes: boolean, optionsOf: (composer: Parent) => object) =>
  <Options extends object, Instance extends object>(
    Class: (new (options: never) => Instance) & { definition: object },
  ): Component<Options, Instance> => {
    const { name } = Class
    const Effect = forwardRef<Instance, Options>((props, ref) => {
      const composer = useComposer(name, context, nodes)
      const [effect] = useState(() => new Class(optionsOf(composer) as never) as Instance & AnyEffect)
      const state = effect[EFFECT]
      useApplyProps(useRef(effect), state.technique, props as Props)
      useLayoutEffect(() => {
        state.runsOwnClock = false
        state.frame.camera = composer.camera
        state.frame.scene = composer.scene
      }, [state, composer.camera, composer.scene])
      // A composer still finds an effect that Activity or Suspense has hidden, and R3F disposes of no primitive.
      useLayoutEffect(() => {
        state.frame.isHidden = false
        return () => {
          state.frame.isHidden = true
          state.free()
        }
      }, [state])
      useImperativeHandle(ref, () => effect, [effect])
      return (
        <>
          <primitive object={effect} />
          {ticking(state.technique)}
        </>
      )
    })
    return Object.assign(Effect, { displayName: name, definition: Class.definition })
  }
