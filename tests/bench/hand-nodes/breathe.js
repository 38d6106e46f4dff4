import { dFdx, dFdy, Fn, If, mix, smoothstep, texture, uv, vec2, vec3 } from 'three/tsl'
import { INK_GAIN } from '../hand/ink.js'
import { map } from '../scenes.js'
import { inkSum } from './ink.js'

const sum = (nodes) => nodes.reduce((total, node) => total.add(node))
const unit = (vector) => vector.div(vector.length().max(1e-9))
const offsets = Array.from({ length: 16 }, (_, i) => vec2((i & 3) - 1, (i >> 2) - 1))

function ends(texels, within, here) {
  const spots = offsets.map((offset) => offset.sub(within))
  const weights = spots.map((spot) => spot.dot(spot).mul(-0.25).add(1).max(0).pow3())
  const mean = sum(texels.map((texel, i) => texel.mul(weights[i]))).div(sum(weights))
  const aways = texels.map((texel) => texel.sub(mean))
  const sides = aways
    .map((away) => away.dot(vec3(-0.299, -0.587, -0.114)))
    .map((side, i) => side.mul(weights[i]).div(side.abs().add(0.01)))
  const axis = unit(sum(aways.map((away, i) => away.mul(sides[i]))))
  const towardsInk = unit(sum(aways.map((away, i) => spots[i].mul(away.length().mul(sides[i])))))
  const claims = texels.map((texel, i) => {
    const away = texel.sub(here)
    const along = away.dot(axis)
    const reach = vec2(along.negate(), along)
      .sub(away.sub(axis.mul(along)).length().mul(1.5))
      .max(0)
    return reach
      .pow2()
      .pow2()
      .pow2()
      .mul(vec2(smoothstep(0, 1, spots[i].dot(towardsInk)).oneMinus(), 1))
      .mul(weights[i])
  })
  const total = sum(claims).add(1e-24)
  return ['x', 'y'].map((end) =>
    sum(texels.map((texel, i) => texel.mul(claims[i][end])))
      .add(here.mul(1e-24))
      .div(total[end]),
  )
}

export function breathe(material, { size, cellSize, amount, threshold }) {
  material.colorNode = Fn(() => {
    const at = uv().mul(size)
    const [corner, within] = [at.sub(0.5).floor().add(0.5).div(size).toVar(), at.sub(0.5).fract().toVar()]
    const cut = mix(
      threshold,
      inkSum(at.div(cellSize.mul(64)))
        .mul(-INK_GAIN)
        .exp()
        .add(1)
        .reciprocal(),
      amount,
    ).toVar()
    const texels = offsets.map((offset) => texture(map, corner.add(offset.div(size)), 0).rgb.sqrt())
    const [a, b, c, d] = [5, 6, 9, 10].map((i) => (texels[i] = texels[i].toVar()))
    const here = mix(mix(a, b, within.x), mix(c, d, within.x), within.y).toVar()
    const [right, up, cutSlope] = [dFdx(here), dFdy(here), vec2(dFdx(cut), dFdy(cut))].map((node) => node.toVar())
    const uneven = smoothstep(0.01, 0.04, a.distance(d).max(a.distance(b)).max(a.distance(c))).toVar()
    If(uneven.greaterThan(0), () => {
      const [paper, ink] = ends(texels, within, here)
      const line = ink.sub(paper)
      const length2 = line.dot(line).max(1e-8)
      const slope = vec2(right.dot(line), up.dot(line)).div(length2)
      const steepness = slope.dot(slope).add(cutSlope.dot(cutSlope)).mul(0.5).max(1e-12).inverseSqrt()
      const cover = here.sub(paper).dot(line).div(length2).saturate().sub(cut).mul(steepness).add(0.5).saturate()
      here.assign(mix(here, paper.add(line.mul(cover)), uneven.mul(smoothstep(0.04, 0.1, length2.sqrt()))))
    })
    return here.mul(here)
  })()
}
