import { float, mix, vec3 } from 'three/tsl'
import {
  commonUniforms,
  completeLayer,
  completeMask,
  isBuiltIn,
  type AllMaskParameters,
  type LayerParameters,
  type LayerSource,
  type MaskSource,
} from '../core/complete.js'
import { createClass, Layer, TECHNIQUE, type LayerClass, type LayerDescription, type Technique } from '../core/layer.js'
import { Mask, warnOfVertexStage, type MaskClass } from '../core/mask.js'
import { STATE, type HasParameters } from '../core/parameter-state.js'
import type { Parameters, Values } from '../core/parameters.js'
import type { Blend } from '../core/shared-parameters.js'
import { HIDDEN, WRITES, type MaskSurface, type PropNodes, type TslStages } from '../core/stages.js'
import { followShape } from '../scene/follow-shape.js'
import { surfaceUniforms } from '../scene/surface-uniforms.js'
import { webgpu } from './backend.js'
import { blend } from './blend.js'
import { addResponder } from './lamps.js'
import { tslLayer } from './layer-class.js'
import { pixelWidth, settle } from './lib/math.js'
import { masked, type Fragment, type NodePart, type Stage } from './part.js'
import type { MaskShader } from './program.js'
import { fieldsOf, placeField, type Fields, type SurfaceNodes } from './surface-fields.js'
import { ifFinite, onSurface } from './surface.js'
import { typed, type Float, type UniformNodes, type Vec3 } from './types.js'

type StageCode = (surface: never, $: never) => void
type Nodes = SurfaceNodes & { strength: Float; blend?: Blend; softness: Float; invert: boolean }

/** What a layer and a mask take from their definitions alike. */
const techniqueOf = (definition: LayerDescription<Parameters>): Partial<Technique<unknown>> => ({
  backend: webgpu,
  uniforms: { ...surfaceUniforms, ...commonUniforms(definition), ...definition.uniforms },
  perMesh: () => true,
})

function noField(
  { [STATE]: { label } }: HasParameters,
  stage: string,
  fields: Fields,
  name: string,
  isWrite: boolean,
): never {
  const known = Object.keys(fields).filter((each) => fields[each] && !HIDDEN.test(each))
  const cause = isWrite
    ? `can't write surface.${name}. It writes ${WRITES[stage]!.join(', ')}`
    : `has surface.${name}, which isn't there. It has ${known.join(', ')}`
  throw new Error(`${label}: tsl.${stage} ${cause}.`)
}

const numbers = /* @__PURE__ */ new WeakMap<Fragment, Map<Layer, Float>>()

/** A layer's `surface.mask`. It is one variable, which each of its stages passes on to the next. */
function numberOf(at: Fragment, layer: Layer): Float {
  const ofLayers = numbers.get(at) ?? new Map<Layer, Float>()
  numbers.set(at, ofLayers)
  if (!ofLayers.has(layer)) ofLayers.set(layer, settle('float', float(1)))
  return ofLayers.get(layer)!
}

/** Runs a stage, and returns the fields that it has written besides `mask`. */
function runStage(
  layer: Layer,
  stage: string,
  code: StageCode,
  $: Nodes,
  fields: Fields,
  number?: Float,
): ReturnType<typeof onSurface> {
  if (number) fields.mask = { read: () => number }
  const run = (surface: never): void => code(surface, $ as never)
  return onSurface(fields, WRITES[stage]!, run, noField.bind(null, layer, stage, fields)).flatMap(
    ([name, before, after]) => {
      const value = layer[TECHNIQUE].isFinite ? after : ifFinite(name, after, before)
      if (name === 'mask') number!.assign(value)
      return name === 'mask' ? [] : [[name, before, value]]
    },
  )
}

/** A layer's stage, mixed with what was there by its strength and its masks. */
const layerStage =
  (layer: Layer, stage: Stage, code: StageCode) =>
  (at: Fragment, $: Nodes): void => {
    const fields = fieldsOf[stage](at, $)
    if (stage !== 'vertex') fields.place = placeField(fields, layer[STATE].values.space, at.builder)
    const number = stage === 'vertex' ? undefined : (at.mask = numberOf(at, layer))
    for (const [name, before, after] of runStage(layer, stage, code, $, fields, number)) {
      const value =
        name === 'albedo' ? typed<'float'>(blend($.blend!, typed<'vec3'>(before), typed<'vec3'>(after))) : after
      fields[name]!.write!(mix(before, value, masked(at, $.strength)) as never, before as never)
    }
  }

/** A `lamp` or `ambient` stage. It is handed over before lighting, and runs when three builds that. */
const lightingPart = (layer: Layer, stage: string, code: StageCode): NodePart<Nodes> => ({
  color(at, $) {
    const number = numberOf(at, layer)
    function respond(inputs: Fields): Record<string, Vec3> {
      const fields: Fields = {
        ...fieldsOf.color(at, $),
        emission: undefined,
        glow: undefined,
        unlit: undefined,
        ...inputs,
      }
      fields.place = placeField(fields, layer[STATE].values.space, at.builder)
      return Object.fromEntries(
        runStage(layer, stage, code, $, fields, number).map(([name, , value]) => [name, typed(value)]),
      )
    }
    addResponder(at, { stage, share: masked(at, $.strength), isMasked: layer.masks.length > 0, respond })
  },
  light: (at) => (at.mask = numberOf(at, layer)),
})

/**
 * Makes a class of layer from its props and its stages. It gets all that the kit's own have: `strength`, masks, `only`,
 * `blend`, stacking and shadows.
 */
export function defineLayer<P extends Parameters = Record<never, never>, Period extends number | undefined = undefined>(
  source: LayerSource<P, Period>,
): LayerClass<LayerParameters<P, Period>> {
  const definition = completeLayer(source)
  const { tsl } = definition
  if (isBuiltIn(tsl)) return tslLayer(definition, tsl as never, definition as never) as never
  const stages = Object.entries(tsl ?? {}).filter(([, code]) => code) as [Stage | 'lamp' | 'ambient', StageCode][]
  const shader = (layer: Layer): NodePart[] =>
    stages.map(([stage, code]) =>
      stage === 'lamp' || stage === 'ambient'
        ? lightingPart(layer, stage, code)
        : { [stage]: layerStage(layer, stage, code) },
    )
  return createClass(Layer, 'Layer', definition, {
    ...techniqueOf(definition),
    shader: tsl && shader,
    number: 1,
    attach: (tsl?.vertex || tsl?.coverage) && followShape,
  })
}

function maskValue(code: StageCode, ...[mask, layer, stage, at, nodes]: globalThis.Parameters<MaskShader>): Float {
  const $ = nodes as Nodes
  const fields: Fields = { ...fieldsOf[stage](at as Fragment, $), mask: { read: () => float(1) } }
  fields.place = placeField(fields, mask[STATE].values.space, at.builder, missing)
  let isLeftOut = false
  function missing(name: string, isWrite = false): Vec3 {
    if (isWrite || stage !== 'vertex' || !/^(albedo|screen)$/.test(name)) noField(mask, 'mask', fields, name, isWrite)
    warnOfVertexStage(mask, layer, name)
    isLeftOut = true
    return vec3(0)
  }
  const [written] = onSurface(fields, ['mask'], (surface) => code(surface, nodes), missing)
  if (isLeftOut) return float(1)

  let value: Float = ifFinite('mask', written?.[2] ?? float(1), float(0)).saturate()
  if (mask[STATE].parameters.softness.isShared)
    value = value.sub(0.5).div(pixelWidth(value).min(1).max($.softness).max(1e-6)).add(0.5).saturate()
  return $.invert ? value.oneMinus() : value
}

/** Makes a class of mask from its props and its one stage. It gets `invert` and `softness`, and goes on any layer. */
export function defineMask<P extends Parameters = Record<never, never>, Period extends number | undefined = undefined>(
  source: MaskSource<P, Period>,
): MaskClass<AllMaskParameters<P, Period>> {
  const definition = completeMask(source)
  const { tsl } = definition
  const shader: MaskShader = (mask, layer, stage, at, $) => {
    const code: StageCode = isBuiltIn(tsl)
      ? (surface) => (tsl as unknown as MaskBody<Parameters, never>)(surface, $, mask as never, at)
      : tsl!.mask
    return maskValue(code, mask, layer, stage, at, $)
  }
  return createClass(Mask, 'Mask', definition, { ...techniqueOf(definition), shader: tsl && shader })
}

type MaskBody<P extends Parameters, Uniforms> = (
  surface: MaskSurface,
  $: Uniforms,
  self: Values<P>,
  at: globalThis.Parameters<MaskShader>[3],
) => void

/** One of the kit's own masks, which has uniforms that are worked out. */
export const tslMask = <P extends Parameters, Derived>(
  description: LayerDescription<P> & { uniforms?: Derived },
  tsl: MaskBody<P, UniformNodes<P, Derived>>,
): MaskClass<P> => defineMask({ ...description, tsl } as never) as never

/** One of the kit's own layers that is written as a user's is, but has uniforms that are worked out. */
export const tslStages = <P extends Parameters, Derived>(
  description: LayerDescription<P> & { uniforms?: Derived },
  tsl: TslStages<P, PropNodes<P> & UniformNodes<Record<never, never>, Derived>>,
): LayerClass<P> => defineLayer({ ...description, tsl } as never) as never
