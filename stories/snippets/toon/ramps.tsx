import { useTexture } from '@react-three/drei'
import { ToonLayer } from 'rennet'
import { NearestFilter, SRGBColorSpace } from 'three'

export function Knot() {
  const ramp = useTexture('/sunset.png')
  Object.assign(ramp, { colorSpace: SRGBColorSpace, magFilter: NearestFilter })
  return (
    <mesh>
      <torusKnotGeometry />
      <meshLambertMaterial />
      <ToonLayer ramp={ramp} />
    </mesh>
  )
}
