import { BreatheLayer, breathePresets } from 'rennet'
import type { Texture } from 'three'

/** `map` is flat-colour art, saved at half its width and height. Keep its lines about two texels wide. */
export function WorldMap({ map }: { map: Texture }) {
  return (
    <mesh>
      <planeGeometry args={[3, 2]} />
      <meshBasicMaterial map={map} toneMapped={false}>
        <BreatheLayer {...breathePresets.map} />
      </meshBasicMaterial>
    </mesh>
  )
}
