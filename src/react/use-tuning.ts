import { useStore } from '@react-three/fiber'
import { createContext, useContext, useLayoutEffect, useRef, type Context, type RefObject } from 'react'
import type { Texture } from 'three'
import type { Backend } from '../core/layer.js'
import type { AnyTechnique } from '../core/technique.js'
import { TUNING, type Tunable } from '../core/tuning.js'
import { checkRenderer } from '../core/wrong-renderer.js'
import { markAsColor, splitProps, writeProps, type Props } from './props.js'
import { tick } from './ticker.js'

interface Mounted {
  target?: Tunable
  props: Props
  stop?: () => void
}

/** Provides what stands in for props that aren't given. */
export type ParentContext = Context<Tunable | undefined>

const NoParent: ParentContext = /* @__PURE__ */ createContext<Tunable | undefined>(undefined)

/** Keeps a layer's, material's or effect's values equal to its props, and its clock running. */
export function useTuning(
  ref: RefObject<Tunable | null>,
  technique: AnyTechnique & { backend?: Pick<Backend, 'nodes'> },
  given: Props,
  parentContext: ParentContext = NoParent,
): void {
  const store = useStore()
  const parent = useContext(parentContext)
  const mounted = useRef<Mounted>({ props: {} }).current

  useLayoutEffect(() => {
    const target = ref.current!
    if (technique.backend) checkRenderer(store.getState().gl, target[TUNING].label, technique.backend.nodes)
    const [props, unknown] = splitProps(given, technique.parameters)
    for (const name in unknown) target[TUNING].warnOfUnknown(name)
    target[TUNING].parent = parent?.[TUNING]
    // R3F makes a new material when its `args` change.
    const isNew = target !== mounted.target
    if (!store.getState().linear) markAsColor(props.map as Texture | undefined)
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
