import { Bloom } from '@react-three/postprocessing'
import type { ElementType } from 'react'
import * as kit from 'rennet'
import * as effects from 'rennet/effects'
import { number, type Parameters } from '../../../src/core/parameters.js'
import { describeComponent, descriptions, type Description } from '../../../src/leva/descriptions.js'
import { plainProp } from '../../../src/leva/to-jsx.js'
import { LIMITS, typesFor } from '../../../src/looks/document.js'
import { isSame } from '../../../src/react/props.js'
import { webgpu } from '../../support/webgpu/either.js'
import { componentOf as ownComponentOf, type Draft, type OwnSource } from '../own/source.js'

export type Props = Record<string, unknown>

/** Props with some changes. One that is changed to `undefined` is removed. */
export const withChanges = (props: Props, changes: Props): Props =>
  Object.fromEntries(Object.entries({ ...props, ...changes }).filter(([, value]) => value !== undefined))

type KitName = Extract<keyof typeof descriptions, `${string}${'Layer' | 'Mask' | 'Effect'}` | 'Wind'>

export type StepName = KitName | 'Bloom' | 'OwnLayer'

/** Props at which a component shows on most models. One that isn't here starts at its first preset. */
const starts: Partial<Record<StepName, Props>> = {
  RennetLayer: kit.rennetPresets.oxide,
  DissolveLayer: { ...kit.dissolvePresets.cinders, progress: 0.35 },
  BreatheLayer: kit.breathePresets.map,
  IridescentLayer: kit.iridescentPresets.oilSlick,
  SwayLayer: kit.swayPresets.kelp,
  RecolorLayer: { from: '#f0782c', to: '#3d6be9' },
  ColorNoiseLayer: { hue: 0.6, value: 0.5 },
  TintLayer: kit.tintPresets.frozen,
  InkLayer: {},
  HighlightLayer: {},
  WatercolorLayer: {},
  WaterLayer: { depth: 0.2, foamWidth: 0.03, rippleSize: 0.12, waveHeight: 0.012, waveLength: 0.6, flow: 0.01 },
  FogLayer: { density: 0.1, falloff: 1.5 },
  CloudShadowLayer: { size: 1, cover: 0.45 },
  ContactMask: { distance: 0.15 },
  SphereMask: { radius: 0.7 },
  FacingMask: { direction: [0, 1, 0] },
  ColorMask: { color: '#dc2c48' },
  DissolveMask: { space: 'model', cells: 12, progress: 0.5 },
  RennetEffect: effects.rennetEffectPresets.neon,
  DissolveEffect: { ...effects.dissolveEffectPresets.wipe, progress: 0.45 },
  PointillismEffect: { near: 0, depthMaskBase: 0.6 },
}

const offersOf = (kind: string): Record<string, Props> =>
  Object.fromEntries(
    (Object.keys({ ...starts, ...descriptions }) as KitName[])
      .filter((name) => name.endsWith(kind))
      .map((name) => [name, starts[name] ?? { ...Object.values(descriptions[name].presets)[0] }]),
  )

/** Each component that can be added, with the props at which it starts. Links hold these names. */
export const offers: Record<ListName, Record<string, Props>> = {
  layers: { ...offersOf('Layer'), OwnLayer: {} },
  masks: offersOf('Mask'),
  effects: { ...offersOf('Effect'), Bloom: { intensity: 0.8, luminanceThreshold: 0.8, radius: 0.7 } },
  wind: { Wind: {} },
}

export type ListName = 'layers' | 'masks' | 'effects' | 'wind'

/** For those that leave some subjects unchanged: what they need. */
export const hints: Partial<Record<StepName, string>> = {
  RennetLayer: 'Curdles the colours near center, so it needs colours that vary. Try the vase.',
  BreatheLayer: 'Sharpens a texture where it is magnified. Zoom in on the manta, or drop a small image.',
  RecolorLayer: 'Replaces the colour from. It starts at the fox’s orange.',
  SphereMask: 'Drag its handles in the picture, or click the model to move it there.',
  PlaneMask: 'Drag its handles in the picture, or click the model to move it there.',
  TextureMask: 'Choose a picture that is laid out on the model’s UVs.',
  AttributeMask: 'Reads an attribute of the model: color, or _name for a glTF’s own _NAME.',
  WaterLayer: 'Needs a bed under it, and shores. Try the island’s Sea.',
  CloudShadowLayer: 'Dims the sun, and no other light.',
  ContactMask: 'Finds where a surface is close in front of an opaque one. Try it on the island’s Sea.',
  Wind: 'Drives every Sway and CloudShadow, but for the props that you change on them.',
  Bloom: 'Spreads light that is brighter than the threshold. Raise a layer’s glow.',
}

export const MOST = { ...LIMITS, wind: 1 }

/** One layer, mask or effect of a look. An effect's `exclude` is the names of parts. */
export interface Step {
  id: number
  name: StepName
  /** What Reset returns to. */
  initial: Props
  props: Props
  masks: Step[]
  /** The refs that its document had for images and objects. Each is written back until its prop is set. */
  unfilled?: Props
  /** Of an `OwnLayer`: its last definition that compiled, and what has been typed. */
  own?: OwnSource
  draft?: Draft
}

let lastId = 0
export const createStep = (name: StepName, props: Props, rest: Partial<Step> = {}): Step => ({
  id: ++lastId,
  name,
  initial: props,
  props,
  masks: [],
  ...rest,
})

export const bloom: Description = {
  parameters: { intensity: number(1, 0, 5), luminanceThreshold: number(1, 0, 2), radius: number(0.85, 0, 1) },
  meanings: {
    intensity: 'How bright the spread light is.',
    luminanceThreshold: 'Only what is brighter than this spreads.',
    radius: 'How far it spreads.',
  },
  presets: {},
  panel: {},
}

type Named = Pick<Step, 'name' | 'own'>

export const descriptionOf = ({ name, own }: Named): Description =>
  name === 'Bloom' ? bloom : own ? describeComponent(ownComponentOf(own))[1] : descriptions[name as KitName]

export const parametersOf = (step: Named): Parameters => descriptionOf(step).parameters

export const componentOf = ({ name, own }: Named, isWebGPU: boolean): ElementType =>
  own
    ? ownComponentOf(own, isWebGPU)
    : ((isWebGPU ? webgpu : { ...kit, ...effects, Bloom })[name as KitName] as ElementType)

/** Whether a prop is an effect's `exclude`, which a step holds as the names of parts. */
export const isExclude = ({ name }: Named, prop: string): boolean => name.endsWith('Effect') && prop === 'exclude'

/** Whether a step has a prop that takes a value. */
export const fits = (step: Named, prop: string, value: unknown): boolean =>
  Object.hasOwn(parametersOf(step), prop) && value !== null && parametersOf(step)[prop].parse(value) !== undefined

export function isDefault(step: Step, prop: string): boolean {
  const [parameter, value] = [parametersOf(step)[prop], step.props[prop]]
  return value === undefined || isSame(plainProp(parameter, value), plainProp(parameter, parameter.default))
}

/** Whether a Wind sets any of a layer's props. */
export const followsWind = ({ name }: Named): boolean => name === 'SwayLayer' || name === 'CloudShadowLayer'

/** How many of some effects run before tone mapping. A palette needs colours as the screen shows them. */
export function toneMappingPlace(names: string[]): number {
  const types = typesFor('effects')
  const place = names.findIndex(
    (name) => (types.get(name) as { afterToneMapping?: boolean } | undefined)?.afterToneMapping,
  )
  return place < 0 ? names.length : place
}

/** `'ColorNoiseLayer'` gives `'ColorNoise'`. A mask keeps the word, since some share a layer's name. */
export const labelOf = ({ name, own }: Named): string =>
  own?.name ?? name.replace(/Layer$|Effect$/, '').replace(/Mask$/, ' mask')

/** The props for which the user has chosen an image. */
export const textureProps = (step: Step): string[] =>
  Object.keys(step.props).filter((prop) => parametersOf(step)[prop].kind === 'texture')

/** Whether an image lies on the subject's UVs. A glTF's start at the top, so its images aren't flipped. */
export const liesOnUvs = ({ name }: Named, prop: string): boolean => name === 'TextureMask' || prop === 'maskMap'

/** A texture mask can't be drawn before it has a picture. */
export const isDrawable = ({ name, props }: Step): boolean => name !== 'TextureMask' || !!props.map
