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
import type { Subject } from '../files/subject.js'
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

/** Links hold these names. */
export const projections = ['perspective', 'orthographic'] as const

/** A clip plays unless it is held at a time. */
export interface Clip {
  name: string
  time?: number
}

/** Everything that a link restores: a look document, as steps to edit, and the stage on which it is shown. */
export interface Look {
  /** `null` stands for the user's own file. */
  model: ModelName | null
  /** The name of that file, if it is known. */
  file?: string | undefined
  material: MaterialName
  lights: (typeof lightNames)[number]
  background: string
  camera: Vector3Tuple
  projection: (typeof projections)[number]
  clip: Clip | null
  layers: Step[]
  effects: Step[]
  /** One Wind, or none. */
  wind: Step[]
}

/** The stage that the Playground opens with. */
export const studio = { lights: 'studio', background: '#262a36' } as const

export type Lists = Pick<Look, 'layers' | 'effects' | 'wind'>

/** Every layer, mask and effect, and the wind, in the order of the panel. */
export const stepsOf = ({ layers, effects, wind }: Lists): Step[] =>
  [...layers, ...effects, ...wind].flatMap((step) => [step, ...step.masks])

/** The lists of a look, with each step put through `change`. */
export function mapSteps(look: Look, change: (step: Step) => Partial<Step> | false): Lists {
  const map = (list: Step[]): Step[] => list.map((step) => ({ ...step, masks: map(step.masks), ...change(step) }))
  return { layers: map(look.layers), effects: map(look.effects), wind: map(look.wind) }
}

/** How near and far the camera may be from the subject, in world units. */
export const orbit = { minDistance: 1.5, maxDistance: 20 }

/** A level is seen from above, and all else from the front. */
export const firstView = (subject?: Subject): Vector3Tuple =>
  subject?.builtIn === 'island' ? [0.5, 2.1, 3.9] : [0, 0, 6]

/** An unlit image keeps the colours of its file. */
export const isToneMapped = ({ material }: Look, subject: Subject): boolean => 'scene' in subject || material !== 'own'

/** The island's water. It comes and goes with the island, and stays under a look from the shelf. */
export const createSea = (): Step => createStep('WaterLayer', { ...offers.layers.WaterLayer, only: 'Sea' })
export const isSea = ({ name, props }: Step): boolean => name === 'WaterLayer' && props.only === 'Sea'

/** Its layers need neither a texture nor UVs, so it carries over to any model. */
export const openingLook = (): Look => ({
  model: 'knot',
  material: 'own',
  ...studio,
  camera: firstView(),
  projection: 'perspective',
  clip: null,
  layers: [
    createStep('IridescentLayer', { scaleSize: 0.6, relief: 0.8, speed: 0.1 }),
    createStep('DissolveLayer', { ...dissolvePresets.burn, direction: [-1, -0.7, 0], progress: 0.33, speed: 0.5 }),
  ],
  effects: [createStep('Bloom', offers.effects.Bloom)],
  wind: [],
})

/** `'toon'` gives `'MeshToonMaterial'`. */
export const classNameOf = (name: MaterialName): string => `Mesh${name[0].toUpperCase()}${name.slice(1)}Material`

/** The JSX element of an image's material. Its own is unlit. */
export const pictureMaterial = (name: MaterialName): string =>
  classNameOf(name === 'own' ? 'basic' : name).replace('M', 'm')
