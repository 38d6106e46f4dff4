import { fwidth, materialColor, mix, smoothstep, vec3 } from 'three/tsl'
import { rennet as glsl } from '../hand/rennet.js'

export function rennet(material) {
  const { center, top, bottom, colFlip, edge, feather, gain, mixy } = glsl.values
  const step = (at, x) =>
    smoothstep(
      -1,
      1,
      x.sub(at).div(
        fwidth(x)
          .mul(0.7)
          .clamp(feather, 5 * feather),
      ),
    )
  const albedo = materialColor.rgb
  const dist = albedo.distance(vec3(...center))
  const pole = mix(vec3(...bottom), vec3(...top), step(colFlip, albedo.dot(vec3(1 / 3))))
  const goal = mix(albedo.mul(albedo.dot(albedo).add(1e-18).inverseSqrt()), pole, mixy)
  material.colorNode = mix(mix(albedo, goal, dist.mul(gain).min(5)).saturate(), albedo, step(edge, dist))
}
