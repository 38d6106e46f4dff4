import { WatercolorLayer, watercolorPresets } from 'rennet'

export const Knot = () => (
  <mesh>
    <torusKnotGeometry />
    <meshLambertMaterial color="coral" />
    <WatercolorLayer {...watercolorPresets.wet} />
  </mesh>
)
