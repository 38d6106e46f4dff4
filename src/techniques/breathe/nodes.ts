// Breathe, in TSL. It follows shaders/breathe.glsl step for step, which explains the method.
import { dFdx, dFdy, float, If, mix, smoothstep, vec2, vec4 } from 'three/tsl'
import type { TextureNode } from 'three/webgpu'
import { defineLayer } from '../../core/webgpu/define-layer.js'
import { inkCover, inkNoise, inkSlope2 } from '../../core/webgpu/lib/ink.js'
import { pick, sizeOf } from '../../core/webgpu/lib/math.js'
import type { Float, UniformsOf, Vec2, Vec4 } from '../../core/webgpu/types.js'
import type { BreatheOptions } from './parameters.js'
import { breatheTechnique } from './technique.js'

/** The sixteen texels around a pixel, from the first of the four nearest. */
const SQUARE = /* @__PURE__ */ Array.from({ length: 16 }, (_, index) => [(index & 3) - 1, (index >> 2) - 1])

const total = <Term extends Float | Vec2 | Vec4>(terms: Term[]): Term =>
  terms.reduce((sum, term) => (sum as Float).add(term as Float) as Term)

/** A texel. It is premultiplied, and its square root is taken. */
function breatheTexel(art: TextureNode, u: Float, v: Float): Vec4 {
  const texel = art.sample(vec2(u, v)).level(float(0)).toVar()
  return vec4(texel.rgb.abs().sqrt().mul(texel.a), texel.a).toVar()
}

/** How much a texel counts as one end of an edge. */
const breatheClaim = (reach: Float): Float => [1, 2, 3].reduce<Float>((claim) => claim.mul(claim), reach.max(0))

/** Finds the two colours that meet at `here`. */
function breatheEnds(texels: Vec4[], within: Vec2, here: Vec4): [paper: Vec4, ink: Vec4] {
  const INKINESS = vec4(-0.299, -0.587, -0.114, 2)
  const [STRAYING, HERE_WEIGHT] = [1.5, 1e-24]

  const offsets = SQUARE.map(([x, y]) => vec2(x, y).sub(within))
  const weights = offsets.map((offset) => {
    const falloff = offset.dot(offset).mul(0.25).oneMinus().max(0)
    return falloff.mul(falloff).mul(falloff)
  })
  const mean = total(texels.map((texel, i) => texel.mul(weights[i]))).div(total(weights))

  // Which way ink lies, in colour and on the map. Only the sign of inkiness counts, so equally bright hues part too.
  const aways = texels.map((texel) => texel.sub(mean))
  const sides = aways.map((away, i) => {
    const inkiness = away.dot(INKINESS)
    return weights[i].mul(inkiness).div(inkiness.abs().add(0.01))
  })
  const inColor = total(aways.map((away, i) => away.mul(sides[i])))
  const onMap = total(aways.map((away, i) => offsets[i].mul(sides[i].mul(away.length()))))
  const [axis, towardsInk] = [inColor.div(inColor.length().max(1e-9)), onMap.div(onMap.length().max(1e-9))] as const

  // Each end is the texel furthest along that axis. A third colour strays from it, or lies beyond the ink, and loses.
  const claims = texels.map((texel, i) => {
    const away = texel.sub(here)
    const along = away.dot(axis)
    const stray = away.sub(axis.mul(along)).length().mul(STRAYING)
    const beyond = smoothstep(0, 1, offsets[i].dot(towardsInk))
    return vec2(breatheClaim(along.negate().sub(stray)).mul(beyond.oneMinus()), breatheClaim(along.sub(stray))).mul(
      weights[i],
    )
  })
  const claimed = total(claims).add(HERE_WEIGHT)
  const end = (side: 'x' | 'y'): Vec4 =>
    total([here.mul(HERE_WEIGHT), ...texels.map((texel, i) => texel.mul(claims[i][side]))]).div(claimed[side])
  return [end('x'), end('y')]
}

/**
 * `position` is what was cut: 0 on the light or clear side of an edge, 1 on the inked one. In a flat fill it changes
 * nothing, and is worked out only if it is on view.
 */
function breathe(
  $: UniformsOf<typeof breatheTechnique>,
  art: TextureNode,
  uv: Vec2,
  ordinary: Vec4,
  { source, view }: BreatheOptions,
): { sample: Vec4; position: Float } {
  const [FAINT, PLAIN] = [0.04, 0.1]

  const size = sizeOf(art).toVar()
  const texel = size.reciprocal()
  const at = uv.mul(size).toVar()
  const cut = mix($.threshold, inkNoise($.tile, at.div($.cellSize), $.drift), $.amount).toVar()
  const texelsPerPixel = dFdx(at).length().max(dFdy(at).length())
  const magnified = smoothstep(0.6, 0.95, texelsPerPixel).oneMinus().toVar()

  // 1. The four texels around this pixel, and their bilinear blend. None is taken from outside an atlas's `window`.
  const inWindow = uv.greaterThanEqual($.window.xy).all().and(uv.lessThanEqual($.window.zw).all())
  const window = pick(inWindow, $.window.add(vec4(texel, texel.negate()).mul(0.5)), vec4(-1e9, -1e9, 1e9, 1e9))
  const corner = at.sub(0.5).floor().add(0.5).mul(texel).toVar()
  const within = at.sub(0.5).fract().toVar()
  const STEPS = [-1, 0, 1, 2]
  const columns = STEPS.map((step) => corner.x.add(texel.x.mul(step)).clamp(window.x, window.z).toVar())
  const rows = STEPS.map((step) => corner.y.add(texel.y.mul(step)).clamp(window.y, window.w).toVar())
  const texelAt = (index: number): Vec4 => breatheTexel(art, columns[index & 3], rows[index >> 2])
  const INNER = [5, 6, 9, 10]
  const inner = INNER.map(texelAt)
  const here = mix(mix(inner[0], inner[1], within.x), mix(inner[2], inner[3], within.x), within.y).toVar()

  // 2. The two colours that meet here.
  const [paper, ink] = [vec4(0).toVar(), here.div(here.a.max(1e-4)).toVar()]
  let [position, slope2, contrast]: Float[] = [here.a, inkSlope2(here.a), float(1)]
  if (source === 'color') {
    // A narrow fill between a darker and a lighter one would pass for their blend, but its own texels agree.
    const unevenness = inner[0].distance(inner[3]).max(inner[0].distance(inner[1])).max(inner[0].distance(inner[2]))
    contrast = smoothstep(0.25 * FAINT, FAINT, unevenness).toVar()
    If((view === 'mask' ? magnified : magnified.min(contrast)).greaterThan(0), () => {
      const texels = SQUARE.map((_, index) => inner[INNER.indexOf(index)] ?? texelAt(index))
      const ends = breatheEnds(texels, within, here)
      paper.assign(ends[0])
      ink.assign(ends[1])
    })
    const line = ink.sub(paper)
    const length2 = line.dot(line).max(1e-8)
    position = here.sub(paper).dot(line).div(length2).saturate()
    const slope = vec2(dFdx(here).dot(line), dFdy(here).dot(line)).div(length2)
    slope2 = slope.dot(slope)
    contrast = contrast.mul(smoothstep(FAINT, PLAIN, length2.sqrt()))
  }

  // 3. Cut between them. The edge is kept a little under a pixel wide, since crispness is the point.
  const cover = inkCover(position, cut.clamp(0.02, 0.98), slope2.add(inkSlope2(cut)).mul(0.5))
  const crisp = mix(here, mix(paper, ink, cover), contrast)
  const root = crisp.rgb.div(crisp.a.max(1e-4))
  const color = pick(crisp.a.lessThanEqual(0), ordinary.rgb, root.mul(root))
  return { sample: mix(ordinary, vec4(color, crisp.a), magnified).toVar(), position }
}

/** Gives a magnified map crisp, living edges in place of blur. After Greg Lobanov. */
export class BreatheLayer extends defineLayer(breatheTechnique, (self) => [
  {
    // Alpha becomes coverage, so that it cuts an opaque material too.
    sample($, surface) {
      const { sample, position } = breathe($, surface.map!.texture, surface.map!.uv, surface.texel, self)
      surface.coverage = surface.coverage.mul(mix(1, sample.a, $.strength))
      surface.texel = mix(surface.texel, vec4(sample.rgb, 1), $.strength)
      return position
    },
  },
]) {}
