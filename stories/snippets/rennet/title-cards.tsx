import { RennetLayer } from 'rennet'
import type { Texture } from 'three'

const inks = { center: '#f1e4c8', top: '#e2502c', bottom: '#1f6572', colFlip: 0.16, mixy: 1, softness: 0.01 }

/** The lettering is painted in greys. With the paper's colour as center, darker strokes take more ink. */
export function TitleCard({ lettering }: { lettering: Texture }) {
  return (
    <mesh>
      <planeGeometry args={[3, 2]} />
      <meshBasicMaterial map={lettering} transparent toneMapped={false}>
        <RennetLayer {...inks} minDist={1.225} scale={0.135} pulse={0.03} speed={0.3} />
      </meshBasicMaterial>
    </mesh>
  )
}
