import { ivec3, materialColor, mix, positionGeometry, smoothstep, uint, uvec3, vec2, vec3 } from 'three/tsl'

const SPREAD = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d]
const ASKEW = [vec3(0.8268, 0.4682, -0.3117), vec3(-0.3581, 0.8656, 0.3501), vec3(0.4337, -0.1778, 0.8833)]
const sumOverAxes = (term) => term('x', 0).add(term('y', 1)).add(term('z', 2))
const stir = (bits, shift) => bits.bitXor(bits.shiftRight(uint(shift)))

function mottle(start) {
  const bits = stir(stir(stir(start, 16).mul(uint(0x7feb352d)), 15).mul(uint(0x846ca68b)), 16)
  return vec2(...[bits, bits.shiftRight(uint(8))].map((byte) => byte.bitAnd(uint(255)).toInt().toFloat()))
}

export function colorNoise(material, { cells, hue, value }) {
  const cell = sumOverAxes((axis, i) => ASKEW[i].mul(positionGeometry[axis]))
    .mul(cells)
    .toVarying()
  const at = cell.add(cell.yzx.mul(2.3).sin().mul(0.3))
  const [home, ease] = [uvec3(ivec3(at.floor()).toVar()).toVar(), smoothstep(vec3(0), vec3(1), at.fract())]
  const base = sumOverAxes((axis, i) => home[axis].mul(uint(SPREAD[i])))
  const blend = (axis, offset) =>
    axis < 0
      ? mottle(base.add(uint(offset >>> 0)))
      : mix(blend(axis - 1, offset), blend(axis - 1, offset + SPREAD[axis]), ease['xyz'[axis]])
  const noise = blend(2, 0)
    .mul(3.6 / 255)
    .sub(1.8)
    .clamp(-1, 1)

  const [albedo, angle] = [materialColor.rgb, noise.x.mul(hue)]
  const chroma = albedo.sub(albedo.dot(vec3(1 / 3)))
  const turn = chroma.mul(angle.cos().sub(1)).add(chroma.zxy.sub(chroma.yzx).mul(angle.sin().mul(0.57735)))
  material.colorNode = albedo.add(turn).max(0).mul(noise.y.mul(value).add(1))
}
