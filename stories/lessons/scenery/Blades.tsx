import { useEffect, useMemo, type ReactNode } from 'react'
import type { SwayOptions } from 'rennet/vanilla'
import { Color, DoubleSide, Float32BufferAttribute, PlaneGeometry, type BufferGeometry } from 'three'

/** Holds every plant at the far end of its swing. */
export const steadyWind = { gust: 0, flutter: 0, wavelength: 0, time: Math.PI / 2 } satisfies SwayOptions

const [root, tip] = [new Color('#17694f'), new Color('#d3ee74')]

/** From back to front, so that neighbours in a field stand apart. */
const tiers = [
  { height: 1, tint: '#6f9aa0' },
  { height: 0.9, tint: '#b4ccb8' },
  { height: 0.78, tint: 'white' },
]

function createBlade(width: number, height: number, segments: number): BufferGeometry {
  const geometry = new PlaneGeometry(1, 1, 1, segments)
  const { position, uv } = geometry.attributes
  const colors: number[] = []
  for (let i = 0; i < position.count; i++) {
    const along = uv.getY(i)
    position.setXY(i, position.getX(i) * width * (1 - along ** 3), along * height)
    colors.push(...root.clone().lerp(tip, along))
  }
  return geometry.setAttribute('color', new Float32BufferAttribute(colors, 3))
}

interface BladesProps {
  /** Many thin blades, in place of three broad ones beside their shapes at rest. */
  field?: boolean
  segments?: number
  /** Each blade's layer. */
  children: ReactNode
}

/** A row of grass. */
export function Blades({ field, segments = 16, children }: BladesProps): ReactNode {
  const geometry = useMemo(() => createBlade(field ? 0.13 : 0.36, 2.8, segments), [field, segments])
  useEffect(() => () => geometry.dispose(), [geometry])
  const places = field ? Array.from({ length: 33 }, (_, i) => i / 10 - 1.65) : [-1.45, -0.45, 0.55]
  return (
    <group position-y={-1.4}>
      {places.map((x, i) => (
        <group key={x} position={[x, 0, (i % 3) / 50 + i / 5000]} scale-y={field ? tiers[i % 3].height : 1}>
          <mesh geometry={geometry}>
            <meshBasicMaterial vertexColors side={DoubleSide} color={field ? tiers[i % 3].tint : 'white'} />
            {children}
          </mesh>
          <mesh geometry={geometry} position-z={-0.05} visible={!field}>
            <meshBasicMaterial color="#333c4e" />
          </mesh>
        </group>
      ))}
      <mesh position={[0, -0.03, 0.1]}>
        <planeGeometry args={[3.7, 0.06]} />
        <meshBasicMaterial color="#7a6650" />
      </mesh>
    </group>
  )
}
