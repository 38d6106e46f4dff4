// Breathe, in TSL. It follows shaders/breathe.glsl step for step, which explains the method.
import { bool, dFdx, dFdy, float, If, Loop, mix, smoothstep, step, vec2, vec3, vec4 } from 'three/tsl'
import type { TextureNode } from 'three/webgpu'
import { masked } from '../../webgpu/part.js'
import { followShape } from '../../scene/follow-shape.js'
import { tslLayer } from '../../webgpu/layer-class.js'
import { inkCover, inkNoise, inkSlope2 } from '../../webgpu/lib/ink.js'
import { largest, pick, sizeOf } from '../../webgpu/lib/math.js'
import type { Bool, Float, UniformsOf, Vec2, Vec4 } from '../../webgpu/types.js'
import type { BreatheOptions } from './parameters.js'
import { breatheDefinition } from './definition.js'

/** Where the columns and rows of a square of sixteen texels lie, from the lower left of the middle four. */
const STEPS = [-1, 0, 1, 2]
const SQUARE = /* @__PURE__ */ Array.from({ length: 16 }, (_, index) => [index & 3, index >> 2])

const total = <Term extends Float | Vec2 | Vec4>(terms: Term[]): Term =>
  terms.reduce((sum, term) => (sum as Float).add(term as Float) as Term)

const [FAINT, PLAIN] = [0.04, 0.1]

const length2Of = (vector: Vec2 | Vec4): Float => (vector as Vec4).dot(vector as Vec4)

/** Ink is the darker or the more opaque side of an edge. */
const inkinessOf = (color: Vec4): Float => color.dot(vec4(-0.299, -0.587, -0.114, 2))

/** A texel. It is premultiplied, and its square root is taken. `leastAlpha` is 1 where alpha hides nothing. */
function breatheTexel(art: TextureNode, uv: Vec2, leastAlpha: Float): Vec4 {
  const texel = art.sample(uv).level(float(0)).toVar()
  const alpha = texel.a.max(leastAlpha)
  return vec4(texel.rgb.abs().sqrt().mul(alpha), alpha).toVar()
}

/** How much a block of four texels differs from its first. */
const breatheUnevenness = ([a, b, c, d]: Vec4[]): Float =>
  length2Of(b.sub(a))
    .max(length2Of(c.sub(a)))
    .max(length2Of(d.sub(a)))
    .sqrt()

/** How much a texel counts as one end of an edge. */
const breatheClaim = (reach: Float): Float => [1, 2, 3].reduce<Float>((claim) => claim.mul(claim), reach.max(0))

/** A quick look for a third fill: a flat block that is at neither end, or texels that stray from the axis. */
function breatheHasThird(alongs: Float[], ends: Vec2, strays: Float): Bool {
  const BLOCKS = [0, 1, 2, 4, 5, 6, 8, 9, 10]
  const novelties = BLOCKS.map((at) => {
    const steps = vec3(alongs[at + 1], alongs[at + 4], alongs[at + 5])
      .sub(alongs[at])
      .abs()
    const fromEnds = ends.sub(alongs[at]).abs()
    return step(largest(steps), FAINT).mul(fromEnds.x.min(fromEnds.y).add(strays))
  })
  const novelty = novelties.reduce((most, each) => most.max(each))
  return novelty.greaterThan(FAINT).and(ends.y.sub(ends.x).greaterThan(PLAIN).or(strays.greaterThan(FAINT)))
}

/** Finds the two colours that meet at `here`. */
function breatheEnds(texels: Vec4[], within: Vec2, here: Vec4): [paper: Vec4, ink: Vec4, hasThird: Bool] {
  const [STRAYING, HERE_WEIGHT] = [1.5, 1e-24]

  // Where the columns and the rows lie, from this pixel.
  const [xs, ys] = [within.x, within.y].map((from) => STEPS.map((steps) => float(steps).sub(from)))
  const columnFalloffs = xs.map((x) => x.mul(x).mul(0.25).oneMinus())
  const rowFalloffs = ys.map((y) => y.mul(y).mul(0.25))
  const weights = SQUARE.map(([column, row]) => columnFalloffs[column].sub(rowFalloffs[row]).max(0).pow3())
  const weight = total(weights)
  const mean = total(texels.map((texel, i) => texel.mul(weights[i]))).div(weight)

  // Which way ink lies, in colour and on the map. Only the sign of inkiness counts, so equally bright hues part too.
  const aways = texels.map((texel) => texel.sub(mean))
  const sides = aways.map((away, i) => {
    const inkiness = inkinessOf(away)
    return weights[i].mul(inkiness).div(inkiness.abs().add(0.01))
  })
  const inColor = total(aways.map((away, i) => away.mul(sides[i])))
  const pulls = aways.map((away, i) => sides[i].mul(away.length()))
  const pullAlong = (places: Float[], axis: number): Float =>
    total(places.map((place, line) => place.mul(total(pulls.filter((_, i) => SQUARE[i][axis] === line)))))
  const onMap = vec2(pullAlong(xs, 0), pullAlong(ys, 1))
  const [axis, towardsInk] = [inColor.div(inColor.length().max(1e-9)), onMap.div(onMap.length().max(1e-9))] as const

  // Each end is the texel furthest along that axis. A third colour strays from it, or lies beyond the ink, and loses.
  const fromHere = texels.map((texel) => texel.sub(here))
  const alongs = fromHere.map((away) => away.dot(axis))
  const strays = fromHere.map((away, i) => length2Of(away).sub(alongs[i].pow2()).abs().sqrt().mul(STRAYING))
  const [columnsShort, rowsBeyond] = [xs.map((x) => x.mul(towardsInk.x).oneMinus()), ys.map((y) => y.mul(towardsInk.y))]
  const claims = SQUARE.map(([column, row], i) => {
    const shortOfInk = columnsShort[column].sub(rowsBeyond[row]).saturate()
    // It can claim only the end on its own side.
    const strength = weights[i].mul(breatheClaim(alongs[i].abs().sub(strays[i])))
    const asInk = pick(alongs[i].greaterThan(0), strength, 0)
    return vec2(strength.sub(asInk).mul(shortOfInk.pow2().mul(shortOfInk.mul(-2).add(3))), asInk)
  })
  const claimed = total(claims).add(HERE_WEIGHT)
  const end = (side: 'x' | 'y'): Vec4 =>
    total([here.mul(HERE_WEIGHT), ...texels.map((texel, i) => texel.mul(claims[i][side]))]).div(claimed[side])
  const [paper, ink] = [end('x').toVar(), end('y').toVar()]
  const ends = vec2(paper.sub(here).dot(axis), ink.sub(here).dot(axis))
  const meanStray = total(strays.map((stray, i) => stray.mul(weights[i]))).div(weight)
  return [paper, ink, breatheHasThird(alongs, ends, meanStray)]
}

/** One flat colour near a pixel, and how much of it there is. */
type Fill = { color: Vec4; weight: Float }

const createFill = (color: Vec4, weight: Float): Fill => ({ color: color.toVar(), weight: weight.toVar() })

/** Adds a block to a fill if it is of that colour, which uses the block up. */
function breatheJoin(fill: Fill, block: Fill): void {
  const apart = block.color.sub(fill.color).toVar()
  const joining = pick(length2Of(apart).lessThan(PLAIN * PLAIN), block.weight, 0)
  fill.weight.addAssign(joining)
  fill.color.addAssign(apart.mul(joining.div(fill.weight.max(1e-12))))
  block.weight.subAssign(joining)
}

function breatheSwap(condition: Bool, a: Fill, b: Fill): void {
  const swap = condition.toVar()
  const shift = createFill(b.color.sub(a.color).mul(float(swap)), pick(swap, b.weight, a.weight))
  b.color.subAssign(shift.color)
  b.weight.assign(pick(swap, a.weight, b.weight))
  a.color.addAssign(shift.color)
  a.weight.assign(shift.weight)
}

/** The offset at which a row of blocks enters the circle of `reach` round the pixel. */
const breatheChord = (row: Float, within: Vec2, reach: number): Float =>
  within.x.sub(0.5).sub(
    float(reach * reach)
      .sub(row.add(0.5).sub(within.y).pow2())
      .max(0)
      .sqrt(),
  )

/** Finds the three fills that weigh most around a pixel, from light to dark. Only flat blocks count. */
function breatheFills(
  art: TextureNode,
  corner: Vec2,
  within: Vec2,
  texel: Vec2,
  window: Vec4,
  leastAlpha: Float,
): Fill[] {
  const [REACH, LAST] = [3.5, 3]
  const fills = [0, 1, 2].map(() => createFill(vec4(0), float(0)))
  const [light, middle, dark] = fills
  const tile = corner.add(within.mul(texel)).floor().toVar()
  const left = [vec4(0).toVar(), vec4(0).toVar()]
  // It goes along each row's chord of the circle. A block takes its left half from the one before, so a row starts outside.
  const startOf = (row: Float): Vec2 => vec2(breatheChord(row, within, REACH).floor(), row)
  const offset = startOf(float(-LAST)).toVar()
  Loop(offset.y.lessThanEqual(LAST) as never, () => {
    const low = corner.add(offset.mul(texel)).clamp(window.xy, window.zw).toVar()
    const high = corner.add(offset.add(1).mul(texel)).clamp(window.xy, window.zw).toVar()
    const right = [vec2(high.x, low.y), high].map((uv) => breatheTexel(art, uv, leastAlpha))
    const four = [left[0], right[0], left[1], right[1]]
    const flatness = smoothstep(0, PLAIN, breatheUnevenness(four)).oneMinus()
    const centre = offset.add(0.5).sub(within).toVar()
    const falloff = length2Of(centre)
      .div(REACH * REACH)
      .oneMinus()
      .max(0)
    // Past the border of a map or a window, one texel is repeated, which would pass for a fill.
    const inside = step(tile, low)
      .mul(step(tile.add(1), high).oneMinus())
      .mul(step(high, low).oneMinus())
    const block = createFill(total(four).mul(0.25), inside.x.mul(inside.y).mul(flatness).mul(falloff.pow3()))
    left.forEach((each, row) => each.assign(right[row]))
    for (const fill of fills) breatheJoin(fill, block)
    // A new colour pushes out the one that weighs least.
    for (const fill of fills) breatheSwap(block.weight.greaterThan(fill.weight), fill, block)

    centre.x.addAssign(1)
    const isInRow = step(0, centre.x)
      .mul(step(REACH * REACH, length2Of(centre)))
      .equal(0)
    offset.assign(pick<'vec2'>(isInRow, offset.add(vec2(1, 0)), startOf(offset.y.add(1))))
  })
  for (const [a, b] of [
    [light, middle],
    [middle, dark],
    [light, middle],
  ]) {
    breatheSwap(inkinessOf(a.color.sub(b.color)).greaterThan(0), a, b)
  }
  return fills
}

/** Where three fills meet, cuts between all three. `trust` is 0 unless there are three, and `here` is a blend of them. */
function breatheJunction(
  [light, middle, dark]: Fill[],
  here: Vec4,
  cut: Float,
  slope2: Float,
): [junction: Vec4, trust: Float] {
  const [DOUBT, SCARCE, EXCESS] = [0.002, 0.002, 1.25]

  // Start from how much of each lies nearby, then shift those shares until their blend is `here`, by least squares.
  const weights = vec3(light.weight, middle.weight, dark.weight)
  const shares = weights.div(weights.dot(vec3(1)).max(1e-12)).toVar()
  const [toMiddle, toDark] = [middle.color.sub(light.color), dark.color.sub(light.color)]
  const miss = here.sub(light.color).sub(toMiddle.mul(shares.y)).sub(toDark.mul(shares.z)).toVar()
  const pull = vec2(miss.dot(toMiddle), miss.dot(toDark))
  const own = vec2(toMiddle.dot(toMiddle), toDark.dot(toDark)).add(2 * DOUBT)
  const overlap = toMiddle.dot(toDark).add(DOUBT)
  const shift = own.yx
    .mul(pull)
    .sub(pull.yx.mul(overlap))
    .div(own.x.mul(own.y).sub(overlap.mul(overlap)))
    .toVar()
  shares.addAssign(vec3(shift.x.add(shift.y).negate(), shift))
  miss.subAssign(toMiddle.mul(shift.x).add(toDark.mul(shift.y)))

  // A stroke too thin to be a fill leaves colour unexplained, or takes more than a whole share.
  const trust = smoothstep(0, SCARCE, weights.x.min(weights.y).min(weights.z))
    .mul(smoothstep(FAINT, PLAIN, miss.length()).oneMinus())
    .mul(smoothstep(1, EXCESS, largest(shares)).oneMinus())
  const { x, y, z } = shares.max(1e-6).toVar()

  // Cut between the lighter two, then between the winner and the darkest.
  const paper = mix(light.color, middle.color, inkCover(y.div(x.add(y)), cut, slope2))
  return [mix(paper, dark.color, inkCover(z.div(x.max(y).add(z)), cut, slope2)), trust]
}

/**
 * `position` is what was cut: 0 on the light or clear side of an edge, 1 on the inked one. In a flat fill it changes
 * nothing, and is worked out only if it is on view.
 */
function breathe(
  $: UniformsOf<typeof breatheDefinition>,
  art: TextureNode,
  uv: Vec2,
  ordinary: Vec4,
  { source, view }: BreatheOptions,
): { sample: Vec4; position: Float } {
  const size = sizeOf(art).toVar()
  const texel = size.reciprocal().toVar()
  const at = uv.mul(size).toVar()
  const cut = mix($.threshold, inkNoise($.tile, at.div($.cellSize), $.drift), $.amount).toVar()
  const texelsPerPixel = dFdx(at).length().max(dFdy(at).length()).toVar()
  const magnified = smoothstep(0.6, 0.95, texelsPerPixel).oneMinus().toVar()

  // 1. The four texels around this pixel, and their bilinear blend. None is taken from outside an atlas's `window`.
  const inWindow = uv.greaterThanEqual($.window.xy).all().and(uv.lessThanEqual($.window.zw).all())
  const window = pick(inWindow, $.window.add(vec4(texel, texel.negate()).mul(0.5)), vec4(-1e9, -1e9, 1e9, 1e9))
  const corner = at.sub(0.5).floor().add(0.5).mul(texel).toVar()
  const within = at.sub(0.5).fract().toVar()
  const columns = STEPS.map((steps) => corner.x.add(texel.x.mul(steps)).clamp(window.x, window.z).toVar())
  const rows = STEPS.map((steps) => corner.y.add(texel.y.mul(steps)).clamp(window.y, window.w).toVar())
  const texelAt = (index: number): Vec4 => breatheTexel(art, vec2(columns[index & 3], rows[index >> 2]), $.leastAlpha)
  const INNER = [5, 6, 9, 10]
  const inner = INNER.map(texelAt)
  const here = mix(mix(inner[0], inner[1], within.x), mix(inner[2], inner[3], within.x), within.y).toVar()

  // 2. The two colours that meet here.
  const [paper, ink] = [vec4(0).toVar(), here.div(here.a.max(1e-4)).toVar()]
  const hasThird = bool(false).toVar()
  let [position, slope2, contrast]: Float[] = [here.a, inkSlope2(here.a), float(1)]
  if (source === 'color') {
    // A narrow fill between a darker and a lighter one would pass for their blend, but its own texels agree.
    contrast = smoothstep(0.25 * FAINT, FAINT, breatheUnevenness(inner)).toVar()
    If((view === 'mask' ? magnified : magnified.min(contrast)).greaterThan(0), () => {
      const texels = SQUARE.map((_, index) => inner[INNER.indexOf(index)] ?? texelAt(index))
      const ends = breatheEnds(texels, within, here)
      paper.assign(ends[0])
      ink.assign(ends[1])
      hasThird.assign(ends[2])
    })
    const line = ink.sub(paper)
    const length2 = line.dot(line).max(1e-8)
    position = here.sub(paper).dot(line).div(length2).saturate()
    const slope = vec2(dFdx(here).dot(line), dFdy(here).dot(line)).div(length2)
    slope2 = slope.dot(slope)
    contrast = contrast.mul(smoothstep(FAINT, PLAIN, length2.sqrt()))
  }

  // 3. Cut between them. The edge is kept a little under a pixel wide, since crispness is the point.
  const cutSlope2 = inkSlope2(cut).toVar()
  cut.assign(cut.clamp(0.02, 0.98))
  const crisp = mix(here, mix(paper, ink, inkCover(position, cut, slope2.add(cutSlope2).mul(0.5))), contrast).toVar()

  // 4. Near a third fill, two ends don't describe the pixel. There a share goes from 0 to 1 in about a texel.
  if (source === 'color') {
    If(hasThird, () => {
      const fills = breatheFills(art, corner, within, texel, window, $.leastAlpha)
      const shareSlope2 = texelsPerPixel.mul(texelsPerPixel).add(cutSlope2).mul(0.5)
      const [junction, trust] = breatheJunction(fills, here, cut, shareSlope2)
      crisp.assign(mix(crisp, junction, trust))
    })
  }

  // 5. Back to plain colour. What the cut has cleared still shows if alpha is kept, so it keeps the colour it had.
  const cleared = crisp.a.div(here.a.max(1e-9)).oneMinus().max(0)
  const shown = crisp.add(here.mul(cleared))
  const root = shown.rgb.div(shown.a.max(1e-9))
  const color = pick(shown.a.lessThanEqual(0), ordinary.rgb, root.mul(root))
  return { sample: mix(ordinary, vec4(color, crisp.a), magnified).toVar(), position }
}

/** Gives a magnified map crisp, living edges in place of blur. After Greg Lobanov. */
export class BreatheLayer extends tslLayer(
  breatheDefinition,
  (self) => [
    {
      // Alpha that oozes becomes coverage, so that it cuts an opaque material too.
      sample(surface, $) {
        const { sample, position } = breathe($, surface.map!.texture, surface.map!.uv, surface.texel, self)
        const [share, ooze] = [masked(surface, $.strength), masked(surface, $.ooze)]
        surface.coverage = surface.coverage.mul(mix(1, sample.a, ooze))
        surface.texel = vec4(mix(surface.texel.rgb, sample.rgb, share), mix(surface.texel.a, 1, ooze))
        surface.mask = position
      },
    },
  ],
  { attach: followShape },
) {}
