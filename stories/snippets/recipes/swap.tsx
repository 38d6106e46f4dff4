import { DissolveLayer, PlaneMask } from 'rennet'
import type { Object3D } from 'three'

// The seam is a plane at `x`, in the world. Move it from one side of the models to the other.
export const Swap = ({ from, to, x }: { from: Object3D; to: Object3D; x: number }) =>
  [from, to].map((model) => (
    <primitive key={model.id} object={model}>
      <DissolveLayer invert={model === to} progress={1} space="world" cells={16} edgeWidth={0.2} glow={4}>
        <PlaneMask origin={[x, 0, 0]} direction={[-1, 0, 0]} softness={0.25} />
      </DissolveLayer>
    </primitive>
  ))
