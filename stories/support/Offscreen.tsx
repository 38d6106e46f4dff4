import { createPortal, useFrame } from '@react-three/fiber'
import { useState, type ReactNode } from 'react'
import { Scene, type WebGLRenderTarget } from 'three'

function Draw({ target }: { target: WebGLRenderTarget }): null {
  useFrame(({ gl, scene, camera }) => {
    gl.setRenderTarget(target)
    gl.clear()
    gl.render(scene, camera)
    gl.setRenderTarget(null)
  })
  return null
}

/** Draws its children into `target` each frame, as a scene of their own. */
export function Offscreen({ target, children }: { target: WebGLRenderTarget; children: ReactNode }): ReactNode {
  const [scene] = useState(() => new Scene())
  return createPortal(
    <>
      {children}
      <Draw target={target} />
    </>,
    scene,
  )
}
