import {
  diffuseColor,
  dFdx,
  dFdy,
  mix,
  normalGeometry,
  normalViewGeometry,
  positionGeometry,
  positionView,
  positionViewDirection,
  smoothstep,
  sRGBTransferEOTF,
  step,
  texture,
  uniform,
  vec2,
  vec3,
} from 'three/tsl'
import { iridescent as glsl } from '../hand/iridescent.js'

export function iridescent(material, { repeat, bands, rim, glow, ...stops }) {
  const { scales, offset } = glsl.uniforms
  const place = positionGeometry.mul(repeat).toVarying()
  const raw = [place.zy, place.xz, place.xy].map((at) => texture(scales, at))
  const claim = normalGeometry.abs().mul(
    vec3(...raw.map(({ a }) => a))
      .mul(0.3)
      .add(0.7),
  )
  const sharp = claim.div(claim.x.max(claim.y).max(claim.z)).pow3().pow2().pow2().pow2()
  const weight = sharp.div(sharp.dot(vec3(1)))
  const [x, y, z] = raw.map(({ xyz }, axis) => xyz.mul(2).sub(1).mul(weight['xyz'[axis]]))
  const lean = vec3(y.x.add(z.x), x.y.add(z.y), x.x.add(y.y))
  const tilt = x.add(y).add(z).toVar()

  const normal = normalViewGeometry
  const toward = normal.dot(positionViewDirection)
  const along = toward
    .oneMinus()
    .saturate()
    .mul(bands)
    .add(uniform(offset))
    .add(tilt.xy.dot(vec2(0.3, 0.6)))
    .fract()
    .mul(5)
  const stop = (index) => stops[`stop${index % 5}`]
  const stopAt = (shift) => [1, 2, 3, 4].reduce((color, i) => mix(color, stop(i + shift), step(i, along)), stop(shift))
  const color = sRGBTransferEOTF(mix(stopAt(0), stopAt(1), smoothstep(0, 1, along.fract())))
  material.colorNode = color.mul(mix(1, toward.mul(1.35).oneMinus().saturate().mul(2), rim))
  material.setupLighting = function (builder) {
    return mix(Object.getPrototypeOf(material).setupLighting.call(this, builder), diffuseColor.rgb, glow)
  }

  const bump = dFdy(positionView)
    .cross(normal)
    .mul(lean.dot(dFdx(place)))
    .add(normal.cross(dFdx(positionView)).mul(lean.dot(dFdy(place))))
  material.normalNode = normal
    .mul(tilt.z)
    .add(bump.mul(lean.dot(lean).div(bump.dot(bump).max(1e-30)).sqrt()))
    .normalize()
}
