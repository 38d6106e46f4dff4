import { RecolorLayer } from 'rennet'
import type { Texture } from 'three'

// The shirt is painted in shades of pure green.
export function Ranger({ map, shirt }: { map: Texture; shirt: string }) {
  return (
    <sprite>
      <spriteMaterial map={map}>
        <RecolorLayer to={shirt} />
      </spriteMaterial>
    </sprite>
  )
}
