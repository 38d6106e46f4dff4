import { useFrame } from '@react-three/fiber'
import { useMemo, useRef, type ReactNode } from 'react'
import { Shape, ShapeGeometry, DoubleSide, type Group } from 'three'
import { between, Scatter, type Place } from '../../support/Scatter.js'

const outline = (): Shape =>
  new Shape()
    .moveTo(0.5, 0)
    .quadraticCurveTo(0.2, 0.3, -0.35, 0.03)
    .lineTo(-0.58, 0.17)
    .lineTo(-0.5, 0)
    .lineTo(-0.58, -0.17)
    .lineTo(-0.35, -0.03)
    .quadraticCurveTo(0.2, -0.27, 0.5, 0)

const placeFish: Place = (fish, color) => {
  const angle = between(-0.7, 0.7) + between(-0.7, 0.7)
  fish.position.setFromCylindricalCoords(between(2.6, 4), angle, 0.9 * angle + between(-0.4, 0.4) + between(-0.4, 0.4))
  fish.rotation.set(0, angle, 0.25)
  fish.scale.setScalar(between(0.2, 0.34))
  color.setHSL(between(0.03, 0.08), 1, between(0.45, 0.55))
}

/** Small orange fish that circle the clearing. */
export function Shoal(): ReactNode {
  const shoal = useRef<Group>(null)
  const geometry = useMemo(() => new ShapeGeometry(outline(), 4), [])
  useFrame((_, delta) => shoal.current!.rotateY(0.12 * Math.min(delta, 0.1)))
  return (
    <group ref={shoal} position={[0.4, 3.6, -4]}>
      <Scatter geometry={geometry} count={70} place={placeFish}>
        <meshBasicMaterial side={DoubleSide} />
      </Scatter>
    </group>
  )
}
