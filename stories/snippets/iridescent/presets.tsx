import { IridescentMaterial, iridescentPresets } from 'rennet'

export function Pearl() {
  return (
    <mesh>
      <torusKnotGeometry args={[0.6, 0.27, 140, 28]} />
      <IridescentMaterial {...iridescentPresets.pearl} roughness={0.25} />
    </mesh>
  )
}
