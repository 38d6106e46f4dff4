import { float, fwidth, int, mix, vec2, vec3 } from 'three/tsl'
import blend from '../../shaders/lib/blend.glsl'
import type { LayerDefinition, MaskDefinition, WithMethods } from '../core/definition.js'
import { isRagged, tearHeads, TORN } from '../core/glsl-code.js'
import { createClass, Layer, TECHNIQUE, type LayerClass } from '../core/layer.js'
import { Mask, warnOfVertexStage, type MaskClass } from '../core/mask.js'
import { STATE } from '../core/parameter-state.js'
import type { Parameters } from '../core/parameters.js'
import { fieldsIn, fieldsOf, STAGES, typeOf, writesOf, type Stage } from '../core/stages.js'
import { sceneHooksOf, techniqueOf, type FrameAccess } from '../scene/technique.js'
import { callGlsl } from './glsl-library.js'
import { writtenBy } from './glsl-stages.js'
import { drawHooks, webgpu } from './hooks.js'
import { addResponder } from './lamps.js'
import type { Fields, Fragment, LayerOrMask, NodePart, Place } from './part.js'
import { surfaceMaskOf, type MaskShader } from './program.js'
import { fieldsAt } from './surface-fields.js'
import { ifFinite, onSurface } from './surface.js'
import { typed, type Float, type Vec3 } from './types.js'

type Written = ReturnType<typeof onSurface>
type Shared = { strength: Float; softness: Float; ragged: Float; invert: boolean }

/** These read the frame's buffer. A `glsl` body has them spelled out by now, and a `tsl` body can't read them. */
const FRAME_FIELDS = /^(edge|fold|behind|pixel|inTexels)$/

const tslOf = (self: LayerOrMask): Record<string, ((surface: never, $: never) => void) | undefined> | undefined =>
  (self[TECHNIQUE] as { tsl?: never }).tsl

const hasStage = (self: LayerOrMask, stage: Stage): boolean =>
  !!(tslOf(self) ?? self[TECHNIQUE].codeOf(self[STATE]).stages)[stage]

/** Runs a stage of either kind of body. `leftOut` stands in for a field that a mask has, but not at this place. */
function runBody(
  self: LayerOrMask,
  stage: Stage | 'mask',
  at: Place,
  all: Fields,
  leftOut?: (name: string) => Vec3,
): Written {
  const tsl = tslOf(self)
  const known = fieldsOf(stage).filter((name) => !FRAME_FIELDS.test(name))
  function missing(name: string, isWrite: boolean): Vec3 {
    if (leftOut && !isWrite && known.includes(name)) return leftOut(name)
    const cause = isWrite
      ? `can't write surface.${name}. It writes ${writesOf(stage).join(', ')}`
      : `has surface.${name}, which isn't there. It has ${known.join(', ')}`
    throw new Error(`${self[STATE].label}: tsl.${stage} ${cause}.`)
  }
  const fields = Object.fromEntries(known.map((name) => [name, all[name]]))
  return tsl
    ? onSurface(fields, writesOf(stage), (surface) => tsl[stage]!(surface, at.nodesOf(self)), missing)
    : onSurface(fields, writtenBy(self, stage), (surface) => at.runGlsl(self, stage, surface), missing)
}

/** How much a layer shows: its strength times its masks. */
function shareOf(layer: Layer, at: Place, masks: Float | undefined): Float {
  const { strength } = at.nodesOf(layer) as Shared
  return masks ? strength.mul(masks) : strength
}

/** A layer's fields. A stage that runs inside lighting passes the `masks` that its layer had before that. */
function layerFields(layer: Layer, stage: Stage, at: Place, { masks } = at): Fields {
  const fields = fieldsAt(stage, at, at.nodesOf(layer), layer[STATE].values.space)
  fields.aim = { read: () => masks ?? float(1) }
  fields.share = { read: () => shareOf(layer, at, masks) }
  if (at.side === 'fragment') fields.mask = { read: () => surfaceMaskOf(at as Fragment, layer) }
  return fields
}

/** Runs a layer's stage, and returns the fields that it has written besides `mask`. */
const runStage = (layer: Layer, stage: Stage, at: Place, fields: Fields): Written =>
  runBody(layer, stage, at, fields).flatMap(([name, before, after]) => {
    const value = layer[TECHNIQUE].alwaysFinite ? after : ifFinite(name, after, before)
    if (name === 'mask') surfaceMaskOf(at as Fragment, layer).assign(value)
    return name === 'mask' ? [] : [[name, before, value]]
  })

/** A layer's stage, blended and mixed with what was there by the layer's strength and its masks. */
function mixStage(layer: Layer, stage: Stage, at: Place): void {
  const { parameters, values } = layer[STATE]
  const blends = stage === 'color' && (values.blend ?? 'normal') !== 'normal'
  const mixes = stage !== 'varyings' && (blends || !layer[TECHNIQUE].appliesStrength)
  const fields = layerFields(layer, stage, at)
  // A blend takes the whole of the layer's colour, and the mixing comes after it.
  if (blends && layer[TECHNIQUE].appliesStrength) fields.share = { read: () => float(1) }
  for (const [name, before, after] of runStage(layer, stage, at, fields)) {
    const mode = name === 'albedo' && blends && int(+parameters.blend.constant!(values.blend))
    const value = mode ? callGlsl<'float'>(at, [blend], 'rn_blend', mode, before, after) : after
    fields[name]!.write!((mixes ? mix(before, value, shareOf(layer, at, at.masks)) : value) as never, before as never)
  }
}

/** Hands a `shadow`, `lamp` or `ambient` stage to lamps.ts, which runs it when three builds the lighting. */
function handOver(layer: Layer, stage: Stage, at: Fragment): void {
  const before = { ...at }
  surfaceMaskOf(at, layer)
  addResponder(at, {
    stage,
    share: shareOf(layer, at, at.masks),
    appliesShare: !!layer[TECHNIQUE].appliesStrength,
    isMasked: layer.masks.length > 0,
    respond(inputs) {
      const written = runStage(layer, stage, at, { ...layerFields(layer, stage, at, before), ...inputs })
      return Object.fromEntries(written.map(([name, , value]) => [name, typed(value)]))
    },
  })
}

function layerParts(layer: Layer): NodePart[] {
  const ofMasks = layer.masks
    .filter((mask) => hasStage(mask, 'varyings'))
    .map((mask): NodePart => ({
      varyings: (at) => runBody(mask, 'varyings', at, fieldsAt('varyings', at, at.nodesOf(mask))),
    }))
  const own = STAGES.filter((stage) => hasStage(layer, stage)).map((stage): NodePart =>
    stage === 'shadow' || stage === 'lamp' || stage === 'ambient'
      ? { color: (at) => handOver(layer, stage, at) }
      : { [stage]: (at: Place) => mixStage(layer, stage, at) },
  )
  return [...ofMasks, ...own]
}

/** Applies `ragged` to the fields of a `tsl` body. A `glsl` body has that in its code already. */
function tearFields(fields: Fields, at: Place, reach: Float): void {
  for (const [name, field] of Object.entries(fields)) {
    if (!field || !TORN.test(name)) continue
    const torn = (point: Vec3): Vec3 => point.add(callGlsl<'vec3'>(at, tearHeads(), 'rn_tear', point, reach))
    const isFlat = typeOf(name) === 'vec2'
    fields[name] = { read: () => (isFlat ? torn(vec3(typed<'vec2'>(field.read()), 0)).xy : torn(typed(field.read()))) }
  }
}

const maskValue: MaskShader = (mask, layer, stage, at) => {
  const $ = at.nodesOf(mask) as Shared
  const { parameters, values } = mask[STATE]
  const fields: Fields = { ...fieldsAt(stage, at, $ as never, values.space), mask: { read: () => float(1) } }
  if (tslOf(mask) && isRagged(mask[STATE])) tearFields(fields, at, $.ragged)
  let isLeftOut = false
  function leftOut(name: string): Vec3 {
    warnOfVertexStage(mask, layer, name === 'place' ? 'screen' : name)
    isLeftOut = true
    return name === 'screen' ? typed(vec2(0)) : vec3(0)
  }
  const lacking =
    !tslOf(mask) && fieldsIn(mask[TECHNIQUE].codeOf(mask[STATE]).stages.mask!).find((name) => !fields[name])
  if (lacking) leftOut(lacking)
  const [written] = lacking ? [] : runBody(mask, 'mask', at, fields, leftOut)
  if (isLeftOut) return

  let value: Float = ifFinite('mask', written?.[2] ?? float(1), float(0)).saturate()
  // A vertex has no neighbours, so nothing changes across it.
  const pixel = at.side === 'vertex' ? float(0) : fwidth(value).min(1)
  if (parameters.softness.isShared) value = value.sub(0.5).div(pixel.max($.softness).max(1e-6)).add(0.5).saturate()
  return $.invert ? value.oneMinus() : value
}

export function layerClassOf<P extends Parameters, M>(
  definition: WithMethods<P, M>,
  frame?: FrameAccess,
): LayerClass<P, M> {
  const body = definition.tsl ?? definition.glsl
  return createClass(Layer, 'Layer', definition, {
    ...techniqueOf('Layer', definition as LayerDefinition, webgpu, frame),
    hooks: [drawHooks, ...sceneHooksOf(definition as LayerDefinition)],
    shape: !!(body?.vertex || body?.map || body?.coverage),
    reachesCustom: !!(body?.vertex || body?.coverage),
    shader: layerParts,
  })
}

export const maskClassOf = <P extends Parameters>(definition: MaskDefinition<P>, frame?: FrameAccess): MaskClass<P> =>
  createClass(Mask, 'Mask', definition, {
    ...techniqueOf('Mask', definition as MaskDefinition, webgpu, frame),
    shader: maskValue,
  })
