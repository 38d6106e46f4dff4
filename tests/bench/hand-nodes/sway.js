import { InstancedBufferAttribute } from 'three'
import {
  Fn,
  instancedBufferAttribute,
  mix,
  normalLocal,
  positionLocal,
  smoothstep,
  uniform,
  vec2,
  vec3,
} from 'three/tsl'
import { sway as glsl } from '../hand/sway.js'

/** Each plant's foot and scale, from its matrix. */
function plantsOf({ instanceMatrix: { array }, count }) {
  const numbers = Float32Array.from({ length: 4 * count }, (_, i) => array[16 * (i >> 2) + [12, 13, 14, 5][i & 3]])
  return instancedBufferAttribute(new InstancedBufferAttribute(numbers, 4))
}

export function sway(material, values, mesh) {
  const { amplitude, waves, gust, flutter } = values
  const [plant, phases] = [plantsOf(mesh), uniform(glsl().uniforms.phases)]
  material.positionNode = Fn(() => {
    const [point, height, at] = [positionLocal.sub(plant.xyz).toVar(), plant.w.mul(values.height), plant.xz.mul(waves)]
    const variety = plant.xyz.dot(vec3(37.1, 23.3, 51.7)).sin()
    const wave = phases.x
      .sub(at.x)
      .add(variety.mul(flutter.mul(1.5)))
      .sin()
    const quiver = phases.w.add(variety.mul(9))
    const swells = phases.y
      .add(at.dot(vec2(-0.23, 0.09)))
      .sin()
      .add(phases.z.sub(at.dot(vec2(0.14, 0.13))).sin())
    const gusting = smoothstep(-1, 1.8, swells).mul(1.4).add(0.1).add(wave.mul(0.35))
    const wind = vec2(mix(wave, gusting, gust), 0).add(
      vec2(quiver.sin(), quiver.add(phases.x).cos()).mul(flutter.mul(0.2)),
    )

    const travel = wind.length()
    const side = wind.div(travel.max(1e-9))
    const first = travel.mul(amplitude.mul(2)).div(height).min(1.9)
    const tip = first.mul(first.pow2().div(12).mul(first.pow2().mul(0.3).add(1)).add(1)).min(1.9)
    const angle = tip.mul(point.y).div(height)
    const a2 = angle.mul(angle)
    const series = (...terms) => terms.reduceRight((rest, term) => a2.mul(rest).add(term))
    const arc = vec2(
      angle.mul(series(0.5, -1 / 24, 1 / 720, -1 / 40320)),
      a2.mul(series(1 / 6, -1 / 120, 1 / 5040)),
    ).mul(point.y)
    const [s, c] = [angle.sin(), angle.cos().sub(1)]
    const inPlane = (sideways, up) => vec3(side.x.mul(sideways), up, side.y.mul(sideways))
    const [run, lean] = [point.xz.dot(side), normalLocal.xz.dot(side)]
    normalLocal.addAssign(inPlane(s.mul(normalLocal.y).add(c.mul(lean)), c.mul(normalLocal.y).sub(s.mul(lean))))
    return positionLocal.add(inPlane(arc.x.add(c.mul(run)), arc.y.add(s.mul(run)).negate()))
  })()
}
