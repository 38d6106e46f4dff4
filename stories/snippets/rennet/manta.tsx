import { Bloom, EffectComposer } from '@react-three/postprocessing'
import { RennetMaterial, rennetPresets } from 'rennet'
import type { BufferGeometry, Texture } from 'three'

export function Creature({ geometry, skin }: { geometry: BufferGeometry; skin: Texture }) {
  return (
    <>
      <mesh geometry={geometry}>
        {/* A center between the skin and its markings outlines every marking. */}
        <RennetMaterial map={skin} {...rennetPresets.bioluminescent} center="#4c5a6c" />
      </mesh>
      <EffectComposer>
        <Bloom mipmapBlur luminanceThreshold={0.2} />
      </EffectComposer>
    </>
  )
}
