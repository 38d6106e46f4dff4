import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useRef, type RefObject } from 'react'
import { Vector4 } from 'three'
import { drawsToScreen } from '../scene/tone-mapping.js'

/** Has a composer draw when one of drei's Views does, in its place. Returns the ref for the composer. */
export function useComposerInView<Composer extends { render(): void }>(
  fit?: (composer: Composer, width: number, height: number) => void,
): RefObject<Composer | null> {
  const composer = useRef<Composer>(null)
  const get = useThree((state) => state.get)
  useLayoutEffect(() => {
    const { gl, scene } = get()
    const { onBeforeRender, onAfterRender } = scene
    let isComposing = false
    const isViewDrawing = (): boolean => !isComposing && gl.getScissorTest() && drawsToScreen(gl)
    scene.onBeforeRender = (...args) => {
      if (composer.current && isViewDrawing()) scene.visible = false
      else onBeforeRender.apply(scene, args)
    }
    scene.onAfterRender = (...args) => {
      if (!composer.current || !isViewDrawing()) return onAfterRender.apply(scene, args)
      const { z: width, w: height } = gl.getViewport(new Vector4()).multiplyScalar(gl.getPixelRatio()).round()
      scene.visible = isComposing = true
      try {
        fit?.(composer.current, width, height)
        composer.current.render()
      } finally {
        isComposing = false
      }
    }
    return () => void Object.assign(scene, { onBeforeRender, onAfterRender })
  }, [get, fit])
  return composer
}
