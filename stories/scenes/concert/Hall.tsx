import { OrbitControls, PerspectiveCamera } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { useMemo, useRef, type ReactNode } from 'react'
import type { AudioLevels } from 'rennet'
import { MeshBasicMaterial, type DirectionalLight } from 'three'
import { Fit } from '../../support/index.js'
import { Backdrop } from './Backdrop.js'
import { Risers } from './Risers.js'
import { useGlow, type Fade } from './themes.js'

/** The stage, its camera and its lights, which take the theme's colours and swell with the bass. */
export function Hall({ levels, fade, children }: { levels: AudioLevels; fade: Fade; children: ReactNode }): ReactNode {
  const backlight = useRef<DirectionalLight>(null)
  const strip = useMemo(() => new MeshBasicMaterial(), [])
  const glow = useGlow(fade)

  useFrame(() => {
    backlight.current!.color.copy(glow.lamp)
    strip.color.copy(glow.lamp).multiplyScalar(1.6 + 2 * levels.bass)
  })

  return (
    <>
      <PerspectiveCamera makeDefault position={[0, -0.6, 10]} fov={36} />
      <Fit width={7.6} height={6.2} />
      <OrbitControls
        enablePan={false}
        enableZoom={false}
        minAzimuthAngle={-0.5}
        maxAzimuthAngle={0.5}
        minPolarAngle={1.3}
        maxPolarAngle={1.68}
      />
      <color attach="background" args={['black']} />
      <fog attach="fog" args={['#07041a', 8, 22]} />
      <directionalLight position={[-3, 4, 5]} intensity={1.8} />
      <directionalLight ref={backlight} position={[3, 3, -4]} intensity={5} />
      <group position-y={-1.75}>
        <Backdrop levels={levels} glow={glow} />
        <Risers strip={strip} />
        {children}
        {/* The floor is dark glass over a mirrored stage. */}
        <mesh rotation-x={-Math.PI / 2} renderOrder={1}>
          <planeGeometry args={[60, 24]} />
          <meshBasicMaterial color="#16101f" transparent opacity={0.84} />
        </mesh>
        <group scale-y={-1}>
          <Risers strip={strip} />
        </group>
      </group>
    </>
  )
}
