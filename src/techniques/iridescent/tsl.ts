// Iridescent, by Phish Chiang, in TSL. It follows shaders/iridescent.glsl step for step.
import {
  cameraViewMatrix,
  dFdx,
  dFdy,
  int,
  mat3,
  mix,
  normalGeometry,
  positionView,
  positionViewDirection,
  smoothstep,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import { blend } from '../../webgpu/blend.js'
import { itemsOf } from '../../webgpu/constant.js'
import { masked } from '../../webgpu/part.js'
import { tslLayer } from '../../webgpu/layer-class.js'
import { column, largest, pick, toLinear } from '../../webgpu/lib/math.js'
import { hasUv, placeIn } from '../../webgpu/space.js'
import type { Float, UniformsOf, Vec2, Vec3, Vec4 } from '../../webgpu/types.js'
import type { IridescentOptions } from './parameters.js'
import { iridescentDefinition } from './definition.js'

type Uniforms = UniformsOf<typeof iridescentDefinition>

/** The raw normal-map texel, and the way that it tips, along the axes of the place. */
type Scale = { texel: Vec3; lean: Vec3 }

const decode = (texel: Vec3 | Vec4): Vec2 => texel.xy.mul(2).sub(1)

/** A texel of the scales. The built-in map `wraps` by itself. A user's own is made to, and has a transform. */
function iridescentTile($: Uniforms, wraps: boolean, at: Vec2): Vec4 {
  if (wraps) return $.scales.sample(at).toVar()
  const uv = $.scaleTransform.mul(vec3(at, 1)).xy
  const texel = $.scales.sample(uv.fract()).grad(dFdx(uv), dFdy(uv)).toVar()
  const [across, up] = [0, 1].map((axis) => column($.scaleTransform.transpose(), axis).xy)
  const along = (axis: Vec2, share: Float): Vec2 => axis.mul(share.sub(0.5).div(axis.length().max(1e-9)))
  return vec4(along(across, texel.x).add(along(up, texel.y)).add(0.5), texel.zw).toVar()
}

function iridescentFlat($: Uniforms, wraps: boolean, place: Vec3): Scale {
  const texel = iridescentTile($, wraps, place.xy).xyz
  return { texel, lean: vec3(decode(texel), 0) }
}

/** The higher scale wins where two projections meet, so they interleave instead of fading through each other. */
function iridescentTriplanar($: Uniforms, wraps: boolean, place: Vec3, facing: Vec3): Scale {
  const HEIGHT_SHARE = 0.3
  const [x, y, z] = [place.zy, place.xz, place.xy].map((uv) => iridescentTile($, wraps, uv))
  const height = vec3(x.a, y.a, z.a).mul(HEIGHT_SHARE)
  const claim = facing
    .mul(height.add(1 - HEIGHT_SHARE))
    .abs()
    .add(1e-30)
  // To the power of 24.
  const sharp = claim.div(largest(claim)).pow3().pow2().pow2().pow2()
  const weight = sharp.div(sharp.x.add(sharp.y).add(sharp.z))

  const blend = (a: Vec3, b: Vec3, c: Vec3): Vec3 => a.mul(weight.x).add(b.mul(weight.y)).add(c.mul(weight.z))
  const tip = blend(vec3(0.5, x.y, x.x), vec3(y.x, 0.5, y.y), vec3(z.xy, 0.5))
  return { texel: blend(x.xyz, y.xyz, z.xyz), lean: tip.mul(2).sub(1) }
}

/** Normal mapping without tangents: screen derivatives carry `lean` from the axes of `place` into view space. */
function iridescentBump(normal: Vec3, place: Vec3, lean: Vec3, upright: Float): Vec3 {
  const [up, rightTurned] = [dFdy(positionView.xyz), normal.cross(dFdx(positionView.xyz))]
  const slope = up
    .cross(normal)
    .mul(lean.dot(dFdx(place)))
    .add(rightTurned.mul(lean.dot(dFdy(place))))
  const gain = lean.dot(lean).div(slope.dot(slope).add(1e-30)).sqrt()
  const along = slope.mul(pick(rightTurned.dot(up).lessThan(0), gain.negate(), gain))
  // The normal and `along` are square to each other. A texel that is no direction leaves the normal as it is.
  const height = upright.add(1e-9)
  return normal
    .mul(height)
    .add(along)
    .mul(height.mul(height).add(along.dot(along)).add(1e-30).inverseSqrt())
}

/** The position on the loop, from 0 to 1. All directions are in view space. */
function iridescentPosition(
  $: Uniforms,
  mode: IridescentOptions['normalMode'],
  normal: Vec3,
  bumped: Vec3,
  texel: Vec3,
): Float {
  const SHIFT_PER_TILT = vec2(0.3, 0.6)
  const worldToView = mat3(cameraViewMatrix)

  let [facing, offset] = [normal, $.offset]
  if (mode === 'tilt') offset = offset.add($.relief.mul(SHIFT_PER_TILT.dot(decode(texel))))
  else if (mode === 'perturb') facing = bumped
  // The original multiplies the world normal by the raw texel, and doesn't renormalise.
  else
    facing = worldToView.mul(
      worldToView
        .transpose()
        .mul(normal)
        .mul(mix(vec3(1), texel, $.relief)),
    )

  const grazing = facing.dot(positionViewDirection).oneMinus().clamp(1e-6, 1)
  // When it is baked, this test drops the power.
  return pick($.power.equal(1), grazing, grazing.pow($.power).min(1e4)).mul($.bands).add(offset).fract()
}

/** The loop's linear colour. Its stops are evenly spaced, and eased into each other in sRGB. */
function iridescentLoop({ stops, count }: Uniforms, length: number, position: Float): Vec3 {
  const along = position.mul(count)
  const eased = along.floor().add(smoothstep(0, 1, along.fract()))
  const baked = itemsOf(stops)?.slice(0, length)
  if (baked) {
    const slopes = baked.map((stop, at) => baked[(at + 1) % length].sub(stop).mul(eased.sub(at).saturate()))
    return toLinear(slopes.reduce((sum, slope) => sum.add(slope), baked[0]))
  }
  const from = eased.floor().min(count.sub(1))
  const to = pick(from.add(1).lessThan(count), from.add(1), 0)
  return toLinear(mix(stops.element(int(from)), stops.element(int(to)), eased.sub(from)))
}

/** The author's rim mask, which darkens what faces the eye and brightens the outline. */
const iridescentRim = (normal: Vec3, rim: Float): Float =>
  mix(1, normal.dot(positionViewDirection).mul(1.35).oneMinus().saturate().mul(2), rim).max(0)

/** A skin of scales whose colours run round a loop with the angle to the eye. After Phish Chiang. */
export class IridescentLayer extends tslLayer(
  iridescentDefinition,
  ({ projection, normalMode, scaleMap, colors, blend: mode }) => [
    {
      hidesMap: mode === 'normal' ? ($) => $.hidesMap : undefined,
      color(surface, $) {
        const { builder, viewNormal: normal } = surface
        const flat = projection === 'uv' && hasUv(builder)
        const place = placeIn(flat ? 'uv' : 'object', $, builder).toVar()
        const at = place.mul($.repeat)
        const facing = (): Vec3 =>
          builder.geometry.hasAttribute('normal')
            ? mat3($.toOwner).mul(normalGeometry).toVarying()
            : dFdx(at).cross(dFdy(at))
        const { texel, lean } = flat
          ? iridescentFlat($, !scaleMap, at)
          : iridescentTriplanar($, !scaleMap, at, facing())

        const upright = mix(1, texel.z.mul(2).sub(1), $.relief.saturate())
        const bumped = iridescentBump(normal, place, lean.mul($.relief), upright)
        const position = iridescentPosition($, normalMode, normal, bumped, texel)
        const color = iridescentLoop($, colors.length, position).mul(iridescentRim(normal, $.rim))

        const share = masked(surface, $.strength)
        surface.albedo = mix(surface.albedo, blend(mode, surface.albedo, color), share)
        surface.unlit = mix(surface.unlit ?? 0, $.unlit, share)
        surface.glow = mix(surface.glow, color.mul($.excess), share)
        const shown = mix(normal, bumped, share)
        if (normalMode !== 'multiply') surface.viewNormal = shown.mul(shown.dot(shown).add(1e-30).inverseSqrt())
        surface.mask = position
      },
    },
  ],
) {}
