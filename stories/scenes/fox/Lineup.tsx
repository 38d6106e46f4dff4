import { ContactShadows, Outlines } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { useRef, type ReactNode } from 'react'
import { DissolveLayer, type DissolveLayerProps } from 'rennet'
import { DoubleSide } from 'three'
import { Fit } from '../../support/index.js'
import { dance } from './dance.js'
import { Fox } from './Fox.js'

const SECONDS_TO_BURN = 1.5

type TargetProps = { place: number; isHit: boolean; onHit: () => void; look: DissolveLayerProps }

function Target({ place, isHit, onHit, look: { progress = 0, ...look } }: TargetProps): ReactNode {
  const layer = useRef<DissolveLayer>(null)
  useFrame((_, delta) => {
    if (layer.current)
      layer.current.progress = isHit ? Math.min(layer.current.progress + delta / SECONDS_TO_BURN, 1) : progress
  })
  return (
    <Fox
      position={[1.5 * (place - 1) + 0.1, 0, 0.9 * (1 - place)]}
      rotation-y={-0.2}
      pose={(bones, seconds) => dance(bones, 1.6 * seconds + 0.6 * place)}
      onClick={(event) => (event.stopPropagation(), onHit())}
    >
      <meshStandardMaterial vertexColors side={DoubleSide} roughness={0.8} />
      <Outlines thickness={2.5} color="#2b1a1f" angle={0} />
      <DissolveLayer ref={layer} {...look} />
    </Fox>
  )
}

/** Three foxes with drei's outlines and shadows. Until it is hit, each is further gone than the one before it. */
export function Lineup(props: { hit: number[]; onHit: (place: number) => void; look: DissolveLayerProps }): ReactNode {
  const { hit, onHit, look } = props
  return (
    <>
      <Fit width={5.4} height={3.9} />
      <color attach="background" args={['#e9dcc6']} />
      <hemisphereLight args={['#fff8ec', '#c9a98a', 2]} />
      <directionalLight position={[-3, 5, 4]} intensity={1.6} />
      <group position-y={-1.15}>
        {[0, 1, 2].map((place) => (
          <Target
            key={place}
            place={place}
            isHit={hit.includes(place)}
            onHit={() => onHit(place)}
            look={{ ...look, progress: ((look.progress ?? 0) * place) / 2 }}
          />
        ))}
        <ContactShadows scale={8} far={2.4} blur={1.2} opacity={0.7} resolution={256} color="#3a2218" />
      </group>
    </>
  )
}
