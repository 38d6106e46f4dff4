import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import { DissolveLayer, IridescentLayer, RennetLayer, useAudioLevels, type AudioSource } from 'rennet'
import { MathUtils, type InstancedMesh } from 'three'

interface CrowdProps {
  dancers: InstancedMesh
  source?: AudioSource
  theme: 'iridescent' | 'rennet' | 'dissolve'
}

export function Crowd({ dancers, source, theme }: CrowdProps) {
  const iridescent = useRef<IridescentLayer>(null!)
  const rennet = useRef<RennetLayer>(null!)
  const dissolve = useRef<DissolveLayer>(null!)
  const levels = useAudioLevels(source)

  useFrame((_, delta) => {
    iridescent.current.bands = 1 + levels.bass
    rennet.current.minDist = 0.05 + 0.05 * levels.mid
    dissolve.current.progress = 0.3 + 0.15 * levels.beat

    // Cross-fading compiles nothing: all three layers are in one program.
    for (const [name, { current: layer }] of Object.entries({ iridescent, rennet, dissolve })) {
      layer.strength = MathUtils.damp(layer.strength, name === theme ? 1 : 0, 2.5, delta)
    }
  })

  return (
    <primitive object={dancers}>
      <RennetLayer ref={rennet} strength={0} glow={2} />
      <IridescentLayer ref={iridescent} strength={0} />
      <DissolveLayer ref={dissolve} strength={0} edgeWidth={0.3} glow={6} />
    </primitive>
  )
}
