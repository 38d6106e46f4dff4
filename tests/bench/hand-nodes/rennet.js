import { fwidth, materialColor, mix, smoothstep, vec3 } from 'three/tsl'

export function rennet(material, { center, top, bottom, colFlip, edge, feather, gain, mixy }) {
  const step = (at, x) => smoothstep(-1, 1, x.sub(at).div(fwidth(x).mul(0.7).clamp(feather, feather.mul(5))))
  const albedo = materialColor.rgb
  const dist = albedo.distance(center)
  const pole = mix(bottom, top, step(colFlip, albedo.dot(vec3(1 / 3))))
  const goal = mix(albedo.mul(albedo.dot(albedo).add(1e-18).inverseSqrt()), pole, mixy)
  material.colorNode = mix(mix(albedo, goal, dist.mul(gain).min(5)).saturate(), albedo, step(edge, dist))
}
