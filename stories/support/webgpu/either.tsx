import { useThree } from '@react-three/fiber'
import { createContext, forwardRef, type ComponentType } from 'react'
import type { Defined } from '../../../src/leva/descriptions.js'
import type * as parts from './parts.js'

/** Whether a `Stage` draws with WebGPURenderer, as the toolbar says. */
export const WebGPUContext = createContext(false)

/** Set by `loadWebGPU`, so that a visitor who stays on WebGL never fetches it. */
export let webgpu: typeof parts

export async function loadWebGPU(): Promise<void> {
  webgpu ??= await import('./parts.js')
}

export const useIsWebGPU = (): boolean => useThree(({ gl }) => 'isWebGPURenderer' in gl)

/** A component that is `OnWebGL`, or else its twin, by the renderer of its canvas. A name is one in `parts.ts`. */
export function either<Props extends object>(
  twin: keyof typeof parts | (() => unknown),
  OnWebGL: ComponentType<Props>,
): ComponentType<Props> {
  let OnWebGPU: unknown
  // react-spring gives a plain function no ref, and renders it on every frame.
  const Either = forwardRef(function Either(props, ref) {
    const Component = useIsWebGPU()
      ? ((OnWebGPU ??= typeof twin === 'string' ? webgpu[twin] : twin()) as ComponentType<Props>)
      : OnWebGL
    return <Component {...(props as Props)} ref={ref} />
  })
  // leva finds a component's props by these.
  const { displayName, definition } = OnWebGL as Partial<Defined>
  return Object.assign(Either, { displayName, definition }) as unknown as ComponentType<Props>
}
