import type { ReactNode } from 'react'
import { Fit, Stage } from '../../support/index.js'

const [MOVES, STAYS, INK] = ['#f0542e', '#2670c9', '#2b1c1c']

/** A flat cartoon landscape, whose ground is at y = -0.5. */
export function Lawn({ children }: { children: ReactNode }): ReactNode {
  const disc = (x: number, y: number, radius: number, color: string, z: number): ReactNode => (
    <mesh position={[x, y, z]}>
      <circleGeometry args={[radius, 128]} />
      <meshBasicMaterial color={color} />
    </mesh>
  )
  return (
    <Stage flat orthographic>
      <Fit width={2} height={1.55} />
      <color attach="background" args={['#fbf0d9']} />
      {disc(-0.45, 0.16, 0.42, '#fddfa0', -4)}
      {disc(0.9, -2.1, 2, '#dfe6b8', -3)}
      {disc(-1, -2.25, 2, '#c9dba4', -2)}
      <mesh position={[0, -2.5, -1]}>
        <planeGeometry args={[20, 4]} />
        <meshBasicMaterial color="#5d4436" />
      </mesh>
      {children}
    </Stage>
  )
}

interface WireframeProps {
  visible: boolean
  /** Of the 1 × 1 plane that it outlines. */
  rows: number
  /** Vertices above this height are marked as moving. */
  root?: number
}

/** A plane's triangles and vertices. They are meshes, so a layer above them moves them with the plane. */
export function Wireframe({ visible, rows, root = -0.5 }: WireframeProps): ReactNode {
  const heights = Array.from({ length: rows + 1 }, (_, row) => row / rows - 0.5)
  return (
    <group visible={visible} position-z={0.01}>
      <mesh>
        <planeGeometry args={[1, 1, 1, rows]} />
        <meshBasicMaterial color={INK} wireframe />
      </mesh>
      {heights.flatMap((y) =>
        [-0.5, 0.5].map((x) => (
          <mesh key={`${x} ${y}`} position={[x, y, 0.01]}>
            <circleGeometry args={[0.022, 20]} />
            <meshBasicMaterial color={y > root ? MOVES : STAYS} />
          </mesh>
        )),
      )}
    </group>
  )
}
