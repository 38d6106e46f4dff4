import { useThree } from '@react-three/fiber'
import { createContext, type ComponentType, type ReactNode } from 'react'
import type * as parts from './parts.js'

/** Whether a `Stage` draws with WebGPURenderer, as the toolbar says. */
export const WebGPUContext = createContext(false)

/** Set by `loadWebGPU`, so that a visitor who stays on WebGL never fetches it. */
export let webgpu: typeof parts

export async function loadWebGPU(): Promise<void> {
  webgpu ??= await import('./parts.js')
}

export const useIsWebGPU = (): boolean => useThree(({ gl }) => 'isWebGPURenderer' in gl)

/** A component that is `OnWebGL`, or else its namesake in `parts.ts`, by the renderer of its canvas. */
export function either<Props extends object>(
  name: keyof typeof parts,
  OnWebGL: ComponentType<Props>,
): ComponentType<Props> {
  return function Either(props: Props): ReactNode {
    const Component = useIsWebGPU() ? (webgpu[name] as unknown as ComponentType<Props>) : OnWebGL
    return <Component {...props} />
  }
}
