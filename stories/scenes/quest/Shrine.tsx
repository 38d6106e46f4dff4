import type { ReactNode } from 'react'
import { Fox } from '../fox/Fox.js'
import { stand } from './poses.js'
import { createShrine } from './shapes.js'
import { useGeometry } from './useGeometry.js'

/** A fox at a shrine on a crag. Its children are layers. */
export function Shrine({ children }: { children: ReactNode }): ReactNode {
  return (
    <group position-x={-0.15} rotation-y={-0.15}>
      <mesh geometry={useGeometry(createShrine)} castShadow receiveShadow>
        <meshLambertMaterial vertexColors />
      </mesh>
      <Fox pose={stand} position={[-0.05, 0, 0.6]} scale={0.8} rotation-y={0.3}>
        <meshLambertMaterial vertexColors />
      </Fox>
      {children}
    </group>
  )
}
