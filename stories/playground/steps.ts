import { Bloom } from '@react-three/postprocessing'
import type { ElementType } from 'react'
import * as kit from 'rennet'
import * as effects from 'rennet/effects'
import { number, type Parameters } from '../../src/core/parameters.js'
import { descriptions } from '../../src/leva/descriptions.js'

export type Props = Record<string, unknown>

export type StepName = Extract<keyof typeof descriptions, `${string}${'Layer' | 'Effect'}`> | 'Bloom'

/** Props at which a component shows on most models. One that isn't here starts at its first preset. */
const starts: Partial<Record<StepName, Props>> = {
  RennetLayer: kit.rennetPresets.oxide,
  DissolveLayer: { ...kit.dissolvePresets.burn, progress: 0.35 },
  BreatheLayer: kit.breathePresets.map,
  IridescentLayer: kit.iridescentPresets.oilSlick,
  SwayLayer: kit.swayPresets.kelp,
  RecolorLayer: { from: '#f0782c', to: '#3d6be9' },
  ColorNoiseLayer: { hue: 0.6, value: 0.5 },
  TintLayer: kit.tintPresets.frozen,
  RennetEffect: effects.rennetEffectPresets.neon,
  DissolveEffect: { ...effects.dissolveEffectPresets.wipe, progress: 0.45 },
  PointillismEffect: { near: 0, depthMaskBase: 0.6 },
}

const offersOf = (kind: string): Record<string, Props> =>
  Object.fromEntries(
    (Object.keys({ ...starts, ...descriptions }) as Exclude<StepName, 'Bloom'>[])
      .filter((name) => name.endsWith(kind))
      .map((name) => [name, starts[name] ?? { ...Object.values(descriptions[name].presets)[0] }]),
  )

/** Each component that can be added, with the props at which it starts. Links hold these names. */
export const offers = {
  layers: offersOf('Layer'),
  effects: { ...offersOf('Effect'), Bloom: { intensity: 0.8, luminanceThreshold: 0.8, radius: 0.7 } },
}

export type ListName = keyof typeof offers

/** For those that leave some subjects unchanged: what they need. */
export const hints: Partial<Record<StepName, string>> = {
  RennetLayer: 'Curdles the colours near center, so it needs colours that vary. Try the vase.',
  BreatheLayer: 'Sharpens a texture where it is magnified. Zoom in on the manta, or drop a small image.',
  RecolorLayer: 'Replaces the colour from. It starts at the fox’s orange.',
  Bloom: 'Spreads light that is brighter than the threshold. Raise a layer’s glow.',
}

export const MOST_STEPS = 8

/** One layer or effect of a look. */
export interface Step {
  id: number
  name: StepName
  /** Where its controls started. */
  initial: Props
  props: Props
}

let lastId = 0
export const createStep = (name: StepName, props: Props): Step => ({ id: ++lastId, name, initial: props, props })

export const bloomParameters = {
  intensity: number(1, 0, 5),
  luminanceThreshold: number(1, 0, 2),
  radius: number(0.85, 0, 1),
}

export const parametersOf = (name: StepName): Parameters =>
  name === 'Bloom' ? bloomParameters : descriptions[name].parameters

export const components: Record<StepName, ElementType> = { ...kit, ...effects, Bloom }

/** `'ColorNoiseLayer'` gives `'ColorNoise'`. */
export const labelOf = (name: StepName): string => name.replace(/Layer$|Effect$/, '')

/** The props for which the user has chosen an image. */
export const textureProps = ({ name, props }: Step): string[] =>
  Object.keys(props).filter((prop) => parametersOf(name)[prop].kind === 'texture')
