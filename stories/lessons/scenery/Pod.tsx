import type { ReactNode } from 'react'
import { SwayLayer } from 'rennet'
import { LatheGeometry, Vector2 } from 'three'
import { steadyWind } from './Blades.js'

const radii = [0, 0.62, 0.92, 0.95, 0.74, 0.44, 0.2, 0]
const heights = [0, 0.16, 0.58, 1.12, 1.7, 2.25, 2.8, 3.4]
const geometry = new LatheGeometry(
  radii.map((radius, ring) => new Vector2(radius, heights[ring])),
  10,
)

interface PodProps {
  /** How far Sway moves its tip. */
  amplitude: number
  /** In radians. */
  turn: number
}

/** A seed pod of few triangles. Its child is its material. */
export function Pod({ amplitude, turn, children }: PodProps & { children: ReactNode }): ReactNode {
  return (
    <mesh geometry={geometry} position={[-0.2, -1.65, 0]} rotation={[0.25, turn, 0]}>
      {children}
      <SwayLayer {...steadyWind} amplitude={amplitude} />
    </mesh>
  )
}

/** The edges of the pod's near side, over a `fill` or over whatever lies behind. */
export function Wireframe({
  fill,
  color = '#7cc0f8',
  ...pod
}: PodProps & { fill?: string; color?: string }): ReactNode {
  return (
    <>
      <Pod {...pod}>
        <meshBasicMaterial
          color={fill}
          colorWrite={!!fill}
          polygonOffset
          polygonOffsetFactor={2}
          polygonOffsetUnits={2}
        />
      </Pod>
      <Pod {...pod}>
        <meshBasicMaterial color={color} wireframe transparent />
      </Pod>
    </>
  )
}
