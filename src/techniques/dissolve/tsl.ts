// Dissolve, by Greg Lobanov, in TSL. It follows shaders/dissolve.glsl step for step.
import { float, If, mix, vec3, vec4 } from 'three/tsl'
import { tslLayer } from '../../webgpu/layer-class.js'
import { followShape } from '../../scene/follow-shape.js'
import { defineEffect } from '../../webgpu/effect.js'
import { inkCover, inkSlope2 } from '../../webgpu/lib/ink.js'
import { flip, pick } from '../../webgpu/lib/math.js'
import { hasUv, placeIn } from '../../webgpu/space.js'
import type { Float, UniformsOf, Vec3, Vec4 } from '../../webgpu/types.js'
import { masked } from '../../webgpu/part.js'
import { cutAt, type CutNodes } from './front-tsl.js'
import { dissolveEffectDefinition, dissolveDefinition } from './definition.js'

type Uniforms = Omit<
  UniformsOf<typeof dissolveEffectDefinition>,
  'exclude' | 'color' | 'map' | 'mapTransform' | 'premultiplied' | 'encoded'
>

interface Result {
  cover: Float
  /** 1 in the band beside the cut. */
  rim: Float
  /** The light that the rim gives off. */
  ember: Vec3
  mask: Float
}

function dissolve($: Uniforms, { cut, front }: CutNodes, invert = false, alpha?: Float): Result {
  const whole = alpha?.saturate() ?? float(1)
  // Inverted, the level falls to 0 with the strength, where nothing is taken away, and the rim lies on its other side.
  const kept = mix(1, front.x.mul(whole), $.strength)
  const level = (invert ? kept.sub($.strength.oneMinus()) : kept).toVar()
  // This slope doesn't depend on progress, so a pixel can only lose coverage as progress grows.
  const slope2 = inkSlope2(cut)
    .add(front.y)
    .add(alpha ? inkSlope2(alpha) : 0)
    .toVar()
  let cover = inkCover(level, cut, slope2)

  // The rim runs ahead of the cut, and starts from nothing, so that a whole surface has none.
  const width = $.edgeWidth.mul((invert ? level : level.oneMinus()).mul(4).min(1)).toVar()
  const [rim, heat] = [float(0).toVar(), float(0).toVar()]
  If(width.greaterThan(1e-9), () => {
    rim.assign(invert ? inkCover(level.add(width), cut, slope2) : inkCover(level.sub(width), cut, slope2).oneMinus())
    // It is hottest at the cut, like an ember.
    const nearness = (invert ? cut.sub(level) : level.sub(cut)).div(width).oneMinus().saturate()
    heat.assign(rim.mul(nearness.mul(nearness).mul(0.85).add(0.15)))
  })
  // A hard edge keeps a pixel that is half covered, which only one of the two may do.
  if (invert)
    cover = inkCover(mix(1, whole, $.strength), cut, slope2)
      .sub(pick(cover.equal(0.5), 0.501, cover))
      .max(0)
  return { cover, rim, ember: $.edgeColor.mul($.glow.mul(heat)), mask: cut }
}

/** Each pixel is whole or gone, along an edge that wriggles. After Greg Lobanov. */
export class DissolveLayer extends tslLayer(
  dissolveDefinition,
  (self) => {
    let cut: Result
    return [
      {
        coverage(surface, $) {
          const flat = self.space === 'screen' || (self.space === 'uv' && hasUv(surface.builder))
          const place = placeIn(self.space, $, surface.builder)
          const nodes = cutAt(self, $, place, flat, masked(surface, $.progress))
          cut = dissolve($, nodes, self.invert, pick($.oozes, surface.alpha, 1))
          surface.coverage = surface.coverage.mul(
            self.invert ? pick($.fillsSeam, cut.cover.ceil(), cut.cover) : cut.cover,
          )
          surface.alpha = pick($.oozes, mix(surface.alpha, 1, $.strength), surface.alpha)
          surface.mask = cut.mask
        },
        color(surface, $) {
          surface.albedo = mix(surface.albedo, $.edgeColor, cut.rim)
          surface.glow = surface.glow.add(cut.ember)
        },
      },
    ]
  },
  { attach: followShape },
) {}

const uniforms = {
  ...dissolveEffectDefinition.uniforms,
  aspect: ['float', (_: object, { size }: { size: { x: number; y: number } }) => size.x / size.y],
  isTarget: ['bool', ({ map }: { map?: { isRenderTargetTexture: boolean } }) => map!.isRenderTargetTexture],
} as const

/** A screen transition: eats the frame away to a colour or to another picture. After Greg Lobanov. */
export class DissolveEffect extends defineEffect({ ...dissolveEffectDefinition, uniforms }, (self, $, input, uv) => {
  const { cover, rim, ember, mask } = dissolve($, cutAt(self, $, vec3(uv.x.mul($.aspect), uv.y, 0), true))
  const fromMap = (): Vec4 => {
    const at = $.mapTransform.mul(vec3(uv, 1)).xy
    const texel = $.map.sample(pick($.isTarget, flip(at), at))
    return vec4(texel.rgb.mul(pick($.premultiplied, 1, texel.a)), texel.a)
  }
  const behind = self.map ? fromMap() : vec4($.color.clamp(0, 1e4), 1).mul(input.a)
  const kept = mix(input.rgb, $.edgeColor.mul(input.a), rim).add(ember.mul(input.a))
  return { color: vec4(kept, input.a).mul(cover).add(behind.mul(cover.oneMinus())), mask }
}) {}
