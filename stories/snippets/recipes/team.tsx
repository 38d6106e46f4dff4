import { ColorMask, TintLayer } from 'rennet'

export const Team = ({ color }: { color: string }) => (
  <TintLayer color={color} blend="color">
    <ColorMask color="#dc2c48" />
  </TintLayer>
)
