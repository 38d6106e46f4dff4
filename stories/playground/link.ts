import type { Parameter } from '../../src/core/parameters.js'
import { materialNames, orbit, type Look } from './look.js'
import { modelNames } from './models.js'
import { createStep, MOST_STEPS, offers, parametersOf, type ListName, type Step, type StepName } from './steps.js'

// The format is set out in docs/playground.md. Every version that was ever written must keep opening.
const VERSION = 1
const PREFIX = '#look='
const MOST_CHARACTERS = 20_000
const FIELDS = ['model', 'material', 'camera', 'layers', 'effects']

const isText = (value: unknown): boolean => typeof value === 'string'
const isVector = (value: unknown): boolean => Array.isArray(value) && value.length === 3 && value.every(Number.isFinite)
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value)

/** The one spelling that each kind of prop has in a link. Textures and objects have none. */
const spellings: Record<string, (value: unknown) => boolean> = {
  number: Number.isFinite,
  flag: (value) => typeof value === 'boolean',
  mode: isText,
  color: isText,
  vector: isVector,
  palette: (value) => Array.isArray(value) && value.every(isText),
  selector: (value) => [value].flat().every(isText),
  'flag or name': (value) => typeof value === 'boolean' || isText(value),
}

const fits = (parameter: Parameter, value: unknown): boolean =>
  !!spellings[parameter.kind]?.(value) && parameter.parse(value) !== undefined

/** Defaults are written too, so that a link keeps its look when a release changes them. */
function writeStep({ name, props }: Step): [StepName, object] {
  const values = Object.entries(parametersOf(name)).map(([prop, parameter]) => [
    prop,
    [props[prop], parameter.default].find((value) => fits(parameter, value)),
  ])
  return [name, Object.fromEntries(values)]
}

/** The fragment of a link, from its `#` on. */
export function toFragment({ model, material, camera, layers, effects }: Look): string {
  const json = JSON.stringify({
    model,
    material,
    camera,
    layers: layers.map(writeStep),
    effects: effects.map(writeStep),
  })
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(json)))
  return `${PREFIX}${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`
}

const quote = (value: unknown): string => (JSON.stringify(value) ?? 'nothing').slice(0, 60)

function broken(cause: string): never {
  throw new Error(`This link is broken: ${cause}.`)
}

const oneOf = <Name>(names: Name[], value: unknown, what: string): Name =>
  names.find((name) => name === value) ?? broken(`${quote(value)} is not one of the ${what}`)

function readSteps(list: ListName, entries: unknown): Step[] {
  if (!Array.isArray(entries)) broken(`it has no list of ${list}`)
  if (entries.length > MOST_STEPS) broken(`it has ${entries.length} ${list}, and the limit is ${MOST_STEPS}`)
  return entries.map((entry: unknown) => {
    if (!Array.isArray(entry) || entry.length !== 2 || !isRecord(entry[1])) broken(`one of its ${list} has no props`)
    const name = oneOf(Object.keys(offers[list]) as StepName[], entry[0], list)
    const parameters = parametersOf(name)
    for (const [prop, value] of Object.entries(entry[1])) {
      const parameter = parameters[oneOf(Object.keys(parameters), prop, `props of ${name}`)]
      if (!fits(parameter, value)) broken(`${prop} of ${name} can’t be ${quote(value)}`)
    }
    return createStep(name, entry[1])
  })
}

function decode(payload: string): unknown {
  try {
    const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'))
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(binary, (letter) => letter.charCodeAt(0))))
  } catch {
    broken('it was cut short or changed on its way. Copy the whole of it again')
  }
}

/** A camera that has been orbited is rounded, so it may lie just beyond a limit. */
function readCamera(value: unknown): Look['camera'] {
  const distance = isVector(value) ? Math.hypot(...(value as number[])) : NaN
  const isInOrbit = distance > orbit.minDistance - 0.01 && distance < orbit.maxDistance + 0.01
  return isInOrbit ? (value as Look['camera']) : broken(`the camera can’t be at ${quote(value)}`)
}

export const holdsLook = (fragment: string): boolean => fragment.startsWith(PREFIX)

/** The whole look of a fragment. Throws a message for the user if any part of it is wrong. */
export function fromFragment(fragment: string): Look {
  const [, version, payload] = /^([1-9]\d*)\.(.*)$/.exec(fragment.slice(PREFIX.length)) ?? broken('it has no version')
  if (Number(version) > VERSION) {
    throw new Error(
      `This link is from a newer Playground: its format is version ${version}, and this one reads version ${VERSION}.`,
    )
  }
  if (payload.length > MOST_CHARACTERS)
    broken(`it has ${payload.length} characters, and the limit is ${MOST_CHARACTERS}`)
  const data = decode(payload)
  if (!isRecord(data)) broken('it holds no look')
  for (const field of Object.keys(data)) oneOf(FIELDS, field, 'parts of a look')
  return {
    model: data.model === null ? null : oneOf(modelNames, data.model, 'built-in models'),
    material: oneOf(materialNames, data.material, 'base materials'),
    camera: readCamera(data.camera),
    layers: readSteps('layers', data.layers),
    effects: readSteps('effects', data.effects),
  }
}
