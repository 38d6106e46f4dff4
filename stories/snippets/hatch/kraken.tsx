import { HatchLayer, hatchPresets, OutlineLayer } from 'rennet'
import type { Object3D } from 'three'

export const Print = ({ level }: { level: Object3D }) => (
  <primitive object={level}>
    <HatchLayer {...hatchPresets.engraving} ink="#14182e" wash={0.85} />
    <OutlineLayer color="#14182e" width={0.002} />
  </primitive>
)
