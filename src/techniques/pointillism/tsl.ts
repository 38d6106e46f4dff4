// Pointillism, in TSL. It follows shaders/pointillism.glsl step for step, which has the credits.
import type { Camera, PerspectiveCamera } from 'three'
import {
  convertToTexture,
  float,
  If,
  int,
  ivec2,
  ivec3,
  Loop,
  mat3,
  mix,
  rtt,
  smoothstep,
  step,
  uv as targetUv,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import type { Node, PassNode, TextureNode } from 'three/webgpu'
import type { Frame } from '../../core/definition.js'
import { defineEffect, type EffectInput } from '../../webgpu/effect.js'
import { gridHash } from '../../webgpu/lib/hash.js'
import { column, flip, largest, pick, sizeOf } from '../../webgpu/lib/math.js'
import { typed, type Bool, type Float, type Mat3, type UniformsOf, type Vec2, type Vec4 } from '../../webgpu/types.js'
import { isPerspective } from './lens.js'
import type { PointillismOptions } from './parameters.js'
import { pointillismEffectDefinition } from './definition.js'

const lensOf = ({ camera }: Frame): PerspectiveCamera => camera as PerspectiveCamera

// WebGPURenderer's logarithmic depth runs from the near plane, where WebGLRenderer's runs from the eye.
const uniforms = {
  ...pointillismEffectDefinition.uniforms,
  antialiased: ['bool', (self: object) => !!(self as DepthInput).depth!.value.renderTarget?.samples],
  // Of the picture as it is shown. In drei's View, that isn't the shape of the frame's texture.
  shown: ['vec2', (_: object, { size }: Frame) => size],
  nearPlane: ['float', (_: object, frame: Frame) => lensOf(frame).near],
  logRange: [
    'float',
    (_: object, frame: Frame) =>
      frame.logarithmicDepth && isPerspective(frame) ? Math.log2(lensOf(frame).far / lensOf(frame).near) : 0,
  ],
} as const

const technique = { ...pointillismEffectDefinition, uniforms }

type Uniforms = UniformsOf<typeof technique>

/** What one pixel is painted from. */
interface Source {
  $: Uniforms
  frame: TextureNode
  depths: TextureNode
  size: Vec2
  /** Where edges are protected: the least depth of a sample, and the depth from which one lies behind the pixel. */
  edges?: { nearest: Float; behind: Float }
  isExcluded?(uv: Vec2): Bool
}

/** The view depth in world units. */
function pointillismDepth({ lens, logRange, nearPlane }: Uniforms, stored: Float): Float {
  const projected = lens.x.mul(stored).add(lens.y).div(lens.z.mul(stored).add(lens.w))
  return pick(logRange.greaterThan(0), stored.mul(logRange).exp2().mul(nearPlane), projected)
}

function pointillismMask({ near, depthMaskBase, depthMaskIntensity }: Uniforms, depth: Float): Float {
  const scaled = depth.sub(near).mul(depthMaskBase)
  // Powers of 0 are undefined. In logarithms, the clamp to 1 also keeps huge exponents finite.
  const power = depthMaskIntensity.mul(scaled.log2()).min(0).exp2()
  const atZero = pick(depthMaskIntensity.lessThanEqual(0), 1, 0)
  return pick(depth.lessThan(near), 0, pick(scaled.lessThanEqual(0), atZero, power))
}

const pointillismValue = (color: Vec4): Float => largest(color.rgb)

/** The pixel of a render target that lies at `place`, which is in pixels from the bottom left. */
function pixelAt(place: Vec2, size: Vec2): Node<'ivec2'> {
  const { x, y } = place.floor().clamp(vec2(0), size.sub(1))
  return ivec2(vec2(x, size.y.sub(1).sub(y))).toVar()
}

const storedAt = ({ depths, size }: Source, place: Vec2): Float =>
  float(typed<'float'>(depths.load(pixelAt(place, size)))).toVar()

const pointillismDepthAt = (source: Source, place: Vec2): Float => pointillismDepth(source.$, storedAt(source, place))

/** The least and the greatest depth beside a multisampled pixel. Of any other, its own. */
function pointillismAround(source: Source, place: Vec2, own: Float): Vec2 {
  const around = vec2(own).toVar()
  If(source.$.antialiased, () => {
    const depths = [vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)].map((to) =>
      pointillismDepthAt(source, place.add(to)),
    )
    around.assign(
      vec2(
        depths.reduce((a, b) => a.min(b)),
        depths.reduce((a, b) => a.max(b)),
      ),
    )
  })
  return around
}

/** On a ring around a pixel of a wide thing, what lies behind fills one arc, and no more than half. */
function pointillismIsThin(source: Source, uv: Vec2, stroke: Float, behind: Float): Bool {
  const [REACH, FEWEST_PIXELS] = [3, 2]
  const arm = vec2(0.96, 0.28).mul(stroke.mul(REACH).max(FEWEST_PIXELS)).toVar()
  const [count, arcs, first, last] = [0, 0, 0, 0].map((zero) => float(zero).toVar())
  Loop(8, ({ i }) => {
    // Uneven radii don't fall into step with a row of blades.
    const place = uv.mul(source.size).add(arm.mul(float(i).mul(0.618).fract().mul(0.25).oneMinus()))
    const isBehind = step(behind, pointillismDepthAt(source, place)).toVar()
    first.assign(pick(i.equal(0), isBehind, first))
    arcs.addAssign(isBehind.mul(last.oneMinus()))
    count.addAssign(isBehind)
    last.assign(isBehind)
    arm.assign(vec2(arm.x.sub(arm.y), arm.x.add(arm.y)).mul(0.7071))
  })
  return count.greaterThan(4).or(arcs.sub(first.mul(last)).greaterThan(1))
}

/**
 * Reads the frame at `uv`, with the depth there, or -1. Where edges are protected it takes one whole pixel, and refuses
 * one that is too close or mixed with a silhouette. It also refuses one that is more excluded than the pixel being painted.
 */
function pointillismRead(source: Source, uv: Vec2, multisampled: boolean): { color: Vec4; depth: Float } {
  const { frame, size, edges, isExcluded } = source
  const refusing = (depth: Float, at: Vec2): Float => (isExcluded ? pick(isExcluded(at), -1, depth) : depth)
  if (!edges) return { color: frame.sample(flip(uv)).level(float(0)).toVar(), depth: refusing(float(0), uv) }
  const place = uv.mul(size).floor().clamp(vec2(0), size.sub(1)).add(0.5).toVar()
  const depth = pointillismDepthAt(source, place)
  const around = multisampled ? pointillismAround(source, place, depth) : vec2(depth)
  const usable = depth.greaterThanEqual(edges.nearest).and(around.x.greaterThanEqual(around.y.mul(0.6)))
  return {
    color: frame.load(pixelAt(place, size)).toVar(),
    depth: refusing(pick(usable, depth.max(0), -1), place.div(size)),
  }
}

/** The original: of seven samples, the one whose largest channel is greatest. */
function pointillismDilate(source: Source, uv: Vec2, here: Vec4, stride: Vec2): Vec4 {
  const taps = [vec2(0, 4), vec2(0, -4), vec2(3, 2), vec2(3, -2), vec2(-3, 2), vec2(-3, -2)]
  const samples = taps.map((tap) => pointillismRead(source, uv.add(tap.mul(stride)), false))
  const best = samples.reduce<Vec4>((best, { color, depth }) => {
    const wins = depth.greaterThanEqual(0).and(pointillismValue(color).greaterThan(pointillismValue(best)))
    return pick(wins, color, best)
  }, here)
  if (!source.edges) return best
  const { behind } = source.edges
  const farthest = samples.map(({ depth }) => depth).reduce((a, b) => a.max(b))
  const result = best.toVar()
  // A multisampled tap may hold some of what lies behind, whatever its depth.
  If(farthest.greaterThanEqual(behind).or(source.$.antialiased), () => {
    const stroke = stride.y.abs().mul(4).mul(source.size.y)
    If(pointillismIsThin(source, uv, stroke, behind), () => void result.assign(here))
  })
  return result
}

/** Dabs are seeded on the faces of a cube around the eye. This curve spaces a face's cells evenly in angle. */
const pointillismWarp = (grid: Vec2): Vec2 => grid.mul(grid.mul(grid).mul(0.2146).add(0.7854))

function pointillismUnwarp(point: Vec2): Vec2 {
  const grid = point.mul(point.abs().mul(-0.2732).add(1.2732))
  return grid.sub(pointillismWarp(grid).sub(point).div(grid.mul(grid).mul(0.6438).add(0.7854)))
}

/** Where a step from a dab's centre lands on it: from -1 to 1 along, and the same across. */
function pointillismPlace({ x, y }: Vec2, pick: Float, elongation: Float): Vec2 {
  const [TURN, FLICK] = [0.6, 0.6]
  const turn = pick.mul(16).fract().sub(0.5).mul(TURN).mul(x.mul(FLICK).add(1))
  return vec2(x.add(turn.mul(y)), y.sub(turn.mul(x)).mul(elongation))
}

/** The two topmost dabs so far. A dab is (its centre's UV, its random number, its rank). */
interface Search {
  placeOn(center: Vec2, pick: Float): Vec2
  first: Vec4
  second: Vec4
}

/** Searches 3×3 cells of one face, or with no `face`, of the plane. */
function pointillismSearch(
  { placeOn, first, second }: Search,
  grid: Vec2,
  cell: Float,
  toFrame: Mat3,
  face?: Float,
): void {
  const JITTER = 0.7
  const home = grid.div(cell).floor().toVar()
  Loop(9, ({ i }) => {
    const index = home.add(vec2(float(i.mod(int(3))), float(i.div(int(3)))).sub(1))
    const random = gridHash(ivec3(vec3(index, face ?? 0))).toVar()
    const seed = index.add(0.5).add(random.xy.sub(0.5).mul(JITTER)).mul(cell)
    const projected = toFrame.mul(vec3(face ? pointillismWarp(seed) : seed, 1))
    const center = projected.xy.div(projected.z)
    const place = placeOn(center, random.w)
    const radii2 = place.dot(place)
    const rank = pick(radii2.lessThan(1), random.w.add(1), radii2.negate())
    // A face owns only the seeds on it. Its neighbour's dabs overlap them, so no seam shows.
    const owned = seed.x.abs().max(seed.y.abs()).lessThanEqual(1)
    const dab = vec4(center, random.w, face ? pick(owned, rank, -1e9) : rank).toVar()
    second.assign(pick(dab.w.greaterThan(first.w), first, pick(dab.w.greaterThan(second.w), dab, second)))
    first.assign(pick(dab.w.greaterThan(first.w), dab, first))
  })
}

/** A dab's paint: its centre's colour, in a tint of its own, streaked lighter and darker by the bristles. */
function pointillismTint(color: Vec4, random: Vec4, bristle: Float, colorJitter: Float): Vec4 {
  const [HUE, VALUE, STREAKS] = [2.4, 1.7, 0.85]
  const hue = random.rgb.sub(random.rgb.dot(vec3(1 / 3))).mul(HUE)
  const tint = hue.add(random.a.sub(0.5).mul(VALUE)).add(bristle.mul(STREAKS))
  return vec4(color.rgb.mul(tint.mul(colorJitter).add(1).max(0)), color.a)
}

/** Uneven ridges along a dab, from -1 to 1. They fade where its half width, in pixels, is too small to show them. */
function pointillismBristle(across: Float, random: Vec4, halfWidth: Float): Float {
  const [FEWEST, MOST, PIXELS_PER_RIDGE] = [0.7, 1.7, 2]
  const ridges = mix(FEWEST, MOST, random.g)
  const wave = across.mul(ridges).add(random.r).fract().sub(0.5).abs().mul(4).sub(1)
  return wave.mul(halfWidth.div(ridges.mul(PIXELS_PER_RIDGE)).sub(0.5).saturate())
}

function swap(a: Node, b: Node): void {
  const held = typed<'float'>(a).toVar()
  typed<'float'>(a).assign(typed<'float'>(b))
  typed<'float'>(b).assign(held)
}

/** `lateness` is how far into the mask this dab waits before it appears. */
function pointillismDabs(source: Source, uv: Vec2, here: Vec4): { paint: Vec4; lateness: Float } {
  const [BRIGHT_WINS, DRY_FROM, FRAY] = [0.35, 0.15, 0.35]
  const { $, edges } = source
  const { cell, axis, curved, shown: size } = $
  const ray = $.fromFrame.mul(vec3(uv, 1)).toVar()
  const elongation = $.elongation.clamp(1, 8).toVar()

  // 1. Perspective spreads the seeds towards the frame's edge, so dabs grow a little there, but keep their shape.
  const radius = pick(curved, $.radius.mul(ray.length()), $.radius)
  const toRadii = vec2(size.x.div(size.y), 1).div(radius)
  const [along, across] = [axis.mul(toRadii).toVar(), vec2(axis.y.negate(), axis.x).mul(toRadii).toVar()]
  const placeOn = (center: Vec2, pick: Float): Vec2 => {
    const step = uv.sub(center)
    return pointillismPlace(vec2(step.dot(along), step.dot(across)), pick, elongation)
  }

  // 2. Search the face that this pixel looks at, and any other whose edge is close.
  const [first, second] = [vec4(uv, 0, -1e8).toVar(), vec4(uv, 0, -1e8).toVar()]
  const search = { placeOn, first, second }
  If(curved, () => {
    const columns = [0, 1, 2].map((index) => column($.toFrame, index).toVar())
    Loop(3, ({ i }) => {
      const face = float(i).toVar()
      If(
        ray.x
          .abs()
          .max(ray.y.abs())
          .lessThan(ray.z.abs().mul(cell.mul(2.5).min(0.5).add(1))),
        () => {
          const side = ray.z.sign()
          const faceToFrame = mat3(columns[0], columns[1], columns[2].mul(side)).toVar()
          const index = face.mul(2).add(side.max(0)).toVar()
          pointillismSearch(search, pointillismUnwarp(ray.xy.div(ray.z.abs())), cell, faceToFrame, index)
        },
      )
      ray.assign(ray.yzx)
      swap(columns[0], columns[1])
      swap(columns[1], columns[2])
    })
  }).Else(() => pointillismSearch(search, ray.xy, cell, $.toFrame))

  // 3. Fetch only those two. One gives way that would carry a near or an excluded colour, or cover a thin thing.
  const [top, under] = [first, second].map((dab) => {
    const { color, depth } = pointillismRead(source, dab.xy, true)
    return { color, depth, usable: depth.greaterThanEqual(0).toVar() }
  })
  if (edges)
    If(top.depth.max(under.depth).greaterThanEqual(edges.behind), () => {
      If(pointillismIsThin(source, uv, radius.mul(source.size.y), edges.behind), () => {
        for (const { usable, depth } of [top, under]) usable.assign(usable.and(depth.lessThan(edges.behind)))
      })
    })
  const [topValue, underValue] = [pointillismValue(top.color), pointillismValue(under.color)]
  const brighter = underValue.sub(topValue).div(underValue.add(topValue).max(1e-6))
  const outshines = second.w.greaterThanEqual(1).and(second.w.add(brighter.mul(BRIGHT_WINS)).greaterThan(first.w))
  If(top.usable.not().or(under.usable.and(outshines)), () => {
    swap(first, second)
    swap(top.color, under.color)
    swap(top.usable, under.usable)
  })

  // 4. Load the brush. In the gaps between dabs the nearest one spreads.
  const [random, underRandom] = [first, second].map((dab) =>
    gridHash(ivec3(vec3(dab.z.mul(255).add(0.5), 0, 0))).toVar(),
  )
  const place = placeOn(first.xy, first.z).toVar()
  // A round dab is pressed on. Only a long one is dragged, and shows bristles.
  const halfWidth = radius.mul(size.y).div(elongation)
  const drag = elongation.sub(1).min(1)
  const bristle = drag.mul(pointillismBristle(place.y, random, halfWidth)).toVar()
  const topPaint = pick(top.usable, pointillismTint(top.color, random, bristle, $.colorJitter), here)
  const underPaint = pick(under.usable, pointillismTint(under.color, underRandom, float(0), $.colorJitter), topPaint)

  // 5. Lay the top one over the other, with an edge one pixel wide. A long one runs dry and frays towards its tail.
  const edge = place.dot(place).oneMinus().mul(0.5).mul(halfWidth).saturate()
  const dry = smoothstep(DRY_FROM, 1, place.x.sub(bristle.mul(FRAY))).mul(drag)
  const cover = pick(first.w.greaterThanEqual(1), edge.mul(dry.oneMinus()), 1)
  const paint = mix(pick(second.w.greaterThanEqual(1), underPaint, topPaint), topPaint, cover)
  return { paint, lateness: random.a.mul(7).fract() }
}

/** Half a mask shows half the dabs in full, where a plain blend would show ghosts of all of them. */
const pointillismOpacity = (mask: Float, lateness: Float): Float => mask.mul(2).sub(lateness).saturate()

const Painter = /* @__PURE__ */ defineEffect(technique, (self, $, here, uv, sparedAt) => {
  const { frame, depth: depths } = self as unknown as { frame: TextureNode; depth: TextureNode }
  const size = sizeOf(frame).toVar()
  const { mode, protectEdges } = self
  const source: Source = { $, frame, depths, size }
  const stored = storedAt(source, uv.mul(size))
  const own = pointillismDepth($, stored)
  const front = protectEdges ? pointillismAround(source, uv.mul(size), own).x : own
  const depth = pick(front.lessThan(own.mul(0.6)), front, own)
  const mask = pointillismMask($, depth)
    .mul(pick(stored.equal($.skyDepth).and(depth.equal(own)), $.sky.saturate(), 1))
    .toVar()
  const strength = $.strength.saturate().toVar()

  const color = here.toVar()
  const spared = sparedAt?.(uv)
  const paints = mask.mul(strength).greaterThan(0)
  If(spared ? paints.and(spared.lessThan(1)) : paints, () => {
    if (protectEdges) source.edges = { nearest: own.mul(0.6).max($.near).toVar(), behind: depth.div(0.6).toVar() }
    if (spared) source.isExcluded = (at) => sparedAt!(at).greaterThan(spared.mul(1.5))
    if (mode === 'dilate')
      return void color.assign(mix(here, pointillismDilate(source, uv, here, $.stride), mask.mul(strength)))
    const { paint, lateness } = pointillismDabs(source, uv, here)
    color.assign(mix(here, paint, pointillismOpacity(mask, lateness).mul(strength)))
  })
  return { color, mask }
})

/** If `input` is the scene's `pass`, these two are taken from it. */
export interface DepthInput {
  camera?: Camera
  /** The pass's `getTextureNode('depth')`. */
  depth?: TextureNode
}

/** Paints the distance in dabs, and leaves the foreground crisp. After _Skyward Sword_, Farms and FelixFromOnline. */
export class PointillismEffect extends Painter {
  depth: TextureNode
  /** @internal The input as a texture. */
  frame!: TextureNode
  #drawn: Node | undefined

  constructor(options: PointillismOptions & EffectInput & DepthInput) {
    const pass = 'isPassNode' in (options?.input ?? {}) ? (options.input as PassNode) : undefined
    const { camera = pass?.camera, depth = pass?.getTextureNode('depth'), ...values } = { ...options }
    super(values)
    if (!camera?.isCamera || !depth?.isTextureNode) {
      throw new Error(
        "PointillismEffect reads depth. Pass the scene's pass as { input }, or else { camera, depth } too.",
      )
    }
    this.depth = depth
    this.mainCamera = camera
  }

  /** @internal */
  protected override readInput(): Vec4 {
    if (this.#drawn !== this.input) {
      this.dispose()
      this.#drawn = this.input
      // A texture that is read at UVs of its own, as a pixelation is, would lose them to `sample`.
      const isResampled = (this.input as TextureNode).uvNode && !('isRTTNode' in this.input)
      this.frame = isResampled ? rtt(this.input) : convertToTexture(this.input)
    }
    return this.frame.sample(targetUv()).toVar()
  }

  /** Frees its render targets: that of `exclude`, and one for an input which isn't a pass or a texture. */
  override dispose(): void {
    if (this.frame !== this.#drawn && 'isRTTNode' in (this.frame ?? {})) this.frame.dispose()
    super.dispose()
  }
}
