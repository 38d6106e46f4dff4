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
import {
  createClass,
  Layer,
  TECHNIQUE,
  type LayerClass,
  type LayerDefinition,
  type LayerDescription,
  type Technique,
} from '../core/layer.js'
import { isDev } from '../core/dev.js'
import { Mask, warnOfVertexStage, type MaskClass, type MaskDefinition } from '../core/mask.js'
import { STATE } from '../core/parameter-state.js'
import type { Parameters, Values } from '../core/parameters.js'
import { FRAGMENT_STAGES, type GlslStages, type Stages } from '../core/stages.js'
import { surfaceUniforms } from '../scene/surface-uniforms.js'
import { webgl } from './backend.js'
import { blendPart } from './blend.js'
import { lightingParts } from './lamps.js'
import { glslLayer, SHARE, withMasks, type MaskShader } from './layer-class.js'
import type { ShaderPart } from './part.js'
import { changesShape } from './shape.js'
import { fieldsOf, ifFinite, namesIn, onSurface, withPlace, writtenIn, type Stage } from './surface.js'
import { readUserCode, traceLine, type Code } from './user-code.js'

/** What a layer and a mask take from their definitions alike. */
function techniqueOf(
  label: string,
  definition: LayerDefinition | MaskDefinition,
): [Partial<Technique<unknown>>, Code?] {
  const { parameters, glsl, uniforms } = definition
  const technique = {
    backend: webgl,
    uniforms: { ...surfaceUniforms, ...commonUniforms(definition), ...uniforms },
    perMesh: () => true,
  }
  if (!glsl || isBuiltIn(glsl)) return [technique]
  const code = readUserCode(label, definition, glsl as Code)
  const types = Object.entries(parameters).map(([name, { glsl, isShared }]) => [name, glsl, isShared])
  return [
    {
      ...technique,
      key: JSON.stringify([code, types]),
      trace: isDev() ? (line) => traceLine(glsl as Code, code, line) : undefined,
    },
    code,
  ]
}

/** Fills in `$map.isSet` and `surface.place`. */
const withValues = ({ [STATE]: { values } }: Layer | Mask, code: Code): Code =>
  Object.fromEntries(
    Object.entries(code).map(([stage, text]) => [
      stage,
      text &&
        withPlace(text, values.space).replace(/\$(\w+)\.isSet\b/g, (all, name) =>
          name in values ? `${!!values[name]}` : all,
        ),
    ]),
  )

/** A layer's stages, mixed with what was there by its strength and its masks. */
function layerParts(layer: Layer, code: Code): ShaderPart[] {
  const { vertexHead, fragmentHead } = code
  const blends = (layer[STATE].values.blend ?? 'normal') !== 'normal'
  const guard: typeof ifFinite = layer[TECHNIQUE].isFinite ? (_, value) => value : ifFinite
  const stages = (['vertex', 'coverage', 'color', 'lamp', 'ambient', 'light'] as const).flatMap((stage) => {
    const written = writtenIn(code[stage] ?? '', stage, stage === 'vertex' ? vertexHead : fragmentHead)
    const write = (name: string, type: string, at: string): string => {
      let value = guard(type, `surface.${name}`, at)
      if (name === 'albedo' && blends) value = `rn_blend($blend, ${at}, ${value})`
      return `${at} = ${name === 'mask' ? value : `mix(${at}, ${value}, ${SHARE})`};`
    }
    if (!code[stage]) return []
    return stage === 'lamp' || stage === 'ambient'
      ? lightingParts(stage, code[stage], written, layer.masks.length > 0, guard)
      : onSurface(stage, code[stage], fieldsOf[stage], written, write)
  })
  return [blends ? blendPart : {}, { vertexHead, fragmentHead }, ...stages]
}

/**
 * Makes a class of layer from its props and its stages. It gets all that the kit's own have: `strength`, masks, `only`,
 * `blend`, stacking and shadows.
 */
export function defineLayer<P extends Parameters = Record<never, never>, Period extends number | undefined = undefined>(
  source: LayerSource<P, Period>,
): LayerClass<LayerParameters<P, Period>> {
  const definition = completeLayer(source)
  if (isBuiltIn(definition.glsl)) return glslLayer(definition, definition as never) as never
  const [technique, code] = techniqueOf(`${definition.name}Layer`, definition)
  return createClass(Layer, 'Layer', definition, {
    ...technique,
    shader: code && withMasks((layer: Layer) => layerParts(layer, withValues(layer, code))),
    number: 1,
    ...(code?.vertex || code?.coverage ? changesShape : {}),
  })
}

/** A vertex has no neighbours, so nothing changes across it. */
const NO_SLOPES = ['fwidth', 'dFdx', 'dFdy'].map((name) => `#define ${name}(x) ((x) * 0.0)`).join('\n')

/** The kit's own masks also have `heads` that several share, and parts of their own. */
export type MaskBody<P extends Parameters> = (self: Values<P>) => {
  mask: string
  heads?: string[]
  parts?: ShaderPart[]
}

function maskParts(mask: Mask, layer: Layer, own: ShaderPart[], code: Code | undefined, body: unknown): ShaderPart[] {
  const { parameters, values } = mask[STATE]
  const ownCode = isBuiltIn(body) ? body(mask as never) : code
  const { mask: lines, heads = [], parts = [] } = ownCode as unknown as ReturnType<MaskBody<Parameters>>
  const stage = withPlace(lines, values.space)
  const has = (name: keyof Stages): boolean => own.some((part) => part[name])
  const steepen = 'rn_value = saturate(0.5 + (rn_value - 0.5) / max(max($softness, min(fwidth(rn_value), 1.0)), 1e-6));'
  const write = (): string => `
    float rn_value = saturate(${ifFinite('float', 'surface.mask', '0.0')});
    ${parameters.softness.isShared ? steepen : ''}
    $$rnMasks *= $invert ? 1.0 - rn_value : rn_value;`
  const run = (name: Stage): ShaderPart[] =>
    onSurface(name, stage, { ...fieldsOf[name], mask: { type: 'float', at: '1.0' } }, ['mask'], write)

  const all: ShaderPart[] = [...parts]
  const missing = namesIn(stage).find((name) => name !== 'mask' && !fieldsOf.vertex[name])
  if (has('vertex') && missing) warnOfVertexStage(mask, layer, missing)
  else if (has('vertex')) {
    const vertexHeads = [NO_SLOPES, ...heads, code?.vertexHead ?? code?.fragmentHead]
    all.push(...vertexHeads.map((vertexHead) => ({ vertexHead })), ...run('vertex'))
  }
  // The layer's later stages use the same number.
  const first = FRAGMENT_STAGES.find(has) ?? (layer[STATE].values.view === 'mask' ? 'color' : undefined)
  if (first) all.push(...[...heads, code?.fragmentHead].map((fragmentHead) => ({ fragmentHead })), ...run(first))
  return all.map((part) => ({ ...part, mask }))
}

/** Makes a class of mask from its props and its one stage. It gets `invert` and `softness`, and goes on any layer. */
export function defineMask<P extends Parameters = Record<never, never>, Period extends number | undefined = undefined>(
  source: MaskSource<P, Period>,
): MaskClass<AllMaskParameters<P, Period>> {
  const definition = completeMask(source)
  const [technique, code] = techniqueOf(`${definition.name}Mask`, definition)
  const shader: MaskShader = (mask, layer, own) =>
    maskParts(mask, layer, own, code && withValues(mask, code), definition.glsl)
  return createClass(Mask, 'Mask', definition, { ...technique, shader: definition.glsl && shader })
}

/** One of the kit's own masks, whose code depends on its modes. */
export const glslMask = <P extends Parameters>(description: LayerDescription<P>, glsl: MaskBody<P>): MaskClass<P> =>
  defineMask({ ...description, glsl } as never) as never

/** One of the kit's own layers that is written as a user's is, but has uniforms that are worked out. */
export const glslStages = <P extends Parameters>(description: LayerDescription<P>, glsl: GlslStages): LayerClass<P> =>
  defineLayer({ ...description, glsl } as never) as never
