// Finds the steps that can't do their work on the present subject.
import { PropertyBinding, type Material, type Mesh, type Object3D } from 'three'
import { typesFor } from '../../../src/looks/document.js'
import { copyOf, type Subject } from '../files/subject.js'
import { problemsOn, type Problem } from '../own/check.js'
import { lackedBy } from './document.js'
import { stepsOf, type Lists, type MaterialName } from './look.js'
import { isExclude, parametersOf, type Step } from './steps.js'

/** A material on a mesh, with each name by which `only` finds it. */
export interface Surface {
  material: Material
  names: string[]
}

export interface Remark {
  text: string
  /** Of a layer of the user's own, which is then left out of the picture. */
  problems?: Problem[]
}

export function surfacesOf(subject: Subject, base: MaterialName): Surface[] {
  return (copyOf(subject, base).getObjectsByProperty('isMesh', true) as Mesh[]).flatMap((mesh) => {
    const nodes: Object3D[] = [mesh]
    mesh.traverseAncestors((node) => nodes.push(node))
    return [mesh.material].flat().map((material) => ({
      material,
      names: [material, ...nodes].flatMap(({ name, userData }) => [name, userData.name]).filter(Boolean),
    }))
  })
}

const isCalled = ({ names }: Surface, name: string): boolean =>
  names.includes(name) || names.includes(PropertyBinding.sanitizeNodeName(name))

const namesIn = (value: unknown): string[] => [value].flat().filter((name) => typeof name === 'string')

function remarkOn(step: Step, surfaces: Surface[]): Remark | undefined {
  const { name, props, own } = step
  const parameters = parametersOf(step)
  const isNamed = (surface: Surface, prop: string): boolean =>
    namesIn(props[prop]).some((each) => isCalled(surface, each))
  const reached = surfaces
    .filter((surface) => (props.only === undefined || isNamed(surface, 'only')) && !isNamed(surface, 'except'))
    .map(({ material }) => material)

  const problems = own ? problemsOn(own, reached) : []
  if (problems.length) return { text: 'Its code doesn’t compile on this subject, so it is left out.', problems }
  const lacked = lackedBy(step)
  if (lacked.length) return { text: `It is missing its ${lacked.join(' and ')}.` }

  for (const prop of Object.keys(props).filter((key) => parameters[key].kind === 'selector' || isExclude(step, key))) {
    const lost = namesIn(props[prop]).filter((each) => !surfaces.some((surface) => isCalled(surface, each)))
    if (lost.length) return { text: `${prop} names “${lost.join('”, “')}”, and this subject has no such part.` }
  }
  if (!name.endsWith('Layer')) return
  if (!reached.length) return { text: 'Its only and except leave it no part of this subject.' }

  const values = Object.fromEntries(Object.entries(parameters).map(([key, each]) => [key, props[key] ?? each.default]))
  const { lacks } = (typesFor('layers').get(name) ?? {}) as {
    lacks?(material: Material, props: object): string | undefined
  }
  const lacking = reached.map((material) => lacks?.(material, values))
  if (lacking.every(Boolean)) return { text: `It can’t affect this material, which has no ${lacking[0]}.` }
}

/** By the ids of the steps. */
export const review = (look: Lists, surfaces: Surface[]): Map<number, Remark | undefined> =>
  new Map(stepsOf(look).map((step) => [step.id, remarkOn(step, surfaces)]))
