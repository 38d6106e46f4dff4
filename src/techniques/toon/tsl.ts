import { float, luminance, mix, vec2, vec3 } from 'three/tsl'
import type { TextureNode } from 'three/webgpu'
import type { OwnAmbientSurface, OwnLampSurface } from '../../core/stages.js'
import { tslStages } from '../../webgpu/define.js'
import { largest, pick, pixelWidth } from '../../webgpu/lib/math.js'
import type { Float, Vec3 } from '../../webgpu/types.js'
import { toonDefinition } from './definition.js'

// shaders/toon.glsl explains each step.

function stairs(x: Float, edges: Float, width: Float): Float {
  const nearest = x.add(0.5).floor().clamp(0, edges.sub(1))
  return nearest.add(x.sub(nearest).div(width.clamp(1e-4, 1)).add(0.5).saturate())
}

const band = (x: Float, edges: Float, softness: Float): Float => stairs(x, edges, softness.max(pixelWidth(x)))

function toneOf(facing: Float, shadow: Float, shadowIntensity: Float, edges: Float, softness: Float): Float {
  const lit = band(facing.toVar(), edges, softness)
  const hidden = shadow.oneMinus().div(shadowIntensity.max(1e-4))
  const open = band(hidden.oneMinus().mul(edges).sub(0.5).toVar(), edges, softness)
  return pick(shadow.equal(1), lit, mix(lit, lit.min(open), shadowIntensity))
}

function rounding(given: Float, edges: Float, softness: Float): Float {
  const [STOPS, FARTHEST] = [2, 64]
  const level = given.max(1e-9).toVar()
  const ringsPerStop = edges.div(STOPS)
  const ring = level.log2().mul(ringsPerStop)
  const width = softness.max(pixelWidth(level).div(level).mul(ringsPerStop).div(Math.LN2))
  const rounded = stairs(ring.add(FARTHEST - 0.5), float(2 * FARTHEST), width).sub(FARTHEST)
  return pick(given.equal(1), 1, rounded.sub(ring).clamp(-0.5, 0.5).div(ringsPerStop).exp2())
}

function rampAt(ramp: TextureNode, along: Float, texels: Float, softness: Float, isGrey: Float): Vec3 {
  const x = along.mul(texels).sub(1).toVar()
  const at = stairs(x, texels.sub(1).max(1), softness.max(pixelWidth(x))).toVar()
  const texel = (offset: number): Vec3 =>
    ramp.sample(vec2(at.floor().add(offset).min(texels.sub(0.5)).div(texels), 0.5)).level(float(0)).rgb
  const color = mix(texel(0.5), texel(1.5), at.fract()).toVar()
  return mix(color, color.rrr, isGrey)
}

function highlight(glint: Float, size: Float, softness: Float): Float {
  const inside = glint.sub(1).add(size).toVar()
  return inside.div(softness.mul(size).max(pixelWidth(inside)).max(1e-6)).saturate()
}

function skyOf(given: Float, shade: Vec3, edges: Float, softness: Float): Vec3 {
  const level = given.mul(rounding(given, edges.mul(2), softness)).toVar()
  return shade.mul(level.oneMinus().max(0)).add(level).toVar()
}

/** Cuts each lamp's light and shadow into flat bands. */
export class ToonLayer extends tslStages(toonDefinition, {
  lamp(surface, $) {
    const { facing, glint, shadow } = surface as OwnLampSurface
    const tone = toneOf(facing.mul($.scale).add($.bias), shadow, surface.shadowIntensity, $.edges, $.softness)
    const lamp = surface.lampColor.mul(rounding(surface.falloff, $.edges, $.softness)).toVar()
    const paint = surface.albedo.mul(lamp)
    if ($.ramp.isSet) {
      const lit = rampAt($.ramp, facing.mul(0.5).add(0.5).mul(shadow), $.rampTexels, $.rampSoftness, $.rampIsGrey)
      const shade = rampAt($.ramp, float(0), $.rampTexels, float(0), $.rampIsGrey).min(lit)
      surface.indirectDiffuse = paint.mul(shade)
      surface.directDiffuse = paint.mul(lit.sub(shade))
    } else {
      surface.indirectDiffuse = paint.mul($.shadowColor)
      surface.directDiffuse = paint.sub(surface.indirectDiffuse).mul(tone.div($.edges))
    }
    const gloss = pick($.specular.lessThan(0), surface.roughness.oneMinus().pow2(), $.specular)
      .mul(tone.min(1))
      .mul(highlight(glint, $.specularSize, $.softness))
    const metal = gloss.mul(surface.metalness)
    surface.directSpecular = lamp.mul(gloss.sub(metal)).add(paint.mul(metal.mul(2)))
    surface.mask = surface.mask.mul(tone.div($.edges).mul(largest(lamp).mul(Math.PI).saturate()).oneMinus())
  },
  ambient(surface, $) {
    const flat = surface.flatAmbientColor.toVar()
    const level = luminance(surface.ambientColor).add(1e-6).div(luminance(flat).add(1e-6))
    const sky = skyOf(level, $.shadowColor, $.edges, $.softness)
    const hasLamps = surface.lampCount.greaterThan(0)
    const fill = flat.mul(pick<'vec3'>(hasLamps, vec3(1), sky))
    surface.indirectDiffuse = surface.albedo.mul(
      mix(fill, surface.ambientColor, $.gradient.mul((surface as OwnAmbientSurface).unevenness)),
    )
    surface.mask = pick(hasLamps, surface.mask.oneMinus(), luminance(sky).mul(0.5))
  },
}) {}
