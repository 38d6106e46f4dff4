import { BreatheLayer, breathePresets, DissolveLayer, dissolvePresets } from 'rennet'
import type { Texture } from 'three'

/** `label` is text a dozen texels high, and `blob` a shape with a wide, soft edge. Both are white, with alpha. */
export function MenuItem({ label, blob, chosen }: { label: Texture; blob: Texture; chosen: boolean }) {
  return (
    <group>
      <mesh visible={chosen} position-z={-0.01}>
        <planeGeometry args={[4.4, 1]} />
        <meshBasicMaterial map={blob} color="orange" transparent>
          <DissolveLayer {...dissolvePresets.highlight} />
        </meshBasicMaterial>
      </mesh>
      <mesh>
        <planeGeometry args={[4, 0.6]} />
        <meshBasicMaterial map={label} color={chosen ? 'black' : 'white'} transparent>
          <BreatheLayer {...breathePresets.text} />
        </meshBasicMaterial>
      </mesh>
    </group>
  )
}
