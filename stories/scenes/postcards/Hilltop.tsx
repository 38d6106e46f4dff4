import { PerspectiveCamera } from '@react-three/drei'
import { useEffect, useMemo, type ReactNode, type Ref } from 'react'
import { BackSide, type Group } from 'three'
import { Fox } from '../fox/Fox.js'
import { createHorizon, createSky, sun } from '../valley/sky.js'

/** A fox that dances on a hill, under the valley's sky. `bearing` turns the sky, in radians. */
export function Hilltop({ fox, bearing }: { fox: Ref<Group>; bearing: number }): ReactNode {
  const art = useMemo(() => ({ horizon: createHorizon(), sky: createSky() }), [])
  useEffect(() => () => Object.values(art).forEach((part) => part.dispose()), [art])
  return (
    <>
      <PerspectiveCamera makeDefault position={[0, 0.9, 7.5]} rotation-x={0.11} fov={38} near={0.5} far={900} />
      <hemisphereLight args={['#c4ccff', '#ccb8f4', 2.1]} />
      <directionalLight position={sun} color="#ffe6b8" intensity={2.7} />
      <group ref={fox}>
        <Fox>
          <meshLambertMaterial vertexColors emissive="#3c1c08" />
        </Fox>
      </group>
      <mesh position-y={-1.5} scale={[4, 1.5, 4]}>
        <sphereGeometry args={[1, 48, 24]} />
        <meshLambertMaterial color="#6cab50" />
      </mesh>
      <group rotation-y={bearing}>
        <mesh geometry={art.horizon}>
          <meshBasicMaterial vertexColors />
        </mesh>
        <mesh geometry={art.sky} renderOrder={1}>
          <meshBasicMaterial vertexColors side={BackSide} depthWrite={false} />
        </mesh>
      </group>
    </>
  )
}
