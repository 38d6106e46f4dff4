import { RecolorLayer } from 'rennet'
import type { Texture } from 'three'

export function Modes({ map }: { map: Texture }) {
  return (['exact', 'unmix'] as const).map((mode, index) => (
    <sprite key={mode} position-x={index}>
      <spriteMaterial map={map}>
        <RecolorLayer mode={mode} to="crimson" />
      </spriteMaterial>
    </sprite>
  ))
}
