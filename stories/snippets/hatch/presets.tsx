import { HatchLayer, hatchPresets } from 'rennet'

export const Knot = () => (
  <mesh castShadow receiveShadow>
    <torusKnotGeometry />
    <meshStandardMaterial color="tomato" />
    <HatchLayer {...hatchPresets.etching} />
  </mesh>
)
