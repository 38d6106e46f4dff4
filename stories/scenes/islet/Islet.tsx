import { useFrame } from '@react-three/fiber'
import type { ReactNode, RefObject } from 'react'
import type { Group } from 'three'
import { Fit, isTest, Stage } from '../../support/index.js'

type Triple = [number, number, number]

const Part = ({
  at,
  color,
  turn = 0,
  children,
}: {
  at: Triple
  color: string
  turn?: number
  children: ReactNode
}): ReactNode => (
  <mesh position={at} rotation-y={turn} castShadow receiveShadow>
    {children}
    <meshLambertMaterial color={color} />
  </mesh>
)

const Block = ({ size, ...props }: { size: Triple; at: Triple; color: string }): ReactNode => (
  <Part {...props}>
    <boxGeometry args={size} />
  </Part>
)

/** A cone, or with `top` a drum. */
function Drum({
  top = 0,
  bottom,
  height,
  sides = 20,
  ...props
}: {
  top?: number
  bottom: number
  height: number
  sides?: number
  at: Triple
  color: string
  turn?: number
}): ReactNode {
  return (
    <Part {...props}>
      <cylinderGeometry args={[top, bottom, height, sides]} />
    </Part>
  )
}

const PINES = [
  [-2.1, 0.5, 1],
  [-1.5, 1.5, 0.75],
  [-2, -0.7, 1.2],
  [0.9, -2, 0.9],
]

/** An orthographic camera, which drifts by `drift` units from side to side. */
export function IsletStage({ drift = 0, children }: { drift?: number; children: ReactNode }): ReactNode {
  return (
    <Stage
      flat
      orthographic
      shadows="percentage"
      gl={{ antialias: false }}
      camera={{ position: [12, 10, 12], far: 60 }}
    >
      <Fit width={11} height={7.6} />
      <Drift reach={drift} />
      {children}
    </Stage>
  )
}

function Drift({ reach }: { reach: number }): null {
  useFrame(({ camera, clock }) => {
    const along = reach * Math.sin(0.3 * clock.elapsedTime) * Math.SQRT1_2
    camera.position.set(12 + along, 10.25, 12 - along)
  })
  return null
}

/** A lighthouse on a rock. The boat sails round it, always facing one way. */
export function Islet({ boat, children }: { boat: RefObject<Group | null>; children?: ReactNode }): ReactNode {
  useFrame(({ clock }) => boat.current?.position.set(0.6 + 2 * Math.sin(0.15 * clock.elapsedTime - 0.6), -0.6, 4.3))
  return (
    <group>
      <color attach="background" args={['#4b8fd0']} />
      <hemisphereLight args={['#b8c4ff', '#c0a890', 1.5]} />
      <directionalLight
        position={[-4, 8, 6]}
        color="#fff0d0"
        intensity={2.3}
        castShadow={!isTest}
        shadow-mapSize={[1024, 1024]}
        shadow-normalBias={0.04}
      />
      <Block size={[40, 0.1, 40]} at={[0, -0.7, 0]} color="#5aa6dc" />
      <Drum top={3.75} bottom={3.75} height={0.04} sides={9} at={[0, -0.63, 0]} color="#9fe0d0" />
      <Drum top={3.1} bottom={3.45} height={0.25} sides={9} at={[0, -0.52, 0]} color="#f4d9a8" />
      <Drum top={2.7} bottom={2.9} height={0.4} sides={7} at={[0, -0.25, 0]} color="#a8704c" />
      <Drum top={2.8} bottom={2.8} height={0.1} sides={7} at={[0, -0.02, 0]} color="#84c45c" />
      {[0, 1, 2, 3].map((band) => (
        <Drum
          key={band}
          top={0.62 - 0.06 * band}
          bottom={0.68 - 0.06 * band}
          height={0.6}
          at={[-0.6, 0.3 + 0.6 * band, -0.9]}
          color={band % 2 ? '#e2504c' : '#fbf8ee'}
        />
      ))}
      <Drum top={0.62} bottom={0.5} height={0.1} at={[-0.6, 2.45, -0.9]} color="#576170" />
      <Drum top={0.32} bottom={0.32} height={0.4} sides={8} at={[-0.6, 2.7, -0.9]} color="#ffe480" />
      <Drum bottom={0.5} height={0.4} sides={8} at={[-0.6, 3.1, -0.9]} color="#c03c44" />
      <Block size={[1.3, 0.85, 1.3]} at={[1.1, 0.45, 0.2]} color="#f6ead2" />
      <Drum bottom={1.15} height={0.75} sides={4} turn={Math.PI / 4} at={[1.1, 1.24, 0.2]} color="#d8684c" />
      <Block size={[0.34, 0.56, 0.06]} at={[0.9, 0.3, 0.86]} color="#7c4834" />
      <Block size={[0.06, 0.3, 0.4]} at={[1.76, 0.5, 0.2]} color="#3c68b0" />
      {[0, 1, 2, 3, 4, 5].map((plank) => (
        <Block
          key={plank}
          size={[0.7, 0.06, 0.24]}
          at={[0.9, 0.04 - 0.1 * Math.max(plank - 2, 0), 1.6 + 0.36 * plank]}
          color="#d8a468"
        />
      ))}
      {PINES.map(([x, z, scale]) => (
        <group key={z} position={[x, 0, z]} scale={scale}>
          <Block size={[0.16, 0.4, 0.16]} at={[0, 0.2, 0]} color="#6f3c30" />
          {[0, 1, 2].map((tier) => (
            <Drum
              key={tier}
              bottom={0.55 - 0.13 * tier}
              height={0.65}
              at={[0, 0.62 + 0.33 * tier, 0]}
              color="#3c9450"
            />
          ))}
        </group>
      ))}
      <group ref={boat}>
        <Block size={[1.1, 0.24, 0.44]} at={[0, 0.08, 0]} color="#96553a" />
        <Block size={[0.06, 1.1, 0.06]} at={[0, 0.7, 0]} color="#4d2a2b" />
        <Drum bottom={0.42} height={0.9} sides={2} turn={Math.PI / 2} at={[0, 0.78, 0.05]} color="#fbf8ee" />
      </group>
      {children}
    </group>
  )
}
