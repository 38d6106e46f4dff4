import { ColorMask, IridescentLayer } from 'rennet'

export const Coat = () => (
  <IridescentLayer only={/Helmet|Body|Arm|Shield/} blend="color" relief={0} glow={0}>
    <ColorMask color="#9aa7ad" />
  </IridescentLayer>
)
