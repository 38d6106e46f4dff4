import { useThree } from '@react-three/fiber'
import { EffectComposer } from '@react-three/postprocessing'
import { useLayoutEffect, useRef, type ComponentProps, type ComponentRef } from 'react'
import { Vector4 } from 'three'

/** A composer for one of drei's Views. It draws when the View does, in its place. */
export function ViewEffects(props: ComponentProps<typeof EffectComposer>) {
  const composer = useRef<ComponentRef<typeof EffectComposer>>(null)
  const get = useThree((state) => state.get)

  useLayoutEffect(() => {
    const { gl, scene } = get()
    const { onBeforeRender, onAfterRender } = scene
    let isComposing = false
    const isViewDrawing = () => !isComposing && gl.getScissorTest() && !gl.getRenderTarget()
    scene.onBeforeRender = () => {
      if (isViewDrawing()) scene.visible = false
    }
    scene.onAfterRender = () => {
      if (!isViewDrawing()) return
      scene.visible = isComposing = true
      if (composer.current) {
        const { z: width, w: height } = gl.getViewport(new Vector4()).multiplyScalar(gl.getPixelRatio()).round()
        fit(composer.current, width, height)
        composer.current.render()
      }
      isComposing = false
    }
    return () => void Object.assign(scene, { onBeforeRender, onAfterRender })
  }, [get])

  return <EffectComposer {...props} ref={composer} enabled={false} />
}

type Sized = { setSize(width: number, height: number): void }
type Parts = Partial<Record<'inputBuffer' | 'outputBuffer' | 'depthRenderTarget', Sized> & { passes: Sized[] }>

/** Sizes all of postprocessing's buffers and passes. Its own `setSize` would resize the canvas too. */
function fit(composer: object, width: number, height: number) {
  const { inputBuffer, outputBuffer, depthRenderTarget, passes = [] } = composer as Parts
  for (const part of [inputBuffer, outputBuffer, depthRenderTarget, ...passes]) part?.setSize(width, height)
}
