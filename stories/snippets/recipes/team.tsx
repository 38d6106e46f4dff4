import { ColorMask, TintLayer } from 'rennet'

export const Team = ({ color }: { color: string }) => (
  <TintLayer color={color} blend="color" except={/Head/}>
    <ColorMask color="#d8232f" />
  </TintLayer>
)
