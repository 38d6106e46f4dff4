import { AttributeMask, DissolveLayer } from 'rennet'
import type { InstancedBufferAttribute, InstancedMesh } from 'three'

// Raise an enemy's number from 0 to 1 with `death.setX(index, value)`, then set `death.needsUpdate`.
export const Horde = ({ enemies, death }: { enemies: InstancedMesh; death: InstancedBufferAttribute }) => (
  <primitive object={enemies} geometry-attributes-death={death}>
    <DissolveLayer progress={1} space="model" cells={7} edgeWidth={0.2} glow={5}>
      <AttributeMask name="death" />
    </DissolveLayer>
  </primitive>
)
