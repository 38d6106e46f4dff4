// Hatch, in TSL. It follows shaders/hatch.glsl step for step.
import { dFdx, dFdy, float, floatBitsToUint, mix, smoothstep, uint, vec2, vec3 } from 'three/tsl'
import type { Node, TextureNode } from 'three/webgpu'
import { tslStages } from '../../webgpu/define.js'
import { pick, settle } from '../../webgpu/lib/math.js'
import { typed, type Float, type Vec2, type Vec3 } from '../../webgpu/types.js'
import { hatchDefinition } from './definition.js'

function hatchShare(light: Vec3, sky: Vec3, albedo: Vec3, own: Float): Float {
  const [SKY_WEIGHT, CLEAN, PALE] = [0.35, 0.5, 0.3]
  const LUMINANCE = vec3(0.2126, 0.7152, 0.0722)
  const paint = albedo.dot(LUMINANCE).max(1e-3)
  const reflected = light.sub(sky.min(light).mul(1 - SKY_WEIGHT)).dot(LUMINANCE)
  const tone = reflected.div(paint).mul(smoothstep(0, PALE, paint).pow(own))
  return settle(
    'float',
    tone
      .div(CLEAN)
      .saturate()
      .pow(1 / 3)
      .oneMinus(),
  )
}

function hatchBetween(light: Vec3, share: Float): Vec3 {
  const LEAST_BARE = 0.35
  return light.div(share.oneMinus().max(LEAST_BARE))
}

const hatchOctave = (level: Float): Vec2 => settle('vec2', vec2(level.floor(), smoothstep(0.2, 0.8, level.fract())))

function hatchFootprint(right: Vec3, up: Vec3): Vec2 {
  const area = right.cross(up).length()
  const mean = right.dot(right).add(up.dot(up)).mul(0.5)
  const most = mean
    .add(mean.sub(area).mul(mean.add(area)).max(0).sqrt())
    .sqrt()
    .add(1e-12)
  return settle('vec2', vec2(area.div(most).add(1e-12), most))
}

function hatchChance(index: Float): Float {
  let bits = typed<'uint'>(floatBitsToUint(index)).bitAnd(uint(0x7fffff)).add(uint(1)).toVar()
  bits = bits
    .bitXor(bits.shiftRight(uint(12)))
    .mul(uint(0x7feb352d))
    .toVar()
  bits = bits
    .bitXor(bits.shiftRight(uint(15)))
    .mul(uint(0x846ca68b))
    .toVar()
  return bits.shiftRight(uint(24)).toFloat().div(255)
}

function hatchLines(across: Vec3, stroke: Vec2, spacing: Float, share: Float, sketch: Float): Float {
  const [BLUR, WOBBLE] = [1.25, 0.14]
  const slope = across.yz.length().add(1e-12)
  const octave = hatchOctave(slope.mul(spacing).log2().negate())
  const scale = octave.x.add(1).exp2()
  const [at, pixel] = [across.x, slope].map((value) => settle('float', value.mul(scale)))

  const index = settle('vec3', vec3(0, 1, 2).add(at.mul(0.5).floor().mul(2)))
  const chance = settle('vec3', vec3(hatchChance(index.x), hatchChance(index.y), hatchChance(index.z)))
  const [phase, start] = [chance.mul(0.6).add(0.7).mul(stroke.x), chance.mul(50)]
  const wobble = mix(phase.mul(0.6).add(start).cos(), phase.mul(1.2).add(start).cos(), stroke.y).mul(sketch)
  const wave = mix(phase.add(start).sin(), phase.mul(2).add(start).sin(), stroke.y)
  const pressure = wave.mul(1.6).clamp(-1, 1).mul(sketch)

  const old = float(2).sub(octave.y)
  const width = pressure
    .mul(share.oneMinus())
    .add(1)
    .mul(share)
    .mul(vec3(old, octave.y, old))
  const reach = settle('vec3', width.add(vec3(1, octave.y, 1).mul(sketch.mul(share.pow(24)))).mul(0.5))
  const away = settle('vec3', wobble.mul(spacing.mul(pixel).mul(WOBBLE)).add(at).sub(index))
  const edge = (offset: Vec3): Vec3 => offset.div(pixel.mul(BLUR)).add(0.5).saturate()
  return settle(
    'float',
    edge(away.add(reach))
      .sub(edge(away.sub(reach)))
      .dot(vec3(1))
      .saturate(),
  )
}

const stepsOf = (place: Vec3): Vec3[] => [dFdx(place), dFdy(place)].map((step) => settle('vec3', step))

function hatchStrokes(place: Vec3, wanted: Float, share: Float, angle: Float, sketch: Float, crossed: boolean): Float {
  const [FINEST, STROKE_LENGTH, ONE_SET] = [4, 2.4, 0.15]
  const spacing = wanted.max(FINEST)
  const [right, up] = stepsOf(place)
  const here = (axis: Vec3): Vec3 => settle('vec3', vec3(axis.dot(place), axis.dot(right), axis.dot(up)))
  const pixel = hatchFootprint(right, up).x
  const octave = hatchOctave(pixel.mul(spacing).mul(STROKE_LENGTH).log2().negate())
  const strokeOn = (axis: Vec3): Vec2 => settle('vec2', vec2(place.dot(axis).mul(octave.x.exp2()), octave.y))

  const first = vec3(angle.sin().mul(-0.8), angle.cos().mul(0.8), 0.6)
  const second = vec3(angle.cos(), angle.sin(), 0)
  const third = first.cross(second)
  const normal = right.cross(up)
  const facing = settle('vec3', vec3(normal.dot(first), normal.dot(second), normal.dot(third)).abs())
  const isAlong = facing.x.greaterThan(facing.yz.length().mul(3))

  const left = share.oneMinus()
  const bare = crossed ? left.max(left.mul(1 - ONE_SET).sqrt()) : left
  const stroke = strokeOn(pick(isAlong, third, second.add(third.mul(0.5))))
  let cover = hatchLines(here(pick(isAlong, second, first)), stroke, spacing, bare.oneMinus(), sketch)
  if (crossed) {
    const axis = pick(isAlong.or(facing.y.greaterThan(facing.z)), third, second)
    const rest = left.div(bare.max(1e-6)).oneMinus().saturate()
    cover = mix(cover, 1, hatchLines(here(axis), strokeOn(pick(isAlong, second, first)), spacing, rest, sketch))
  }
  return pick(pixel.greaterThan(1e-10), cover, share)
}

function hatchFlatten(vector: Vec3, normal: Vec3): Vec2 {
  const facing = normal.abs().mul(vec3(0.93, 1, 1.07))
  const sideways = pick(facing.y.greaterThan(facing.x), vector.xz, vector.zy)
  return settle('vec2', pick(facing.z.greaterThan(facing.x.max(facing.y)), vector.xy, sideways))
}

interface HatchSheet {
  at: Vec2
  steps: Vec2[]
  octave: Vec2
  melt: Float
}

/** Turns and scales a vector as the x axis is to `by`. It stands for the GLSL's matrices. */
const turned = ({ x, y }: Vec2, by: Vec2): Vec2 => settle('vec2', by.mul(x).add(vec2(by.y.negate(), by.x).mul(y)))

function hatchSheet(place: Vec3, world: Vec3, spacing: Float, finest: number, angle: Float): HatchSheet {
  const [right, up] = stepsOf(place)
  const normal = settle('vec3', right.cross(up))
  const flat = [place, right, up].map((vector) => hatchFlatten(vector, normal))

  const [worldX, worldY] = stepsOf(world)
  const lengthAcross = (axis: 'x' | 'y'): Float =>
    worldX.mul(flat[2][axis]).sub(worldY.mul(flat[1][axis])).length().add(1e-18)
  const stretch = lengthAcross('y').div(lengthAcross('x')).log2()
  const undo = settle('vec2', vec2(stretch.sign().mul(stretch.abs().add(0.175).floor().min(12)).exp2(), 1))
  const [at, ...steps] = flat.map((vector) => turned(vector.mul(undo), vec2(angle.cos(), angle.sin().negate())))

  const pixel = hatchFootprint(vec3(steps[0], 0), vec3(steps[1], 0))
  const octave = hatchOctave(spacing.mul(pixel.x.mul(pixel.y).sqrt()).max(pixel.y.mul(finest)).log2().mul(-2))
  return { at, steps, octave, melt: pick(pixel.x.greaterThan(1e-10), smoothstep(5, 12, pixel.y.div(pixel.x)), 1) }
}

/** A sheet's place and its two steps, on an octave's grid. */
function hatchGrid({ at, steps }: HatchSheet, octave: Float): Vec2[] {
  const by = settle('vec2', vec2(1, octave.mul(0.5).fract().mul(2)).mul(octave.mul(0.5).floor().exp2()))
  return [at, ...steps].map((vector) => turned(vector, by))
}

function hatchDot(offset: Vec2, area: Float, steps: Vec2[]): Float {
  const outwards = offset.add(1e-5).normalize()
  const pixel = settle('float', vec2(outwards.dot(steps[0]), outwards.dot(steps[1])).length().add(1e-6))
  const radius = settle('float', area.div(Math.PI).sqrt().max(pixel))
  const inside = radius.pow2().sub(offset.dot(offset)).div(radius.mul(pixel).mul(2)).add(0.5).saturate()
  return settle('float', area.div(radius.pow2().mul(Math.PI)).mul(inside))
}

function hatchHalftone(sheet: HatchSheet, share: Float): Float {
  const TOUCHING = 0.6
  const area = share.add(
    share
      .sub(TOUCHING)
      .div(1 - TOUCHING)
      .saturate()
      .pow(8)
      .mul(1.4),
  )
  const [cell, ...steps] = hatchGrid(sheet, sheet.octave.x)
  const given = sheet.octave.y.mul(0.5)
  const old = hatchDot(cell.add(0.5).fract().sub(0.5), area.mul(given.oneMinus()), steps)
  const young = hatchDot(cell.fract().sub(0.5), area.mul(given), steps)
  return mix(old.add(young).saturate(), share, sheet.melt)
}

function hatchScatter(sheet: HatchSheet, tile: TextureNode, octave: Float, share: Float): Float {
  const [CELLS_PER_TILE, SCATTER, GROWTH] = [64, 0.5, 0.3]
  const [cell, ...steps] = hatchGrid(sheet, octave)
  const dots = [0, 1, 2, 3].map((corner) => {
    const square = cell.floor().add(vec2(corner & 1, corner >> 1))
    const mark = settle('vec4', tile.sample(square.add(0.5).div(CELLS_PER_TILE)).level(float(0)))
    const grown = share.mul(1.4).div(mark.r.add(0.002)).sub(1).div(GROWTH).saturate()
    const area = grown.mul(mark.a.mul(0.45).add(0.6).add(share.pow(14).mul(1.6)))
    return hatchDot(cell.sub(square).sub(mark.gb.sub(0.5).mul(SCATTER)), area, steps)
  })
  return dots.reduce((sum, dot) => sum.add(dot)).saturate()
}

function hatchStipple(sheet: HatchSheet, tile: TextureNode, share: Float): Float {
  const { x: octave, y: grown } = sheet.octave
  const part = (power: Float): Float => settle('float', share.oneMinus().max(1e-6).pow(power).oneMinus().saturate())
  const old = hatchScatter(sheet, tile, octave, part(grown.oneMinus()))
  return mix(mix(old, 1, hatchScatter(sheet, tile, octave.add(1), part(grown))), share, sheet.melt)
}

/** Draws shade and shadows as lines, cross-hatching, halftone dots or stipple. */
export class HatchLayer extends tslStages(hatchDefinition, {
  light(surface, $) {
    const { albedo, unlit } = surface as typeof surface & { unlit: Node<'float'> }
    const glow = settle('vec3', surface.emission.add(albedo.mul(unlit)).min(surface.light))
    const lit = unlit.oneMinus().max(1e-4)
    const light = surface.light.sub(glow).div(lit)
    const sky = surface.indirectDiffuse.add(surface.indirectSpecular).mul($.isLit)
    const share = hatchShare(light.mul($.exposure), sky.mul($.exposure), mix(vec3(1), albedo, $.isLit), $.own)

    const place = settle('vec3', surface.place.mul($.cells))
    const spacing = settle('float', dFdy(surface.screen.y).abs().mul($.cells).add(1e-6).reciprocal())
    const world = $.space === 'screen' ? place : surface.worldPosition
    const cover =
      $.pattern === 'stipple'
        ? hatchStipple(hatchSheet(place, world, spacing.mul(0.4), 2.2, $.angle), $.tile, share)
        : $.pattern === 'dots'
          ? hatchHalftone(hatchSheet(place, world, spacing, 4, $.angle), share)
          : hatchStrokes(place, spacing, share, $.angle, $.sketch, $.pattern === 'cross')

    const ground = mix(hatchBetween(light, share), $.paper.mul(albedo.max(1e-4).pow(vec3($.wash))), $.onPaper)
    surface.light = glow.add(mix(ground, $.ink, cover).mul(lit))
    surface.mask = share
  },
}) {}
