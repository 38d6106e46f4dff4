// Recolor, in TSL. It follows shaders/recolor.glsl step for step, so every colour in it is an sRGB value.
import {
  attribute,
  float,
  fwidth,
  If,
  materialReference,
  mix,
  smoothstep,
  step,
  uv,
  varyingProperty,
  vec2,
  vec3,
  vertexColor,
} from 'three/tsl'
import type { NodeBuilder } from 'three/webgpu'
import { defineLayer } from '../../core/webgpu/define-layer.js'
import { instanceTint } from '../../core/webgpu/instance.js'
import { takesBias } from '../../core/webgpu/internals.js'
import { largest, pick, sizeOf, toLinear, toSrgb } from '../../core/webgpu/lib/math.js'
import type { NodePart, Surface } from '../../core/webgpu/part.js'
import { hasUv } from '../../core/webgpu/space.js'
import { typed, type Float, type UniformsOf, type Vec2, type Vec3 } from '../../core/webgpu/types.js'
import { recolorTechnique } from './technique.js'

type Uniforms = UniformsOf<typeof recolorTechnique>
type Swap = { color: Vec3; mask: Float }

const recolorEncode = (linear: Vec3): Vec3 => toSrgb(linear.clamp(0, 1e3)).toVar()
const recolorDecode = (color: Vec3): Vec3 => toLinear(color.clamp(0, 16))

/** The original: a colour with next to no red or blue becomes `to`, times its green. */
const recolorExact = (color: Vec3, to: Vec3): Swap => ({
  color: to.mul(color.g),
  mask: pick(color.rb.length().lessThan(0.01), 1, 0),
})

/** Under a mask, a colour becomes `to`, as much darker as it is darker than the key. */
function recolorMasked(color: Vec3, key: Vec3, to: Vec3, mask: Float): Swap {
  const shade = largest(color).div(largest(key).max(0.01))
  return { color: mix(color, to.mul(shade), mask.saturate()), mask }
}

const recolorChroma = (color: Vec3): Vec3 => color.sub(color.dot(vec3(1 / 3)))

/** How far a colour lies along the key's line of shades (x, in keys), and how far off it (y). */
function recolorSplit(color: Vec3, key: Vec3): Vec2 {
  const shade = color.dot(key).div(key.dot(key).max(1e-6))
  return vec2(shade, color.distance(key.mul(shade)))
}

/** 1 for a shade of the key. `leeway` is how far off the line a colour as bright as the key may lie. */
function recolorLikeness(split: Vec2, leeway: Float): Float {
  const DARKEST = 0.06
  return smoothstep(0.7, 1, split.y.div(leeway.mul(split.x).max(1e-6)))
    .oneMinus()
    .mul(smoothstep(DARKEST, 2 * DARKEST, split.x))
}

/** How much of the key's hue a colour holds. For pure green this is max(g − max(r, b), 0). */
function recolorHue(color: Vec3, key: Vec3): Float {
  const TAN_30 = 0.57735
  const split = recolorSplit(recolorChroma(color), recolorChroma(key))
  return split.x.sub(split.y.mul(TAN_30).div(recolorChroma(key).length().max(1e-3))).max(0)
}

/** Looks at a ring of texels for a shade of the key, which opens `gate`, and for the colour most unlike one. */
function recolorSurvey({ map, builder }: Surface, key: Vec3, leeway: Float, gate: Float, other: Vec3): void {
  const [FINER, TEXELS, PIXELS, EIGHTH] = [-2, 2.5, 1.5, 0.7854]
  const { texture, uv } = map!
  const tint = tintOf(builder).toVar()
  const radius = float(TEXELS).div(sizeOf(texture)).max(fwidth(uv).mul(PIXELS)).toVar()
  const furthest = recolorSplit(other, key).y.toVar()
  for (let i = 0; i < 8; i++) {
    const sample = texture.sample(uv.add(radius.mul(vec2(Math.cos(i * EIGHTH), Math.sin(i * EIGHTH)))))
    const texel = (takesBias(builder, texture.value) ? sample.bias(float(FINER)) : sample).toVar()
    const color = toSrgb(tint.mul(texel.rgb).abs()).toVar()
    // Hidden texels don't count.
    const split = recolorSplit(color, key).mul(step(0.1, texel.a)).toVar()
    gate.assign(gate.max(recolorLikeness(split, leeway)))
    other.assign(pick(split.y.greaterThan(furthest), color, other))
    furthest.assign(furthest.max(split.y))
  }
}

/** Estimates how much of the key a colour holds, and swaps that much of it for `to`. */
function recolorUnmix({ key, traits }: Uniforms, surface: Surface, color: Vec3, to: Vec3): Swap {
  const { x: leeway, y: hued, z: pure } = traits
  const split = recolorSplit(color, key).toVar()
  const [gate, other] = [recolorLikeness(split, leeway).toVar(), color.toVar()]
  if (surface.map) recolorSurvey(surface, key, leeway, gate, other)

  const amount = float(0).toVar()
  If(gate.greaterThan(0), () => {
    const otherSplit = recolorSplit(other, key)
    const byHue = mix(split.x, recolorHue(color, key), hued)

    // Beside another colour, solve color = amount · key + share · other. Black needs no term: it only lowers both.
    const otherOffLine = other.sub(key.mul(otherSplit.x))
    const share = color.dot(otherOffLine).max(0).div(otherSplit.y.mul(otherSplit.y).max(1e-6))
    const byNeighbour = split.x.sub(share.mul(otherSplit.x)).max(0)

    // Only the key itself holds a pure key's hue, so there the hue is a floor. Skin holds some of brick red's.
    const atEdge = smoothstep(0.08, 0.2, otherSplit.y)
    amount.assign(gate.mul(mix(byHue, byNeighbour.max(pure.mul(byHue)), atEdge)))
  })
  return { color: color.add(to.sub(key).mul(amount)), mask: amount }
}

/** What the material multiplies its map by. */
function tintOf(builder: NodeBuilder): Vec3 {
  const painted = builder.material.vertexColors && builder.geometry.hasAttribute('color')
  const color = typed<'vec3'>(materialReference('color', 'color'))
  return color.mul(painted ? vertexColor().rgb : 1).mul(instanceTint(builder) ?? 1)
}

const instanceTarget = /* @__PURE__ */ varyingProperty('vec3', 'rn_target')

const takeInstanceColor: NodePart = {
  varyings(_, builder) {
    const tint = instanceTint(builder)
    if (!tint) return
    instanceTarget.assign(tint)
    tint.assign(vec3(1))
  },
}

function targetOf(perInstance: boolean | string, $: Uniforms, builder: NodeBuilder): Vec3 {
  if (typeof perInstance === 'boolean')
    return perInstance && instanceTint(builder) ? recolorEncode(typed(instanceTarget)) : $.paint
  // A uniform that has been asked for is worked out at each draw, and this one warns of a missing attribute.
  void $.hasAttribute
  return builder.geometry.hasAttribute(perInstance) ? recolorEncode(typed(attribute(perInstance, 'vec3'))) : $.paint
}

/** Swaps a key colour, with its shading, for another. After Godotneers. */
export class RecolorLayer extends defineLayer(recolorTechnique, ({ mode, maskMap, perInstance }) => [
  perInstance === true ? takeInstanceColor : {},
  {
    color($, surface) {
      const { builder, map, albedo } = surface
      const [own, to] = [recolorEncode(albedo), targetOf(perInstance, $, builder)]
      const { color, mask } = maskMap
        ? recolorMasked(own, $.key, to, $.maskMap.sample(map?.uv ?? (hasUv(builder) ? uv() : vec2(0))).r.toVar())
        : mode === 'exact'
          ? recolorExact(own, to)
          : recolorUnmix($, surface, own, to)
      const result = (surface.albedo = albedo.toVar())
      If(mask.greaterThan(0), () => void result.assign(mix(albedo, recolorDecode(color), $.strength)))
      return mask
    },
  },
]) {}
