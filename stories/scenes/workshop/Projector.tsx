import { Bloom, EffectComposer, ToneMapping } from '@react-three/postprocessing'
import { ToneMappingMode } from 'postprocessing'
import type { ReactNode } from 'react'
import { Fit, isTest, Stage } from '../../support/index.js'
import { ExportedFox } from '../fox/ExportedFox.js'

function Pad({ x, glow, children }: { x: number; glow: [number, number, number]; children?: ReactNode }): ReactNode {
  return (
    <group position={[x, -1, 0]}>
      <mesh position-y={-0.08} receiveShadow>
        <cylinderGeometry args={[0.85, 0.92, 0.16, 64]} />
        <meshStandardMaterial color="#2b3350" roughness={0.5} />
      </mesh>
      {[0.78, 0.62].map((radius, index) => (
        <mesh key={radius} position-y={0.004} rotation-x={-Math.PI / 2}>
          <ringGeometry args={[radius - (index ? 0.012 : 0.035), radius, 64]} />
          <meshBasicMaterial color={glow} />
        </mesh>
      ))}
      <ExportedFox>{children}</ExportedFox>
    </group>
  )
}

/** A dancer on one pad, and its copy on another. The children are the copy's layers. */
export function Projector({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stage shadows="percentage" camera={{ position: [0, 2.2, 10], fov: 20 }}>
      <Fit width={4.5} height={3.1} />
      <color attach="background" args={['#0a0f22']} />
      <hemisphereLight args={['#8fa8ff', '#5a3a40', 0.8]} />
      <directionalLight position={[-3, 5, 4]} color="#ffe6c8" intensity={2.2} castShadow shadow-normalBias={0.04} />
      <directionalLight position={[5, 1, -1]} color="#33bfff" intensity={2} />
      <Pad x={-1.1} glow={[2, 0.8, 0.2]} />
      <Pad x={1.1} glow={[0.15, 1.8, 3.5]}>
        {children}
      </Pad>
      <EffectComposer multisampling={isTest ? 0 : 4}>
        <Bloom mipmapBlur luminanceThreshold={0.7} intensity={1} />
        <ToneMapping mode={ToneMappingMode.NEUTRAL} />
      </EffectComposer>
    </Stage>
  )
}
