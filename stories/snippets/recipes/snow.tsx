import { DissolveMask, FacingMask, TintLayer } from 'rennet'

export const Snow = ({ color = '#f4f8ff', angle = 0.75 }) => (
  <>
    <TintLayer color={color}>
      <FacingMask direction={[0, 1, 0]} angle={angle} softness={0.1} />
    </TintLayer>
    <TintLayer color={color}>
      <FacingMask direction={[0, 1, 0]} angle={angle + 0.3} softness={0.1} />
      <DissolveMask space="model" cells={30} progress={0.5} speed={0} />
    </TintLayer>
  </>
)
