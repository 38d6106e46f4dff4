// Water.tsx for WebGPURenderer. The shaders beside it explain the steps.
import { useMemo, type ReactNode } from 'react'
import {
  instancedBufferAttribute,
  modelViewMatrix,
  screenSize,
  screenUV,
  smoothstep,
  time,
  uv,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import { AdditiveBlending, InstancedBufferAttribute, Sprite, SpriteNodeMaterial, type Node } from 'three/webgpu'

type Float = Node<'float'>

function shafts(): Node {
  const screen = screenUV.sub(0.5).mul(vec2(screenSize.x.div(screenSize.y).mul(2), -2))
  const ray = screen.sub(vec2(-1, 2.1))
  const [depth, angle] = [ray.length().sub(1.1), ray.x.div(ray.length())]
  const wave = (width: number, speed: number): Float => angle.mul(width).add(time.mul(speed))
  const broad = wave(17, 0.21).add(wave(7, -0.13).sin().mul(1.3)).sin().mul(0.5).add(0.5)
  const fine = wave(53, -0.33).add(wave(23, 0.17).sin().mul(2.2)).sin().mul(0.5).add(0.5)
  const open = broad.mul(broad).mul(fine.mul(0.45).add(0.55)).add(fine.mul(0.12))
  const fade = (rate: number): Float => depth.mul(-rate).exp()
  const sunlight = fade(4)
    .mul(0.3)
    .add(open.mul(0.55).mul(fade(2.5)))
  return vec3(0.001, 0.005, 0.016)
    .add(vec3(0, 0.035, 0.11).mul(fade(2)))
    .add(vec3(0.05, 0.42, 0.55).mul(sunlight))
}

function snow(flakes: Float32Array): Sprite {
  const start = instancedBufferAttribute<'vec3'>(new InstancedBufferAttribute(flakes, 3))
  const chance = start.x.mul(371).fract()
  const cell = start
    .add(vec3(0.014, 0.004, -0.008).mul(time).mul(chance.add(0.6)))
    .fract()
    .sub(0.5)
  const positionNode = cell.mul(vec3(9, 6, 8))
  const distance = modelViewMatrix.mul(vec4(positionNode, 1)).z.negate().max(0.5)
  const size = chance.mul(chance).add(0.7).mul(0.004)
  const blurred = size.add(distance.reciprocal().mul(4).sub(1).max(0).mul(0.008))
  const edgeFade = smoothstep(0.4, 0.5, cell.x.abs().max(cell.y.abs()).max(cell.z.abs())).oneMinus()
  const brightness = edgeFade.mul(chance.pow(6).add(0.06)).mul(size.div(blurred).pow(1.5)).toVarying()
  const disc = smoothstep(0.25, 0.5, uv().distance(vec2(0.5))).oneMinus()

  const FRAME_HEIGHT = 0.65
  const material = new SpriteNodeMaterial({
    blending: AdditiveBlending,
    depthWrite: false,
    fog: false,
    sizeAttenuation: false,
  })
  Object.assign(material, {
    positionNode,
    scaleNode: blurred.mul(FRAME_HEIGHT),
    colorNode: vec4(0.2, 0.62, 0.9, disc.mul(brightness)),
  })
  return Object.assign(new Sprite(material), { count: flakes.length / 3, frustumCulled: false })
}

export function Water({ flakes }: { flakes: Float32Array }): ReactNode {
  const [background, sprites] = useMemo(() => [shafts(), snow(flakes)], [flakes])
  return (
    <>
      <primitive object={background} attach="backgroundNode" />
      <primitive object={sprites} />
    </>
  )
}
