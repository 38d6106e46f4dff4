import { Color, Float32BufferAttribute, MathUtils, PlaneGeometry, type BufferGeometry } from 'three'
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'

export const haze = '#8a90b0'

const perlin = new ImprovedNoise()
const ramp = [haze, '#565a78', '#3a3e5c', '#1d2240', '#0c0f22'].map((color) => new Color(color))

/** A wall of night sky that stands on y = 0: a gradient, stirred into long clouds. */
export function skyGeometry(): BufferGeometry {
  const geometry = new PlaneGeometry(200, 44, 240, 120).translate(0, 22, 0)
  const { position } = geometry.attributes
  const colors = Array.from({ length: position.count }, (_, index) => {
    const [x, y] = [position.getX(index), position.getY(index)]
    const drift = y - 0.1 * x + 5 * perlin.noise(x * 0.04, y * 0.07, 4.4)
    const clouds = perlin.noise(x * 0.03, drift * 0.17, 0.6) + 0.4 * perlin.noise(x * 0.08, drift * 0.4, 2.6)
    const height = MathUtils.clamp((y - 3) / 34 + 0.3 * clouds * MathUtils.smoothstep(y, 2, 14), 0, 1)
    const step = height * (ramp.length - 1)
    return new Color().lerpColors(ramp[Math.floor(step)], ramp[Math.ceil(step)], step % 1).toArray()
  })
  return geometry.setAttribute('color', new Float32BufferAttribute(colors.flat(), 3))
}
