// panes.tsx for WebGPURenderer: each pane is a branch of one node.
import { useThree } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react'
import type { ColorNoiseLayer } from 'rennet'
import { NodeEffect, type NodeEffectProps } from 'rennet/webgpu/effects'
import { pass, select, uniform, uv } from 'three/tsl'
import type { Node, NodeFrame } from 'three/webgpu'
import { useSplitEdges } from '../../support/SplitView.js'

type Create = NodeEffectProps['create']

/** True to the right of one edge. */
function useBeyond(index: number): Node<'bool'> {
  const [edge] = useState(() => uniform(0))
  const edges = useSplitEdges()
  const invalidate = useThree((state) => state.invalidate)
  useLayoutEffect(() => {
    edge.value = edges[index]
    invalidate()
  })
  return useMemo(() => uv().x.greaterThanEqual(edge), [edge])
}

export function EffectPane({ index, children }: { index: number; children: ReactNode }): ReactNode {
  const inPane = useBeyond(index)
  const [open, close] = useMemo((): Create[] => {
    let earlierPanes: Node<'vec4'>
    return [(input, scenePass) => ((earlierPanes = input), scenePass), (input) => select(inPane, input, earlierPanes)]
  }, [inPane])
  return (
    <>
      <NodeEffect create={open} />
      {children}
      <NodeEffect create={close} />
    </>
  )
}

export function PaneWithout({ layer }: { layer: { current: ColorNoiseLayer | null } }): ReactNode {
  const { scene, camera } = useThree()
  const withLayer = useBeyond(1)
  const bare = useMemo(() => {
    const bare = pass(scene, camera, { samples: 0 })
    const draw = bare.updateBefore.bind(bare)
    bare.updateBefore = (frame: NodeFrame): undefined => {
      const { strength } = layer.current!
      layer.current!.strength = 0
      draw(frame)
      layer.current!.strength = strength
    }
    return bare
  }, [scene, camera, layer])
  useEffect(() => () => bare.dispose(), [bare])
  return <NodeEffect create={useMemo((): Create => (input) => select(withLayer, input, bare), [withLayer, bare])} />
}
