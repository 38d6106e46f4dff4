import { useFrame } from '@react-three/fiber'
import { useMemo, type ReactNode } from 'react'
import { AdditiveBlending, type ShaderMaterialParameters } from 'three'
import snowFragment from './snow.frag?raw'
import snowVertex from './snow.vert?raw'
import waterFragment from './water.frag?raw'
import waterVertex from './water.vert?raw'

/** Light shafts behind the scene, and marine snow that drifts from `flakes` in the unit cube. */
export function Water({ flakes }: { flakes: Float32Array }): ReactNode {
  const { uniforms, water, snow } = useMemo(() => {
    const uniforms = { time: { value: 0 }, frameHeight: { value: 1 } }
    const water: ShaderMaterialParameters = { uniforms, vertexShader: waterVertex, fragmentShader: waterFragment }
    const snow: ShaderMaterialParameters = { uniforms, vertexShader: snowVertex, fragmentShader: snowFragment }
    return { uniforms, water, snow }
  }, [])

  useFrame(({ gl }, delta) => {
    uniforms.time.value += delta
    uniforms.frameHeight.value = gl.domElement.height
  })

  return (
    <>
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
