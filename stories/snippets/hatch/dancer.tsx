import { HatchLayer, ToonLayer } from 'rennet'
import type { Object3D } from 'three'

export const Hero = ({ model }: { model: Object3D }) => (
  <primitive object={model}>
    <ToonLayer />
    <HatchLayer pattern="dots" />
  </primitive>
)
