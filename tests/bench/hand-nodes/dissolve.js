import { uniform, uv } from 'three/tsl'
import { dissolve as glsl } from '../hand/dissolve.js'
import { inkSum } from './ink.js'

export function dissolve(material, { tiles }) {
  material.maskNode = inkSum(uv().mul(tiles)).lessThanEqual(uniform(glsl.uniforms.level))
}
