import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import { CloudShadowLayer, FogLayer, InkLayer, ToonLayer, WaterLayer, Wind } from 'rennet'
import type { Object3D } from 'three'

export function Island({ land, boat }: { land: Object3D; boat: Object3D }) {
  const water = useRef<WaterLayer>(null)
  useFrame(() => boat.position.setY(water.current?.heightAt(boat.position.x, boat.position.z) ?? 0))
  return (
    <Wind direction={[1, 0, 0.3]}>
      <group>
        <primitive object={land} />
        <primitive object={boat} />
        <mesh rotation-x={-Math.PI / 2} receiveShadow>
          <planeGeometry args={[200, 200, 200, 200]} />
          <meshStandardMaterial />
          <WaterLayer ref={water} waveHeight={0.25} />
        </mesh>
        <ToonLayer />
        <InkLayer />
        <CloudShadowLayer />
        <FogLayer colors={['#1c74e0', '#98dcfc', '#e8faff']} falloff={0.1} sky />
      </group>
    </Wind>
  )
}
