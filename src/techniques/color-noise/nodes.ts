// ColorNoise, in TSL. It follows shaders/color-noise.glsl step for step.
import { fwidth, int, ivec3, smoothstep, vec2, vec3 } from 'three/tsl'
import { defineLayer } from '../../core/webgpu/define-layer.js'
import { gridHash } from '../../core/webgpu/lib/hash.js'
import { askew } from '../../core/webgpu/lib/math.js'
import { placeIn } from '../../core/webgpu/space.js'
import type { Float, Vec2, Vec3 } from '../../core/webgpu/types.js'
import { colorNoiseTechnique } from './technique.js'

/** Two smooth noises from -1 to 1, which fade to 0 where their cells are too small for the pixels. */
function colorNoiseField(place: Vec3, seed: Float): Vec2 {
  const CONTRAST = 1.8
  const visible = smoothstep(0.4, 1.2, fwidth(place).length()).oneMinus()
  // Turned and rippled, the grid lines up with no wall or floor.
  const turned = askew(place)
  const rippled = turned.add(turned.yzx.mul(2.3).sin().mul(0.3))

  const corner = ivec3(rippled.floor()).add(ivec3(int(0), int(0), int(seed.mul(1009))))
  const ease = smoothstep(vec3(0), vec3(1), rippled.fract())
  const weights = [ease.oneMinus(), ease]
  let noise: Vec2 = vec2(0)
  for (let i = 0; i < 8; i++) {
    const [x, y, z] = [i & 1, (i >> 1) & 1, i >> 2]
    noise = noise.add(gridHash(corner.add(ivec3(x, y, z))).xy.mul(weights[x].x.mul(weights[y].y).mul(weights[z].z)))
  }
  return noise.mul(2).sub(1).mul(CONTRAST).clamp(-1, 1).mul(visible)
}

/** Turns a colour about the grey axis by noise.x · hue, and scales it by noise.y · value. */
function colorNoise(color: Vec3, noise: Vec2, hue: Float, value: Float): Vec3 {
  const GREY = vec3(0.57735)
  const angle = noise.x.mul(hue).clamp(-1e3, 1e3)
  const chroma = color.sub(GREY.mul(GREY.dot(color)))
  const turned = color.add(chroma.mul(angle.cos().sub(1)).add(GREY.cross(chroma).mul(angle.sin())))
  return turned.max(0).mul(noise.y.mul(value).add(1).clamp(0, 1e3))
}

/** Mottles a surface's hue and value, which pointillism's strokes turn into varied dabs. */
export class ColorNoiseLayer extends defineLayer(colorNoiseTechnique, ({ space }) => [
  {
    color($, surface) {
      const noise = colorNoiseField(placeIn(space, $, surface.builder).mul($.cells), $.seed)
      surface.albedo = colorNoise(surface.albedo, noise.mul($.strength), $.hue, $.value)
      return noise.y.mul(0.5).add(0.5)
    },
  },
]) {}
