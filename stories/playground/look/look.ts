import { dissolvePresets } from 'rennet'
import {
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshMatcapMaterial,
  MeshPhongMaterial,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  MeshToonMaterial,
  type Vector3Tuple,
} from 'three'
import type { ModelName } from '../files/models.js'
import { createStep, offers, type Step } from './steps.js'

/** The base materials that can replace a model's own. Links hold these names. */
export const materials = {
  standard: MeshStandardMaterial,
  physical: MeshPhysicalMaterial,
  toon: MeshToonMaterial,
  phong: MeshPhongMaterial,
  lambert: MeshLambertMaterial,
  matcap: MeshMatcapMaterial,
  basic: MeshBasicMaterial,
}

export type MaterialName = 'own' | keyof typeof materials
export const materialNames = ['own', ...Object.keys(materials)] as MaterialName[]

/** Soft light from all round, or one sun that casts shadows. Links hold these names. */
export const lightNames = ['studio', 'sun'] as const

/** A clip plays unless it is held at a time. */
export interface Clip {
  name: string
  time?: number
}

/** Everything that a link restores. */
export interface Look {
  /** `null` stands for the user's own file. */
  model: ModelName | null
  material: MaterialName
  lights: (typeof lightNames)[number]
  background: string
  camera: Vector3Tuple
  clip: Clip | null
  layers: Step[]
  effects: Step[]
}

/** The stage of every version 1 link. */
export const studio = { lights: 'studio', background: '#262a36' } as const

/** Every layer, mask and effect, in the order of the panel. */
export const stepsOf = ({ layers, effects }: Look): Step[] =>
  [...layers, ...effects].flatMap((step) => [step, ...step.masks])

/** The lists of a look, with each step put through `change`. */
export function mapSteps(look: Look, change: (step: Step) => Partial<Step> | false): Pick<Look, 'layers' | 'effects'> {
  const map = (list: Step[]): Step[] => list.map((step) => ({ ...step, masks: map(step.masks), ...change(step) }))
  return { layers: map(look.layers), effects: map(look.effects) }
}

/** How near and far the camera may be from the subject, in world units. */
export const orbit = { minDistance: 1.5, maxDistance: 20 }

export const frontView = (): Vector3Tuple => [0, 0, 6]

/** Its layers need neither a texture nor UVs, so it carries over to any model. */
export const openingLook = (): Look => ({
  model: 'knot',
  material: 'own',
  ...studio,
  camera: frontView(),
  clip: null,
  layers: [
    createStep('IridescentLayer', { scaleSize: 0.6, relief: 0.8, speed: 0.1 }),
    createStep('DissolveLayer', { ...dissolvePresets.burn, direction: [-1, -0.7, 0], progress: 0.33, speed: 0.5 }),
  ],
  effects: [createStep('Bloom', offers.effects.Bloom)],
})

/** `'toon'` gives `'MeshToonMaterial'`. */
export const classNameOf = (name: MaterialName): string => `Mesh${name[0].toUpperCase()}${name.slice(1)}Material`

/** The JSX element of an image's material. Its own is unlit. */
export const pictureMaterial = (name: MaterialName): string =>
  classNameOf(name === 'own' ? 'basic' : name).replace('M', 'm')
