import { createPortal, useFrame, type ThreeElements } from '@react-three/fiber'
import { useEffect, useMemo, useState, type ReactNode } from 'react'
import { HalfFloatType, NearestFilter, OrthographicCamera, Scene, Vector2, WebGLRenderTarget } from 'three'
import { useIsWebGPU } from '../../support/webgpu/either.js'

/** Sees half the width of a unit square, round the ranger's shirt. */
const camera = new OrthographicCamera(-0.25, 0.25, 0.2, -0.3, -1, 1)

type LoupeProps = ThreeElements['mesh'] & { pixels: number }

/** Draws a sprite at so many `pixels` across, and enlarges them to a unit square. The child is the sprite's material. */
export function Loupe({ pixels, children, ...props }: LoupeProps): ReactNode {
  const [scene] = useState(() => new Scene())
  const startsAtTop = useIsWebGPU()
  const target = useMemo(() => {
    const target = new WebGLRenderTarget(pixels, pixels, { type: HalfFloatType, magFilter: NearestFilter })
    if (startsAtTop) Object.assign(target.texture, { repeat: new Vector2(1, -1), offset: new Vector2(0, 1) })
    return target
  }, [pixels, startsAtTop])
  useEffect(() => () => target.dispose(), [target])
  useFrame(({ gl }) => {
    gl.setRenderTarget(target)
    gl.render(scene, camera)
    gl.setRenderTarget(null)
  })
  return (
    <>
      {createPortal(
        <mesh>
          <planeGeometry />
          {children}
        </mesh>,
        scene,
      )}
      <mesh {...props}>
        <planeGeometry />
        <meshBasicMaterial map={target.texture} />
      </mesh>
    </>
  )
}
