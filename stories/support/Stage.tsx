import { Canvas, useFrame, type CanvasProps } from '@react-three/fiber'
import { Suspense, useRef, type ReactNode } from 'react'
import { isSoftwareRenderer } from './quality.js'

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

/** R3F's `Canvas`, filling the story. */
export function Stage({ children, ...props }: CanvasProps): ReactNode {
  return (
    <Canvas dpr={isSoftwareRenderer ? 1 : [1, 2]} {...props} style={{ position: 'absolute', inset: 0 }}>
      <Suspense>
        {children}
        <MarkDrawn />
      </Suspense>
    </Canvas>
  )
}
