import { useLayoutEffect } from 'react'
import { type Object3D } from 'three'

export function useShadows(model: Object3D): void {
  useLayoutEffect(() => {
    model.traverse((part) => 'isMesh' in part && (part.castShadow = part.receiveShadow = true))
  }, [model])
}
