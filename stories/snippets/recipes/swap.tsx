import { DissolveLayer, PlaneMask } from 'rennet'
import type { Object3D } from 'three'

// `height` is where the seam is, in the world. Raise it from under the feet to over the head.
export const Swap = ({ from, to, height }: { from: Object3D; to: Object3D; height: number }) =>
  [from, to].map((model) => (
    <primitive key={model.id} object={model}>
      <DissolveLayer invert={model === to} progress={1} space="world" cells={12} edgeWidth={0.2} glow={4}>
        <PlaneMask origin={[0, height, 0]} direction={[0, -1, 0]} softness={0.5} />
      </DissolveLayer>
    </primitive>
  ))
