// Gives a definition the props that the kit adds, and their types. It is then ready for either renderer.
import type { LayerDefinition, MaskDefinition } from './definition.js'
import type { Inputs, Parameters } from './parameters.js'
import * as shared from './shared-parameters.js'

export type Clocked<Period> = [Period] extends [number] ? shared.ClockParameters : unknown

/** A layer's own parameters, and those that the kit adds. */
export type LayerParameters<P extends Parameters, Period, Blends = true> = P &
  shared.LookParameters &
  shared.SelectionParameters &
  shared.BakeParameters &
  (Blends extends true ? shared.BlendParameters : unknown) &
  Clocked<Period>

export type AllMaskParameters<P extends Parameters, Period> = P &
  Omit<shared.MaskParameters, keyof P> &
  shared.BakeParameters &
  Clocked<Period>

/** A definition as it is written: with its own parameters only. */
export type Source<Whole, P, Period> = { parameters?: P; period?: Period } & NoInfer<
  Omit<Whole, 'parameters' | 'period'>
>

/** What `defineLayer` takes. */
export type LayerSource<P extends Parameters, Period> = Source<LayerDefinition<LayerParameters<P, Period>>, P, Period>

/** What `defineMask` takes. */
export type MaskSource<P extends Parameters, Period> = Source<MaskDefinition<AllMaskParameters<P, Period>>, P, Period>

export type NoParameters = Record<never, never>

export const clockOf = ({ period, speed = 1 }: { period?: unknown; speed?: number }): Parameters =>
  period ? { ...shared.clock, speed: { ...shared.clock.speed, default: speed } } : {}

/** The source's parameters are spread twice: to lead the list, and so that `checkDefinition` sees a clash of names. */
export function complete(source: { parameters?: Parameters }, kind: string, added: Parameters): never {
  return { ...source, kind, parameters: { ...source.parameters, ...added, ...source.parameters } } as never
}

/** A layer's definition, tied to no renderer. Any entry's `defineLayer` takes it. */
export function describeLayer<
  Name extends string,
  P extends Parameters = NoParameters,
  Period extends number | undefined = undefined,
  Stage extends string = never,
  Blends extends boolean = 'color' extends Stage ? true : false,
  const Given extends object = NoParameters,
  M = unknown,
>(
  source: LayerSource<P, Period> & {
    name: Name
    glsl?: Record<Stage, unknown>
    blend?: Blends
    methods?: M
    presets?: Given
  },
): Omit<LayerDefinition<LayerParameters<P, Period, Blends>>, 'presets' | 'methods'> & {
  kind: 'Layer'
  methods?: M & object
  name: Name
  presets: Record<keyof Given, Inputs<LayerParameters<P, Period, Blends>>>
} {
  const { glsl, tsl, blend = !!(glsl?.color || tsl?.color) } = source
  const added = { ...shared.look, ...clockOf(source), ...(blend && shared.blending), ...shared.selection }
  return complete(source, 'Layer', { ...added, ...shared.baking })
}

/** A mask's definition, tied to no renderer. Any entry's `defineMask` takes it. */
export function describeMask<
  Name extends string,
  P extends Parameters = NoParameters,
  Period extends number | undefined = undefined,
>(
  source: MaskSource<P, Period> & { name: Name },
): MaskDefinition<AllMaskParameters<P, Period>> & { kind: 'Mask'; name: Name } {
  return complete(source, 'Mask', { ...shared.masking, ...shared.baking, ...clockOf(source) })
}

/** A bundler can drop a pure call of this, but would keep the definition for a plain read of `.presets`. */
export const presetsOf = <Given>({ presets }: { presets: Given }): Given => presets
