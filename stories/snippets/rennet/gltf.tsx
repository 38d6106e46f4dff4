import { useGLTF } from '@react-three/drei'
import { RennetLayer, rennetPresets } from 'rennet'

export function WeatheredModel({ url }: { url: string }) {
  const { scene } = useGLTF(url)
  return (
    <primitive object={scene}>
      <RennetLayer {...rennetPresets.oxide} />
    </primitive>
  )
}
