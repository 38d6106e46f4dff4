import { useThree } from '@react-three/fiber'
import { useLayoutEffect } from 'react'

/** Zooms the camera so that a rectangle around the origin stays in the picture, whatever the story's shape. */
export function Fit({ width, height }: { width: number; height: number }): null {
  const { camera, size, viewport, invalidate } = useThree()
  const { getCurrentViewport } = viewport

  useLayoutEffect(() => {
    camera.zoom = 1
    const seen = getCurrentViewport(camera, [0, 0, 0], size)
    camera.zoom = Math.min(seen.width / width, seen.height / height)
    camera.updateProjectionMatrix()
    invalidate()
  }, [camera, size, getCurrentViewport, invalidate, width, height])

  return null
}
