import type { ReactNode } from 'react'
import { DoubleSide, NeutralToneMapping, PlaneGeometry, type BufferGeometry } from 'three'
import { Fit, isTest, Stage } from '../../support/index.js'

/** Cloth that starts at x = 0. `taper` narrows its free end, and `notch` cuts a swallow's tail in it. */
function cutCloth(length: number, height: number, taper: number, notch: number): BufferGeometry {
  const geometry = new PlaneGeometry(1, 1, 72, 24).translate(0.5, 0, 0)
  const { position } = geometry.attributes
  for (let index = 0; index < position.count; index++) {
    const [along, up] = [position.getX(index), position.getY(index)]
    const x = along * (length - notch * (1 - 2 * Math.abs(up)))
    position.setXY(index, x, up * height * (1 - (taper * x) / length) - 0.025 * x * x)
  }
  return geometry
}

const cloths = {
  flag: cutCloth(2.3, 1.5, 0, 0),
  swallowtail: cutCloth(2.7, 1.3, 0.25, 0.8),
  pennant: cutCloth(2.7, 1.1, 0.97, 0),
}

interface FlagProps {
  cut: keyof typeof cloths
  position: [number, number, number]
  color: string
  children: ReactNode
}

/** A cloth on a pole. Its children are the cloth's layers. */
export function Flag({ cut, position, color, children }: FlagProps): ReactNode {
  return (
    <group position={position} rotation={[0, 0.3, 0.06]}>
      <mesh position={[-0.03, -4.1, 0]} castShadow>
        <cylinderGeometry args={[0.035, 0.05, 10]} />
        <meshStandardMaterial color="#f4ead8" roughness={0.5} />
      </mesh>
      <mesh position={[-0.03, 0.95, 0]}>
        <sphereGeometry args={[0.085]} />
        <meshStandardMaterial color="#ffb93c" roughness={0.3} />
      </mesh>
      <mesh geometry={cloths[cut]} castShadow receiveShadow>
        <meshStandardMaterial color={color} side={DoubleSide} roughness={0.55} />
        {children}
      </mesh>
    </group>
  )
}

/** An afternoon sky, seen from below, with a low sun that rakes across the folds. */
export function Sky({ children }: { children: ReactNode }): ReactNode {
  return (
    <div style={{ height: '100%', background: 'linear-gradient(172deg, #17498f, #4f97d6 55%, #f6dcc0)' }}>
      <Stage shadows="percentage" gl={{ toneMapping: NeutralToneMapping }} camera={{ position: [0, -5, 11], fov: 30 }}>
        <Fit width={7.2} height={5.2} />
        <hemisphereLight args={['#a9c8ff', '#ffe2c8', 1.7]} />
        <directionalLight
          position={[-6, 3, 6]}
          color="#fff0d8"
          intensity={3}
          castShadow
          shadow-mapSize={isTest ? [256, 256] : [2048, 2048]}
          shadow-radius={4}
          shadow-normalBias={0.04}
        />
        {children}
      </Stage>
    </div>
  )
}
