import { OrthographicCamera } from '@react-three/drei'
import { useThree } from '@react-three/fiber'

/** Shows as much as a camera with a `fov` of 30 would from the same place. */
export function Orthographic({ position }: { position: [number, number, number] }) {
  const height = useThree((state) => state.size.height)
  const span = 2 * Math.tan(Math.PI / 12) * Math.hypot(...position)
  return <OrthographicCamera makeDefault position={position} zoom={height / span} near={0.1} far={100} />
}
