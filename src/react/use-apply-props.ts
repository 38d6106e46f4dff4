import { useStore } from '@react-three/fiber'
import { createContext, useContext, useInsertionEffect, useLayoutEffect, useRef, type Context } from 'react'
import type { Texture } from 'three'
import { isDev } from '../core/dev.js'
import type { Backend } from '../core/layer.js'
import type { Definition } from '../core/definition.js'
import { STATE, warnOfUnknown, type HasParameters } from '../core/parameter-state.js'
import { checkRenderer } from '../core/wrong-renderer.js'
import { rendererOf } from './fiber.js'
import { markAsColor, splitProps, writeProps, type Props } from './props.js'
import { tick } from './ticker.js'

interface Mounted {
  target?: HasParameters
  given?: Props
  props: Props
  stop?: () => void
}

function stopClock(mounted: Mounted): void {
  mounted.stop?.()
  mounted.stop = undefined
}

const contexts = /* @__PURE__ */ new Map<unknown, Context<HasParameters | undefined>>()

/** The context through which a provider, such as Wind, reaches the layers under it. */
export function contextOf(definition: Definition | undefined): Context<HasParameters | undefined> {
  if (!contexts.has(definition)) contexts.set(definition, createContext<HasParameters | undefined>(undefined))
  return contexts.get(definition)!
}

/**
 * Keeps a layer's, material's or effect's values equal to its props, and its clock running. Returns the function that
 * writes them, for a target that R3F has only just made.
 */
export function useApplyProps(
  ref: { current: HasParameters | null },
  technique: Definition & { backend?: Pick<Backend, 'nodes'> },
  given: Props,
): () => void {
  const store = useStore()
  const parent = useContext(contextOf(technique.parent))
  const mounted = useRef<Mounted>({ props: {} }).current

  function write(): void {
    const target = ref.current
    if (!target || (target === mounted.target && given === mounted.given)) return
    const [props, unknown] = splitProps(given, technique.parameters)
    if (isDev()) for (const name in unknown) warnOfUnknown(target[STATE], name)
    target[STATE].parent = parent?.[STATE]
    // R3F makes a new material when its `args` change.
    const isNew = target !== mounted.target
    // A mask's map holds numbers, not colours.
    if (!store.getState().linear && !('isMask' in target)) markAsColor(props.map as Texture | undefined)
    writeProps(target[STATE], props, isNew ? {} : mounted.props)
    if (isNew) stopClock(mounted)
    Object.assign(mounted, { target, props, given })
  }

  // Before any layout effect, in which a sibling may draw the scene, as drei's AccumulativeShadows does.
  useInsertionEffect(write)
  useLayoutEffect(() => {
    const target = ref.current!
    if (technique.backend) checkRenderer(rendererOf(store.getState()), target[STATE].label, technique.backend.nodes)
    write()
    mounted.stop ??= tick(store, target, technique)
  })

  useLayoutEffect(() => () => stopClock(mounted), [mounted])
  return write
}
