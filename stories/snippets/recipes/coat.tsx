import { ColorMask, IridescentLayer } from 'rennet'

const colors = ['#18b8e8', '#5a50f0', '#e050c0', '#30d8a0']

export const Coat = () => (
  <IridescentLayer only={/Helmet|Body|Arm|Leg/} colors={colors} blend="color" strength={0.8} relief={0} glow={0.3}>
    <ColorMask color="#9aa7ad" />
  </IridescentLayer>
)
