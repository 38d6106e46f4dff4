import { useFrame } from '@react-three/fiber'
import { useMemo, useRef, type ReactNode } from 'react'
import { Object3D, type InstancedMesh } from 'three'
import { ball, box, drum, merge, put, QUARTER, SIDES, times, turned, type Part } from '../../support/parts.js'
import { useGeometry } from '../quest/useGeometry.js'
import { createTree } from '../village/plants.js'

const [STONE, ROOF, STEEL] = ['#cfc6b8', '#7a6a8c', '#dfe6ee']
const SOLDIERS = 9

const wall = (): Part =>
  merge(
    box(STONE, [6, 1.9, 0.4], [0, 0.95, 3]),
    times(6, (index) => box(STONE, [0.45, 0.3, 0.4], [0.8 * index - 2, 2.05, 3])),
    put(merge(drum(STONE, 0.7, 0.6, 2.7, 20), put(drum(ROOF, 0.8, 0, 1.1, 20), [0, 2.7, 0])), [3, 0, 3]),
  )

const createFort = (): Part =>
  merge(
    put(drum('#8fb865', 7.6, 7.6, 0.4, 64), [0, -0.4, 0]),
    drum('#d8c08c', 5.9, 5.9, 0.01, 64),
    times(4, (side) => wall().rotateY(side * QUARTER)),
    SIDES.map((side) => put(createTree('#4f9a58').scale(0.7, 0.7, 0.7), [6.5 * side, 0, 1.6 * side])),
  )

const createSoldier = (color: string): Part =>
  merge(
    turned(color, [
      [0.3, 0],
      [0.24, 0.3],
      [0.22, 0.6],
      [0.08, 0.75],
    ]),
    ball('#ffd2a8', 0.19, [0, 0.88, 0]),
    put(drum(STEEL, 0.23, 0, 0.3), [0, 0.93, 0]),
    put(drum(color, 0.22, 0.22, 0.06), [-0.28, 0.48, 0.05], [0, 0, QUARTER]),
    put(merge(drum('#8a5a3c', 0.03, 0.03, 1.2), put(drum(STEEL, 0.08, 0, 0.25), [0, 1.2, 0])), [0.32, 0.15, 0.05]),
  )

export const Fort = (): ReactNode => (
  <mesh geometry={useGeometry(createFort)} castShadow receiveShadow>
    <meshLambertMaterial vertexColors />
  </mesh>
)

const place = new Object3D()

/** One instanced mesh of soldiers, who march in a circle. Its children are layers. */
export function Patrol({
  color,
  radius,
  pace,
  children,
}: {
  color: string
  radius: number
  pace: number
  children: ReactNode
}): ReactNode {
  const mesh = useRef<InstancedMesh>(null)
  const geometry = useGeometry(useMemo(() => () => createSoldier(color), [color]))
  useFrame(({ clock: { elapsedTime } }) => {
    for (let index = 0; index < SOLDIERS; index++) {
      const angle = (2 * Math.PI * index) / SOLDIERS + (pace * elapsedTime) / radius
      place.position.set(
        radius * Math.sin(angle),
        0.08 * Math.abs(Math.sin(5 * elapsedTime + index)),
        radius * Math.cos(angle),
      )
      place.rotation.y = angle + Math.sign(pace) * QUARTER
      place.updateMatrix()
      mesh.current!.setMatrixAt(index, place.matrix)
    }
    mesh.current!.instanceMatrix.needsUpdate = true
  })
  return (
    <instancedMesh ref={mesh} args={[geometry, undefined, SOLDIERS]} frustumCulled={false} castShadow>
      <meshLambertMaterial vertexColors />
      {children}
    </instancedMesh>
  )
}
