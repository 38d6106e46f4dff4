import { Canvas, useFrame, type CanvasProps } from '@react-three/fiber'
import { Suspense, useContext, useRef, type ReactNode } from 'react'
import type { ToneMapping } from 'three'
import { isSoftwareRenderer, isTest } from './quality.js'
import { InViewContext } from './StoryFrame.js'
import { webgpu, WebGPUContext } from './webgpu/either.js'

/** Composers and environment maps take a frame or two to join the picture. */
const settlingFrames = 3

/** Sets `data-drawn` on the canvas once the picture is complete. Tests and screenshots wait for it. */
function MarkDrawn(): null {
  const frames = useRef(0)
  useFrame(({ gl, invalidate }) => {
    frames.current += 1
    if (frames.current < settlingFrames) invalidate()
    if (frames.current === settlingFrames) gl.domElement.dataset.drawn = ''
  })
  return null
}

/** A `Canvas`'s props for WebGPURenderer, with the settings that its `gl` prop has for WebGLRenderer. */
function onWebGPU({ gl, onCreated }: CanvasProps): CanvasProps {
  const { antialias = true, toneMapping } = (gl ?? {}) as { antialias?: boolean; toneMapping?: ToneMapping }
  return {
    gl: ({ canvas }) => new webgpu.WebGPURenderer({ canvas: canvas as HTMLCanvasElement, antialias }).init(),
    onCreated(state) {
      state.gl.toneMapping = toneMapping ?? state.gl.toneMapping
      onCreated?.(state)
    },
  }
}

/** Several samples and soft shadows make a shader several times as slow to compile in software. */
const forTests = ({ gl, shadows, ...props }: CanvasProps): CanvasProps => ({
  ...props,
  gl: { ...gl, antialias: false },
  shadows: shadows && 'basic',
})

/** R3F's `Canvas`, filling the story, with the toolbar's renderer. It is `loading` while Suspense can't tell. */
export function Stage({ children, loading, ...given }: CanvasProps & { loading?: boolean }): ReactNode {
  const props = isTest ? forTests(given) : given
  const renderer = useContext(WebGPUContext) && onWebGPU(props)
  if (!useContext(InViewContext)) return null
  return (
    <Canvas dpr={isSoftwareRenderer ? 1 : [1, 2]} {...props} {...renderer} style={{ position: 'absolute', inset: 0 }}>
      <Suspense>
        {children}
        {!loading && <MarkDrawn />}
      </Suspense>
    </Canvas>
  )
}
