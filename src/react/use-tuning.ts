import { useStore } from '@react-three/fiber'
import { useLayoutEffect, useRef, type RefObject } from 'react'
import type { AnyTechnique } from '../core/technique.js'
import { TUNING, type Tunable } from '../core/tuning.js'
import { writeProps, type Props } from './props.js'
import { tick } from './ticker.js'

interface Mounted {
  target?: Tunable
  props: Props
  stop?: () => void
}

/** Keeps a layer's, material's or effect's values equal to its props, and its clock running. */
export function useTuning(ref: RefObject<Tunable | null>, technique: AnyTechnique, props: Props): void {
  const store = useStore()
  const mounted = useRef<Mounted>({ props: {} }).current

  useLayoutEffect(() => {
    const target = ref.current!
    if ('isWebGPURenderer' in store.getState().gl) {
      throw new Error(`${target[TUNING].label} patches GLSL, which WebGPURenderer doesn't run. Use a WebGLRenderer.`)
    }
    // R3F makes a new material when its `args` change.
    const isNew = target !== mounted.target
    writeProps(target[TUNING], props, isNew ? {} : mounted.props)
    if (isNew || !mounted.stop) {
      mounted.stop?.()
      mounted.stop = tick(store, target, technique)
    }
    mounted.target = target
    mounted.props = props
  })

  useLayoutEffect(
    () => () => {
      mounted.stop?.()
      mounted.stop = undefined
    },
    [mounted],
  )
}
