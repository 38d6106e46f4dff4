import {
  materialColor,
  mix,
  smoothstep,
  sRGBTransferEOTF,
  sRGBTransferOETF,
  step,
  texture,
  uv,
  vec2,
  vec3,
} from 'three/tsl'
import { map } from '../scenes.js'

export function recolor(material, { paint, tolerance, ring }) {
  const likeness = ({ g }, off) =>
    smoothstep(0.7, 1, off.div(g.mul(tolerance).max(1e-6)))
      .oneMinus()
      .mul(smoothstep(0.06, 0.12, g))
  const color = sRGBTransferOETF(materialColor.rgb).toVar()
  let [other, furthest] = [color, color.rb.length()]
  let gate = likeness(color, furthest)
  for (let i = 0; i < 8; i++) {
    const spoke = vec2(Math.cos((i * Math.PI) / 4), Math.sin((i * Math.PI) / 4)).mul(ring)
    const near = sRGBTransferOETF(texture(map, uv().add(spoke), 0).rgb).toVar()
    const off = near.rb.length()
    gate = gate.max(likeness(near, off))
    other = mix(near, other, step(off, furthest))
    furthest = furthest.max(off)
  }
  const byHue = color.g.sub(color.r.max(color.b)).max(0)
  const byNeighbour = color.g.sub(other.g.mul(color.rb.dot(other.rb)).div(furthest.pow2().max(1e-6)))
  const amount = gate.mul(mix(byHue, byNeighbour.max(byHue), smoothstep(0.08, 0.2, furthest)))
  material.colorNode = sRGBTransferEOTF(color.add(paint.sub(vec3(0, 1, 0)).mul(amount)).max(0))
}
