import type { ReactNode } from 'react'
import { DoubleSide, type Material } from 'three'
import { tiers } from './formation.js'

const HALF_TREAD = 0.7
const ARC = 1.1 * Math.PI

/** The steps that the chorus stands on, each with a strip of light along its edge. */
export function Risers({ strip }: { strip: Material }): ReactNode {
  return tiers.map(({ radius, height }) => {
    const front = radius - HALF_TREAD
    const paint = <meshLambertMaterial color="#1c1a28" side={DoubleSide} />
    return (
      <group key={radius} position-y={height}>
        <mesh position-y={-height / 2}>
          <cylinderGeometry args={[front, front, height, 48, 1, true, Math.PI - ARC / 2, ARC]} />
          {paint}
        </mesh>
        <group rotation={[-Math.PI / 2, 0, (Math.PI - ARC) / 2]}>
          <mesh>
            <ringGeometry args={[front, front + 1.7, 48, 1, 0, ARC]} />
            {paint}
          </mesh>
          <mesh material={strip}>
            <torusGeometry args={[front, 0.016, 5, 64, ARC]} />
          </mesh>
        </group>
      </group>
    )
  })
}
