import { FacingMask, PlaneMask, TintLayer } from 'rennet'

// Masks multiply: this gilds the outline, from the waist up.
export const Gilding = () => (
  <TintLayer color="gold">
    <FacingMask invert />
    <PlaneMask space="model" origin={[0, 0.5, 0]} />
  </TintLayer>
)
