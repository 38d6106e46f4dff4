import { DissolveLayer, dissolvePresets } from 'rennet'
import type { Texture } from 'three'

/** `stain` is a blurred white shape on black. The wider its blur, the wider the wriggling edge. */
export function Ooze({ stain }: { stain: Texture }) {
  return (
    <mesh>
      <planeGeometry />
      <meshBasicMaterial color="black" alphaMap={stain}>
        <DissolveLayer {...dissolvePresets.ooze} />
      </meshBasicMaterial>
    </mesh>
  )
}
