import type { ReactNode } from 'react'
import { BackSide, BoxGeometry, FrontSide, TorusKnotGeometry, Vector3, type BufferGeometry } from 'three'
import { useMemo, useEffect } from 'react'
import { Bench, Card } from './Bench.js'

export const INK = '#1a1423'

const solids = [
  { geometry: new TorusKnotGeometry(0.45, 0.17, 96, 16), color: '#ff9db0', at: [-0.7, 0.7, 0] },
  { geometry: new BoxGeometry(0.95, 0.95, 0.95), color: '#4fb0c0', at: [0.75, -0.75, 0] },
] as const

/** The bench, with paper behind it. */
export function Desk({ children }: { children: ReactNode }): ReactNode {
  return (
    <Bench>
      <group position-z={-3} scale={1.2}>
        <Card>
          <meshBasicMaterial color="#f3e3c8" />
        </Card>
      </group>
      {children}
    </Bench>
  )
}

/** A knot and a cube. `beside` adds something to each, and the children are layers. */
export function Solids({
  turn,
  beside,
  children,
}: {
  turn: number
  beside?: (geometry: BufferGeometry) => ReactNode
  children?: ReactNode
}): ReactNode {
  return (
    <group>
      {solids.map(({ geometry, color, at }) => (
        <mesh key={color} geometry={geometry} position={at} rotation={[0.5, turn, 0]}>
          <meshLambertMaterial color={color} />
          {beside?.(geometry)}
        </mesh>
      ))}
      {children}
    </group>
  )
}

interface PlainHullProps {
  geometry: BufferGeometry
  distance: number
  /** Shows its front faces, half clear, in place of its back faces. */
  front?: boolean
}

/** The textbook hull: a copy whose vertices have each moved along their own normal. */
export function PlainHull({ geometry, distance, front }: PlainHullProps): ReactNode {
  const hull = useMemo(() => {
    const copy = geometry.clone()
    const { position, normal } = copy.attributes
    const [point, way] = [new Vector3(), new Vector3()]
    for (let at = 0; at < position.count; at++) {
      point.fromBufferAttribute(position, at).addScaledVector(way.fromBufferAttribute(normal, at), distance)
      position.setXYZ(at, point.x, point.y, point.z)
    }
    return copy
  }, [geometry, distance])
  useEffect(() => () => hull.dispose(), [hull])
  return (
    <mesh geometry={hull}>
      <meshBasicMaterial
        key={`${front}`}
        color={INK}
        side={front ? FrontSide : BackSide}
        transparent={!!front}
        opacity={front ? 0.55 : 1}
      />
    </mesh>
  )
}
