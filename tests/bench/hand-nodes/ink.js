import { texture, uniform, vec2 } from 'three/tsl'
import { inkUniforms } from '../hand/ink.js'

/** The sum of the two samples at a place given in tiles, each less its mean. */
export function inkSum(place) {
  const { tile, drift } = inkUniforms()
  const { xy, zw } = uniform(drift)
  const turned = vec2(0.87 * 0.7986, 0.87 * 0.6018)
    .mul(place.x)
    .add(vec2(0.87 * -0.6018, 0.87 * 0.7986).mul(place.y))
  return texture(tile, place.add(xy), 0)
    .r.add(texture(tile, turned.add(zw), 0).r)
    .sub(1)
}
