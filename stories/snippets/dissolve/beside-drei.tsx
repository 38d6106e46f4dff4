import { ContactShadows, Outlines } from '@react-three/drei'
import { DissolveLayer, dissolvePresets } from 'rennet'

export const Enemy = ({ progress, onHit }: { progress: number; onHit: () => void }) => (
  <>
    <mesh onClick={onHit}>
      <torusKnotGeometry />
      <meshStandardMaterial color="tomato" />
      <Outlines thickness={2} />
      <DissolveLayer {...dissolvePresets.cinders} progress={progress} clickThrough />
    </mesh>
    <ContactShadows position-y={-2} />
  </>
)
