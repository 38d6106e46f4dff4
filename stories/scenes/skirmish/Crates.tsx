import type { ThreeElements } from '@react-three/fiber'
import { useLayoutEffect, useRef, type ReactNode } from 'react'
import { Matrix4, type InstancedMesh } from 'three'
import { box, merge, QUARTER, SIDES, times, type Part } from '../../support/parts.js'
import { useGeometry } from '../quest/useGeometry.js'

const ROW = 12
export const CRATES: number = ROW * ROW

const createCrate = (): Part =>
  merge(
    box('#c8955c', [0.62, 0.62, 0.62], [0, 0, 0]),
    times(4, (side) =>
      merge(
        box('#8a5a3c', [0.1, 0.69, 0.1], [0.3, 0, 0.3]),
        SIDES.map((end) => box('#8a5a3c', [0.5, 0.1, 0.1], [0, 0.295 * end, 0.3])),
      ).rotateY(side * QUARTER),
    ),
  )

/** A yard of crates, as one instanced mesh. Its children are layers. */
export function Crates({
  children,
  ...events
}: Pick<ThreeElements['group'], 'children' | 'onClick' | 'onPointerMove' | 'onPointerOut'>): ReactNode {
  const mesh = useRef<InstancedMesh>(null)
  useLayoutEffect(() => {
    for (let id = 0; id < CRATES; id++) {
      const [x, z] = [id % ROW, Math.floor(id / ROW)].map((cell) => 1.1 * (cell - (ROW - 1) / 2))
      mesh.current!.setMatrixAt(id, new Matrix4().makeRotationY(0.4 * Math.sin(id * id)).setPosition(x, 0.35, z))
    }
    mesh.current!.computeBoundingSphere()
  }, [])
  return (
    <>
      <mesh position-y={-0.1} receiveShadow>
        <boxGeometry args={[14, 0.2, 14]} />
        <meshLambertMaterial color="#566080" />
      </mesh>
      <instancedMesh ref={mesh} args={[useGeometry(createCrate), undefined, CRATES]} castShadow {...events}>
        <meshLambertMaterial vertexColors />
        {children}
      </instancedMesh>
    </>
  )
}
