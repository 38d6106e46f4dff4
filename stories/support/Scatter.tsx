import type { ThreeElements } from '@react-three/fiber'
import { useLayoutEffect, useRef, type ReactNode } from 'react'
import { Color, MathUtils, Object3D, type BufferGeometry, type InstancedMesh } from 'three'

/** Poses and tints one instance. */
export type Place = (instance: Object3D, color: Color, index: number) => void

type ScatterProps = Omit<ThreeElements['instancedMesh'], 'args'> & {
  geometry: BufferGeometry
  count: number
  place: Place
  /** For `MathUtils.seededRandom`, which `place` may call. */
  seed?: number
}

/** A number in the range, from the seeded sequence. */
export const between = (low: number, high: number): number => MathUtils.lerp(low, high, MathUtils.seededRandom())

/** An instanced mesh whose instances are placed once. The child is its material. */
export function Scatter({ geometry, count, place, seed = 1, ...props }: ScatterProps): ReactNode {
  const ref = useRef<InstancedMesh>(null)

  useLayoutEffect(() => {
    const [mesh, instance, color] = [ref.current!, new Object3D(), new Color()]
    MathUtils.seededRandom(seed)
    for (let index = 0; index < count; index++) {
      place(instance, color, index)
      instance.updateMatrix()
      mesh.setMatrixAt(index, instance.matrix)
      mesh.setColorAt(index, color)
    }
    mesh.instanceMatrix.needsUpdate = mesh.instanceColor!.needsUpdate = true
  }, [geometry, count, place, seed])

  return <instancedMesh ref={ref} args={[geometry, undefined, count]} frustumCulled={false} {...props} />
}
