// Dissolve, by Greg Lobanov, in TSL. It follows shaders/dissolve.glsl step for step.
import { float, If, mix, vec2, vec3, vec4 } from 'three/tsl'
import { defineLayer } from '../../core/webgpu/define-layer.js'
import { defineEffect, flip } from '../../core/webgpu/effect.js'
import { inkCover, inkNoise, inkSlope2, inkSolidNoise } from '../../core/webgpu/lib/ink.js'
import { pick } from '../../core/webgpu/lib/math.js'
import { hasUv, placeIn } from '../../core/webgpu/space.js'
import type { Float, UniformsOf, Vec2, Vec3, Vec4 } from '../../core/webgpu/types.js'
import type { Dissolve } from './front.js'
import { dissolveEffectTechnique, dissolveTechnique } from './technique.js'

type Uniforms = Omit<
  UniformsOf<typeof dissolveEffectTechnique>,
  'color' | 'map' | 'mapTransform' | 'premultiplied' | 'encoded'
>

interface Cut {
  cover: Float
  /** 1 in the band beside the cut. */
  rim: Float
  /** The light that the rim gives off. */
  ember: Vec3
  mask: Float
}

/** The share that is left at a place, and its squared slope before it is clamped. */
function dissolveFront({ shape }: Dissolve, $: Uniforms, place: Vec3): Vec2 {
  if (shape === 'uniform') return vec2($.progress.oneMinus(), 0)

  const along = shape === 'radial' ? place.distance($.origin) : place.dot($.direction)
  const passed = along.sub($.journey.x).mul($.journey.y).saturate()
  // The front starts wholly before the first place and ends wholly after the last.
  const left = $.progress.oneMinus().add(passed.sub($.progress).div($.spread))
  return vec2(left.saturate(), inkSlope2(left))
}

function dissolve(self: Dissolve, $: Uniforms, place: Vec3, flat: boolean, alpha?: Float): Cut {
  const cell = self.noiseMap ? $.toCells.mul(vec4(place, 1)).xyz : place.mul($.cells)
  const noise = flat ? inkNoise($.tile, cell.xy, $.drift) : inkSolidNoise($.tile, cell, $.drift)
  const cut = mix($.threshold, noise, $.amount).toVar()
  const front = dissolveFront(self, $, place).toVar()

  const level = mix(1, front.x.mul(alpha?.saturate() ?? 1), $.strength).toVar()
  // This slope doesn't depend on progress, so a pixel can only lose coverage as progress grows.
  const slope2 = inkSlope2(cut)
    .add(front.y)
    .add(alpha ? inkSlope2(alpha) : 0)
    .toVar()

  // The rim runs ahead of the cut, and starts from nothing, so that a whole surface has none.
  const width = $.edgeWidth.mul(level.oneMinus().mul(4).min(1)).toVar()
  const [rim, heat] = [float(0).toVar(), float(0).toVar()]
  If(width.greaterThan(1e-9), () => {
    rim.assign(inkCover(level.sub(width), cut, slope2).oneMinus())
    // It is hottest at the cut, like an ember.
    const nearness = level.sub(cut).div(width).oneMinus().saturate()
    heat.assign(rim.mul(nearness.mul(nearness).mul(0.85).add(0.15)))
  })
  return { cover: inkCover(level, cut, slope2), rim, ember: $.edgeColor.mul($.glow.mul(heat)), mask: cut }
}

/** Each pixel is whole or gone, along an edge that wriggles. After Greg Lobanov. */
export class DissolveLayer extends defineLayer(dissolveTechnique, (self) => {
  let cut: Cut
  return [
    {
      coverage($, surface) {
        const flat = self.space === 'screen' || (self.space === 'uv' && hasUv(surface.builder))
        cut = dissolve(self, $, placeIn(self.space, $, surface.builder), flat, pick($.oozes, surface.alpha, 1))
        surface.coverage = surface.coverage.mul(cut.cover)
        surface.alpha = pick($.oozes, mix(surface.alpha, 1, $.strength), surface.alpha)
        return cut.mask
      },
      color($, surface) {
        surface.albedo = mix(surface.albedo, $.edgeColor, cut.rim)
        surface.glow = surface.glow.add(cut.ember)
      },
    },
  ]
}) {}

const uniforms = {
  ...dissolveEffectTechnique.uniforms,
  aspect: ['float', (_: object, { size }: { size: { x: number; y: number } }) => size.x / size.y],
  isTarget: ['bool', ({ map }: { map?: { isRenderTargetTexture: boolean } }) => map!.isRenderTargetTexture],
} as const

/** A screen transition: eats the frame away to a colour or to another picture. After Greg Lobanov. */
export class DissolveEffect extends defineEffect({ ...dissolveEffectTechnique, uniforms }, (self, $, input, uv) => {
  const { cover, rim, ember, mask } = dissolve(self, $, vec3(uv.x.mul($.aspect), uv.y, 0), true)
  const fromMap = (): Vec4 => {
    const at = $.mapTransform.mul(vec3(uv, 1)).xy
    const texel = $.map.sample(pick($.isTarget, flip(at), at))
    return vec4(texel.rgb.mul(pick($.premultiplied, 1, texel.a)), texel.a)
  }
  const behind = self.map ? fromMap() : vec4($.color.clamp(0, 1e4), 1).mul(input.a)
  const kept = mix(input.rgb, $.edgeColor.mul(input.a), rim).add(ember.mul(input.a))
  return { color: vec4(kept, input.a).mul(cover).add(behind.mul(cover.oneMinus())), mask }
}) {}
