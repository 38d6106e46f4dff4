import type { Preview } from '@storybook/react-vite'
import type { ReactNode } from 'react'
import { loadWebGPU, WebGPUContext } from '../stories/support/webgpu/either.js'

/** The toolbar's choice of renderer. A story that needs WebGLRenderer sets `globals: { renderer: 'webgl' }`. */
export const rendererSwitch = {
  globalTypes: {
    renderer: {
      description: 'Renderer',
      toolbar: {
        icon: 'component',
        dynamicTitle: true,
        items: [
          { value: 'webgl', title: 'WebGLRenderer' },
          { value: 'webgpu', title: 'WebGPURenderer' },
        ],
      },
    },
  },
  loaders: ({ globals }) => (globals.renderer === 'webgpu' ? loadWebGPU() : undefined),
} satisfies Preview

export const OnRenderer = ({ renderer, children }: { renderer: unknown; children: ReactNode }): ReactNode => (
  <WebGPUContext key={String(renderer)} value={renderer === 'webgpu'}>
    {children}
  </WebGPUContext>
)
