import { Text } from '@react-three/drei'
import { DissolveLayer } from 'rennet'

export function Headline({ font, progress }: { font: string; progress: number }) {
  return (
    <Text font={font}>
      Nothing written stays
      <DissolveLayer shape="wipe" space="object" cells={16} progress={progress} />
    </Text>
  )
}
