// ColorNoise, in TSL. It follows shaders/color-noise.glsl step for step.
import { fwidth, int, ivec3, mix, smoothstep, uint, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { blended } from '../../webgpu/blend.js'
import { tslLayer } from '../../webgpu/layer-class.js'
import { GRID_STEPS, gridIndex, gridScatter } from '../../webgpu/lib/hash.js'
import { askew } from '../../webgpu/lib/math.js'
import { placeIn } from '../../webgpu/space.js'
import type { Float, Vec2, Vec3 } from '../../webgpu/types.js'
import { colorNoiseDefinition } from './definition.js'

/** The blend of the random numbers at the four corners of a square. */
function colorNoiseSlice(corner: Node<'uint'>, ease: Vec2): Vec2 {
  const [right, above] = [uint(GRID_STEPS[0]), corner.add(uint(GRID_STEPS[1]))]
  const lower = mix(gridScatter(corner).xy, gridScatter(corner.add(right)).xy, ease.x)
  const upper = mix(gridScatter(above).xy, gridScatter(above.add(right)).xy, ease.x)
  return mix(lower, upper, ease.y)
}

/** Two smooth noises from -1 to 1, which fade to 0 where their cells are too small for the pixels. */
function colorNoiseField(place: Vec3, seed: Float): Vec2 {
  const CONTRAST = 1.8
  const visible = smoothstep(0.4, 1.2, fwidth(place).length()).oneMinus()
  // Turned and rippled, the grid lines up with no wall or floor.
  const turned = askew(place)
  const rippled = turned.add(turned.yzx.mul(2.3).sin().mul(0.3))

  const corner = gridIndex(ivec3(rippled.floor()).add(ivec3(int(0), int(0), int(seed.mul(1009)))))
  const ease = smoothstep(vec3(0), vec3(1), rippled.fract())
  const noise = mix(colorNoiseSlice(corner, ease.xy), colorNoiseSlice(corner.add(uint(GRID_STEPS[2])), ease.xy), ease.z)
  return noise.mul(2).sub(1).mul(CONTRAST).clamp(-1, 1).mul(visible)
}

/** Turns a colour about the grey axis by noise.x · hue, and scales it by noise.y · value. */
function colorNoise(color: Vec3, noise: Vec2, hue: Float, value: Float): Vec3 {
  const angle = noise.x.mul(hue)
  const chroma = color.sub(color.dot(vec3(1 / 3)))
  const across = chroma.zxy.sub(chroma.yzx).mul(angle.sin().mul(1 / Math.sqrt(3)))
  const turned = color.add(chroma.mul(angle.cos().sub(1)).add(across))
  return turned.max(0).mul(noise.y.mul(value).add(1).max(0))
}

/** Mottles a surface's hue and value, which pointillism's strokes turn into varied dabs. */
export class ColorNoiseLayer extends tslLayer(colorNoiseDefinition, ({ space, blend }) => [
  {
    color: (surface, $) =>
      blended(blend, surface, $.strength, (share) => {
        const noise = colorNoiseField(placeIn(space, $, surface.builder).mul($.cells), $.seed)
        surface.albedo = colorNoise(surface.albedo, noise.mul(share), $.hue, $.value)
        surface.mask = noise.y.mul(0.5).add(0.5)
      }),
  },
]) {}
