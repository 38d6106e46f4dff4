import { DissolveMask, FacingMask, TintLayer } from 'rennet'

export const Snow = ({ color = '#f4f8ff', angle = 0.9 }) => (
  <>
    <TintLayer color={color}>
      <FacingMask direction={[0, 1, 0]} angle={angle} softness={0.05} />
    </TintLayer>
    <TintLayer color={color}>
      <FacingMask direction={[0, 1, 0]} angle={angle + 0.35} softness={0.25} />
      <DissolveMask space="model" cells={36} progress={0.5} speed={0} />
    </TintLayer>
  </>
)
