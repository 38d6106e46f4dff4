import { uniform, uv, vec2 } from 'three/tsl'
import { dissolve as glsl } from '../hand/dissolve.js'
import { inkSum } from './ink.js'

export function dissolve(material, { tiles }) {
  const inside = uniform(glsl.uniforms.level).sub(inkSum(uv().mul(tiles)))
  const slope = vec2(inside.dFdx(), inside.dFdy())
  material.maskNode = inside.mul(slope.dot(slope).add(1e-12).inverseSqrt()).add(0.5).saturate().greaterThanEqual(0.5)
}
