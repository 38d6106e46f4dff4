// A `SplitView`'s panes, for frames that go through a composer.
import { useThree } from '@react-three/fiber'
import { EffectGroup } from '@react-three/postprocessing'
import { RenderPass, type EffectPass, type Pass } from 'postprocessing'
import { useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react'
import type { ColorNoiseLayer } from 'rennet'
import type { WebGLRenderTarget } from 'three'
import { useSplitEdges } from '../../support/SplitView.js'
import { either } from '../../support/webgpu/either.js'

/** Lets a pass draw only in one pane. `around` wraps each draw. */
function usePane(pass: Pass | null, index: number, around: (draw: () => void) => void): void {
  const edges = useSplitEdges()
  const invalidate = useThree((state) => state.invalidate)
  useLayoutEffect(() => {
    if (!pass) return
    const { render } = pass
    const confined: Pass['render'] = (renderer, input, output, ...rest) => {
      const buffers = [input, output] as WebGLRenderTarget[]
      for (const buffer of buffers) {
        const [left, right] = [edges[index], edges[index + 1]].map((edge) => Math.round(edge * buffer.width))
        buffer.scissor.set(left, 0, right - left, buffer.height)
        buffer.scissorTest = true
      }
      around(() => render.call(pass, renderer, input, output, ...rest))
      for (const buffer of buffers) buffer.scissorTest = false
    }
    Object.assign(pass, { render: confined })
    invalidate()
    return () => void Object.assign(pass, { render })
  })
}

/** Shows its effects in one pane. Every pane needs one, in order. */
function PassPane({ index, children }: { index: number; children: ReactNode }): ReactNode {
  const [pass, setPass] = useState<EffectPass | null>(null)
  const isLast = index === useSplitEdges().length - 2
  usePane(pass, index, (draw) => {
    draw()
    // All panes read one buffer and write the other. A pass resets this whenever it recompiles.
    Object.assign(pass!, { needsSwap: isLast })
  })
  return <EffectGroup ref={setPass}>{children}</EffectGroup>
}

/** Draws the scene again in the first pane, with a layer turned off. Goes first in the composer. */
function PassWithout({ layer }: { layer: { current: ColorNoiseLayer | null } }): ReactNode {
  const scene = useThree((state) => state.scene)
  const camera = useThree((state) => state.camera)
  const pass = useMemo(() => new RenderPass(scene, camera), [scene, camera])
  useEffect(() => () => pass.dispose(), [pass])
  usePane(pass, 0, (draw) => {
    if (!layer.current) return
    const { strength } = layer.current
    Object.assign(layer.current, { strength: 0 })
    draw()
    Object.assign(layer.current, { strength })
  })
  return <primitive object={pass} />
}

export const EffectPane = either('EffectPane', PassPane)
export const PaneWithout = either('PaneWithout', PassWithout)
