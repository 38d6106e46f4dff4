import { ColorMask, IridescentLayer } from 'rennet'

export const Coat = () => (
  <IridescentLayer only={/Helmet|Body|Arm|Leg/} blend="color" strength={0.8} relief={0} glow={0.3}>
    <ColorMask color="#9aa7ad" />
  </IridescentLayer>
)
