import { useFrame } from '@react-three/fiber'
import { useMemo, useRef, type ReactNode } from 'react'
import type { Mesh } from 'three'
import { BOAT, drawBoat } from './harbor.js'
import { inked } from './nib.js'

/** Rocks on the harbour's waves. */
export function Boat(): ReactNode {
  const map = useMemo(() => inked(drawBoat, { size: BOAT }), [])
  const mesh = useRef<Mesh>(null!)
  useFrame(({ clock: { elapsedTime } }) => {
    mesh.current.rotation.z = 0.08 * Math.sin(elapsedTime * 1.3)
    mesh.current.position.set(-110, -115 + 9 * Math.cos(elapsedTime * 1.3), 1)
  })
  return (
    <mesh ref={mesh}>
      <planeGeometry args={[BOAT.width, BOAT.height]} />
      <meshBasicMaterial map={map} transparent />
    </mesh>
  )
}
