import { OrbitControls, PerspectiveCamera } from '@react-three/drei'
import { useState, type ReactNode } from 'react'
import { MathUtils } from 'three'
import { Fit } from '../../support/index.js'
import { either } from '../../support/webgpu/either.js'
import { Water as WebGLWater } from './Water.js'

const Water = either('Water', WebGLWater)

const FLAKES = 2600

function scatterFlakes(): Float32Array {
  MathUtils.seededRandom(3)
  return Float32Array.from({ length: FLAKES * 3 }, () => MathUtils.seededRandom())
}

/** Deep water: light shafts, marine snow, haze, lights and a camera to orbit. */
export function Sea(): ReactNode {
  const [flakes] = useState(scatterFlakes)
  return (
    <>
      <PerspectiveCamera makeDefault position={[0, 0, 4.2]} fov={36} />
      <Fit width={3.3} height={2.7} />
      <OrbitControls enablePan={false} minDistance={2.5} maxDistance={7} />
      <fog attach="fog" args={['#04405e', 4.5, 16.5]} />
      <hemisphereLight args={['#3d9be0', '#06103a', 1.6]} />
      <directionalLight position={[-3, 4, -0.4]} color="#3fb4ff" intensity={3} />
      <Water flakes={flakes} />
    </>
  )
}
