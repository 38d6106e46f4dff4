import { OrbitControls, PerspectiveCamera } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { useMemo, type ReactNode } from 'react'
import { AdditiveBlending, MathUtils, type ShaderMaterialParameters } from 'three'
import { Fit } from '../../support/index.js'
import snowFragment from './snow.frag?raw'
import snowVertex from './snow.vert?raw'
import waterFragment from './water.frag?raw'
import waterVertex from './water.vert?raw'

const FLAKES = 2600

/** Deep water: light shafts, marine snow, haze, lights and a camera to orbit. */
export function Sea(): ReactNode {
  const { uniforms, water, snow, flakes } = useMemo(() => {
    const uniforms = { time: { value: 0 }, frameHeight: { value: 1 } }
    const water: ShaderMaterialParameters = { uniforms, vertexShader: waterVertex, fragmentShader: waterFragment }
    const snow: ShaderMaterialParameters = { uniforms, vertexShader: snowVertex, fragmentShader: snowFragment }
    MathUtils.seededRandom(3)
    const flakes = Float32Array.from({ length: FLAKES * 3 }, () => MathUtils.seededRandom())
    return { uniforms, water, snow, flakes }
  }, [])

  useFrame(({ gl }, delta) => {
    uniforms.time.value += delta
    uniforms.frameHeight.value = gl.domElement.height
  })

  return (
    <>
      <PerspectiveCamera makeDefault position={[0, 0, 4.2]} fov={36} />
      <Fit width={3.3} height={2.7} />
      <OrbitControls enablePan={false} minDistance={2.5} maxDistance={7} />
      <fog attach="fog" args={['#04405e', 4.5, 16.5]} />
      <hemisphereLight args={['#3d9be0', '#06103a', 1.6]} />
      <directionalLight position={[-3, 4, -0.4]} color="#3fb4ff" intensity={3} />
      <mesh frustumCulled={false} renderOrder={1}>
        <planeGeometry args={[2, 2]} />
        <shaderMaterial args={[water]} depthWrite={false} />
      </mesh>
      <points frustumCulled={false}>
        <bufferGeometry>
          <bufferAttribute attach="attributes-position" args={[flakes, 3]} />
        </bufferGeometry>
        <shaderMaterial args={[snow]} transparent blending={AdditiveBlending} depthWrite={false} />
      </points>
    </>
  )
}
