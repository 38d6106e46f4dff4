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
  varyingProperty,
  vec2,
  vec3,
  vec4,
  vertexColor,
} from 'three/tsl'
import type { NodeBuilder, TextureNode } from 'three/webgpu'
import { blended } from '../../webgpu/blend.js'
import { layOut } from '../../webgpu/space.js'
import { tslLayer } from '../../webgpu/layer-class.js'
import { instanceTint } from '../../webgpu/instance.js'
import { takesBias } from '../../webgpu/internals.js'
import { largest, pick, sizeOf, toLinear, toSrgb } from '../../webgpu/lib/math.js'
import { masked, type Fragment, type NodePart } from '../../webgpu/part.js'
import { typed, type Float, type UniformsOf, type Vec2, type Vec3, type Vec4 } from '../../webgpu/types.js'
import { recolorDefinition } from './definition.js'

type Uniforms = UniformsOf<typeof recolorDefinition>
/** The new colour, how much of the key the old one held, and the account that is kept for later layers. */
type Swap = { color: Vec3; amount: Float; painted: Vec4 }
/** `gate` is open near a shade of the key, `shade` is the brightest of those, and `other` is the colour most unlike one. */
type Nearby = { gate: Float; shade: Float; other: Vec3 }
/** A picture, what the material multiplies it by, and the alpha below which its texels are hidden. */
type Art = { texture: TextureNode; uv: Vec2; tint: Vec3; leastAlpha: Float }

const recolorEncode = (linear: Vec3): Vec3 => toSrgb(linear.clamp(0, 1e3)).toVar()
const recolorDecode = (color: Vec3): Vec3 => toLinear(color.clamp(0, 16))

/** The original: a colour with next to no red or blue becomes `to`, times its green. */
function recolorExact(color: Vec3, to: Vec3, painted: Vec4): Swap {
  const isKey = color.rb.length().lessThan(0.01)
  const paint = to.mul(color.g).toVar()
  return { color: paint, amount: pick(isKey, 1, 0), painted: pick(isKey, vec4(paint, 1), painted) }
}

/** Under a mask, a colour becomes `to`, as much darker as it is darker than the key. */
function recolorMasked(color: Vec3, key: Vec3, to: Vec3, mask: Float, painted: Vec4): Swap {
  const shade = largest(color).div(largest(key).max(0.01))
  const [paint, share] = [to.mul(shade).toVar(), mask.saturate().toVar()]
  return { color: mix(color, paint, share), amount: mask, painted: mix(painted, vec4(paint, 1), share) }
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

/** The art as it was painted, less what earlier layers have replaced. */
const recolorRest = (color: Vec3, painted: Vec4): Vec3 => color.sub(painted.rgb).max(0).toVar()

/** What the pixel says of itself. */
function recolorOwn(rest: Vec3, key: Vec3, leeway: Float): Nearby {
  const split = recolorSplit(rest, key).toVar()
  const gate = recolorLikeness(split, leeway).toVar()
  return { gate, shade: gate.mul(split.x).toVar(), other: rest.toVar() }
}

/** Adds what a ring of texels says. */
function recolorSurvey(art: Art, key: Vec3, leeway: Float, { gate, shade, other }: Nearby, builder: NodeBuilder): void {
  const [FINER, TEXELS, PIXELS, EIGHTH] = [-2, 2.5, 1.5, 0.7854]
  const { texture, uv, leastAlpha } = art
  const tint = art.tint.toVar()
  const radius = float(TEXELS).div(sizeOf(texture)).max(fwidth(uv).mul(PIXELS)).toVar()
  const furthest = recolorSplit(other, key).y.toVar()
  for (let i = 0; i < 8; i++) {
    const sample = texture.sample(uv.add(radius.mul(vec2(Math.cos(i * EIGHTH), Math.sin(i * EIGHTH)))))
    const texel = (takesBias(builder, texture.value) ? sample.bias(float(FINER)) : sample).toVar()
    const color = toSrgb(tint.mul(texel.rgb).abs()).toVar()
    const split = recolorSplit(color, key).mul(step(leastAlpha, texel.a)).toVar()
    const likeness = recolorLikeness(split, leeway).toVar()
    gate.assign(gate.max(likeness))
    shade.assign(shade.max(likeness.mul(split.x)))
    other.assign(pick(split.y.greaterThan(furthest), color, other))
    furthest.assign(furthest.max(split.y))
  }
}

/** Estimates how much of the key a colour holds. */
function recolorAmount(color: Vec3, key: Vec3, hued: Float, pure: Float, { gate, other }: Nearby): Float {
  const amount = float(0).toVar()
  If(gate.greaterThan(0), () => {
    const [split, otherSplit] = [recolorSplit(color, key), recolorSplit(other, key)]
    const byHue = mix(split.x, recolorHue(color, key), hued)

    // Beside another colour, solve color = amount · key + share · other. Black needs no term: it only lowers both.
    const otherOffLine = other.sub(key.mul(otherSplit.x))
    const share = color.dot(otherOffLine).max(0).div(otherSplit.y.mul(otherSplit.y).max(1e-6))
    const byNeighbour = split.x.sub(share.mul(otherSplit.x)).max(0)

    // Only the key itself holds a pure key's hue, so there the hue is a floor. Skin holds some of brick red's.
    const atEdge = smoothstep(0.08, 0.2, otherSplit.y)
    amount.assign(gate.mul(mix(byHue, byNeighbour.max(pure.mul(byHue)), atEdge)))
  })
  return amount
}

/** How much too bright the sum of two paints is, where the GPU has blended their keys as linear light. */
function recolorExcess(first: Vec4, second: Vec4): Vec3 {
  const GAMMA = 2.2
  const sum = first.a.add(second.a)
  const sumAsLight = first.a
    .pow(GAMMA)
    .add(second.a.pow(GAMMA))
    .pow(1 / GAMMA)
  const filtered = sum.sub(1).div(sum.sub(sumAsLight).max(1e-3)).saturate()
  const asLight = recolorEncode(recolorDecode(first.rgb).add(recolorDecode(second.rgb)))
  return first.rgb.add(second.rgb).sub(asLight).mul(filtered).toVar()
}

/** Swaps as much of the key as a colour holds for `to`. `stacked` says whether a layer has run before this one. */
function recolorUnmix(
  color: Vec3,
  key: Vec3,
  traits: Vec3,
  to: Vec3,
  nearby: Nearby,
  stacked: boolean,
  painted: Vec4,
): Swap {
  const { x: leeway, y: hued, z: pure } = traits
  let amount = recolorAmount(recolorRest(color, painted), key, hued, pure, nearby)
  let paint: Vec4 = vec4(to.mul(amount), amount.div(nearby.shade.max(1e-3)).min(1)).toVar()
  let change: Vec3 = to.sub(key).mul(amount)
  if (stacked) {
    // An earlier layer's paint is replaced only if it is itself a shade of this key.
    const again = recolorAmount(painted.rgb, key, hued, pure, recolorOwn(painted.rgb, key, leeway))
    painted = vec4(painted.rgb.add(to.sub(key).mul(again)), painted.a).toVar()
    const excess = recolorExcess(painted, paint)
    change = change.add(to.sub(key).mul(again)).sub(excess)
    paint = vec4(paint.rgb.sub(excess), paint.a)
    amount = amount.add(again).toVar()
  }
  return { color: color.add(change), amount, painted: painted.add(paint).max(0) }
}

/** What the material multiplies its map by. */
function tintOf(builder: NodeBuilder): Vec3 {
  const painted = builder.material.vertexColors && builder.geometry.hasAttribute('color')
  const color = typed<'vec3'>(materialReference('color', 'color'))
  return color.mul(painted ? vertexColor().rgb : 1).mul(instanceTint(builder) ?? 1)
}

const instanceTarget = /* @__PURE__ */ varyingProperty('vec3', 'rn_target')

const takeInstanceColor: NodePart = {
  varyings({ builder }) {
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

function sampleMask($: Uniforms, { map, builder }: Fragment): Float {
  const own = layOut($.maskMap.value, $.maskMatrix, builder)
  return $.maskMap.sample(map ? pick($.maskFollowsMap, map.uv, own) : own).r.toVar()
}

/** What the Recolor layers of one fragment have painted so far. */
const accounts = /* @__PURE__ */ new WeakMap<Fragment, { albedo?: Vec4; glow?: Vec4 }>()

/** Swaps a key colour, with its shading, for another. After Godotneers. */
export class RecolorLayer extends tslLayer(recolorDefinition, ({ mode, maskMap, perInstance, blend }) => [
  perInstance === true ? takeInstanceColor : {},
  {
    color(surface, $) {
      const { builder, map } = surface
      const to = targetOf(perInstance, $, builder)
      const under = maskMap && sampleMask($, surface)
      const account = accounts.get(surface) ?? {}
      accounts.set(surface, account)

      function method(color: Vec3, art: Art | undefined, stacked: boolean, painted: Vec4): Swap {
        if (under) return recolorMasked(color, $.key, to, under, painted)
        if (mode === 'exact') return recolorExact(color, to, painted)
        const nearby = recolorOwn(recolorRest(color, painted), $.key, $.traits.x)
        if (art) recolorSurvey(art, $.key, $.traits.x, nearby, builder)
        return recolorUnmix(color, $.key, $.traits, to, nearby, stacked, painted)
      }

      /** Recolours one variable of linear light, and returns how much of the key it held. */
      function swap(light: Vec3, name: keyof typeof account, art: Art | undefined, share: Float): Float {
        const before = account[name] ?? vec4(0)
        const { color, amount, painted } = method(recolorEncode(light), art, name in account, before)
        account[name] = mix(before, painted, share).toVar()
        If(amount.greaterThan(0), () => void light.assign(mix(light, recolorDecode(color), share)))
        return amount
      }

      blended(blend, surface, $.strength, (share) => {
        surface.albedo = surface.albedo.toVar()
        const art = map && { ...map, tint: tintOf(builder), leastAlpha: $.leastAlpha }
        surface.mask = swap(surface.albedo, 'albedo', art, share)
      })

      // A node material's own emissiveNode takes the place of its emissiveMap.
      const { emissive, emissiveMap, emissiveNode } = builder.material as unknown as Record<string, unknown>
      if (!emissive || !emissiveMap || emissiveNode) return

      // The glow is keyed at an intensity of 1.
      const light = typed<'vec3'>(materialReference('emissive', 'color')).mul(
        typed<'float'>(materialReference('emissiveIntensity', 'float')),
      )
      const intensity = largest(light).max(1e-6).toVar()
      const uv = layOut($.glowMap.value, $.glowMatrix, builder)
      const glow = (surface.emissive ?? light.mul($.glowMap.sample(uv).rgb)).div(intensity).toVar()
      const art = { texture: $.glowMap, uv, tint: light.div(intensity), leastAlpha: $.leastGlowAlpha }
      const glowMask = swap(glow, 'glow', art, masked(surface, $.strength))
      surface.emissive = glow.mul(intensity).toVar()
      surface.mask = surface.mask.max(glowMask)
    },
  },
]) {}
