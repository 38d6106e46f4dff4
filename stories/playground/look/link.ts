import type { Parameter } from '../../../src/core/parameters.js'
import { plainProp } from '../../../src/leva/to-jsx.js'
import { modelNames } from '../files/models.js'
import { problemsOf } from '../own/check.js'
import { checkSource } from '../own/source.js'
import { lightNames, materialNames, orbit, studio, type Clip, type Look } from './look.js'
import { createStep, MOST, offers, parametersOf, type ListName, type Step, type StepName } from './steps.js'

// The format is set out in docs/playground.md. Every version that was ever written must keep opening.
const VERSION = 2
const PREFIX = '#look='
export const MOST_CHARACTERS = 100_000

const FIELDS = ['model', 'material', 'camera', 'layers', 'effects']

/** Each version's limits and fields, and what stands for those that it lacks. */
const formats = [
  { characters: 20_000, most: { layers: 8, masks: 0, effects: 8 }, fields: FIELDS, given: { ...studio, clip: null } },
  { characters: MOST_CHARACTERS, most: MOST, fields: [...FIELDS, 'lights', 'background', 'clip'], given: {} },
]

const isText = (value: unknown): boolean => typeof value === 'string'
const isVector = (value: unknown): boolean => Array.isArray(value) && value.length === 3 && value.every(Number.isFinite)
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value)

const isColor = (value: unknown): boolean => isText(value) || isVector(value)
const isNames = (value: unknown): boolean => [value].flat().every(isText)

/** How each kind of prop is spelled in a link. Textures and objects have no spelling. */
const spellings: Record<string, (value: unknown) => boolean> = {
  number: (value) => Number.isFinite(value) || typeof value === 'boolean',
  flag: (value) => typeof value === 'boolean',
  mode: isText,
  name: isText,
  color: isColor,
  vector: isVector,
  palette: (value) => Array.isArray(value) && value.every(isColor),
  selector: isNames,
  'flag or name': (value) => typeof value === 'boolean' || isText(value),
}

export const fits = (prop: string, parameter: Parameter, value: unknown): boolean =>
  prop === 'exclude' && parameter.isShared
    ? Array.isArray(value) && isNames(value)
    : !!spellings[parameter.kind]?.(value) && parameter.parse(value) !== undefined

/** Defaults are written too, so that a link keeps its look when a release changes them. */
function writeStep(step: Step): unknown[] {
  const values = Object.entries(parametersOf(step)).map(([prop, parameter]) => [
    prop,
    [step.props[prop], plainProp(parameter, parameter.default)].find((value) => fits(prop, parameter, value)),
  ])
  const rest = { masks: step.masks.length ? step.masks.map(writeStep) : undefined, definition: step.own }
  return [step.name, Object.fromEntries(values), ...(rest.masks || rest.definition ? [rest] : [])]
}

/** The fragment of a link, from its `#` on. */
export function toFragment({ model, material, lights, background, camera, clip, layers, effects }: Look): string {
  const lists = { layers: layers.map(writeStep), effects: effects.map(writeStep) }
  const json = JSON.stringify({ model, material, lights, background, camera, clip, ...lists })
  const base64 = btoa(Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte)).join(''))
  return `${PREFIX}${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`
}

const quote = (value: unknown): string => (JSON.stringify(value) ?? 'nothing').slice(0, 60)

function broken(cause: string): never {
  throw new Error(`This link is broken: ${cause}.`)
}

const oneOf = <Name>(names: readonly Name[], value: unknown, what: string): Name =>
  names.find((name) => name === value) ?? broken(`${quote(value)} is not one of the ${what}`)

function readDefinition(value: unknown): Partial<Step> {
  try {
    const own = checkSource(value)
    const [problem] = problemsOf(own)
    if (problem) throw new Error(`${problem.tab}, line ${problem.line}: ${problem.message}`)
    return { own }
  } catch (error) {
    broken(`a layer of its own can’t be drawn (${(error as Error).message})`)
  }
}

function readSteps(list: ListName, entries: unknown, most: typeof MOST): Step[] {
  if (!Array.isArray(entries)) broken(`it has no list of ${list}`)
  if (entries.length > most[list]) broken(`it has ${entries.length} ${list}, and the limit is ${most[list]}`)
  return entries.map((entry: unknown) => {
    if (!Array.isArray(entry) || entry.length > 3 || !isRecord(entry[1])) broken(`one of its ${list} has no props`)
    const [, props, rest = {}] = entry
    const name = oneOf(Object.keys(offers[list]) as StepName[], entry[0], list)
    if (!isRecord(rest)) broken(`${name} is followed by ${quote(rest)}`)
    const allowed = list !== 'layers' ? [] : name === 'OwnLayer' ? ['masks', 'definition'] : ['masks']
    for (const field of Object.keys(rest)) oneOf(allowed, field, `parts of ${name}`)
    const step = createStep(name, props, {
      masks: readSteps('masks', rest.masks ?? [], most),
      ...(name === 'OwnLayer' && readDefinition(rest.definition)),
    })
    const parameters = parametersOf(step)
    for (const [prop, value] of Object.entries(props)) {
      const parameter = parameters[oneOf(Object.keys(parameters), prop, `props of ${name}`)]
      if (!fits(prop, parameter, value)) broken(`${prop} of ${name} can’t be ${quote(value)}`)
    }
    return step
  })
}

function readClip(value: unknown): Clip | null {
  if (value === null) return null
  const { name, time } = Object(value) as Clip
  if (!isText(name) || !(time === undefined || (Number.isFinite(time) && time >= 0)))
    broken(`the clip can’t be ${quote(value)}`)
  return time === undefined ? { name } : { name, time }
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
export function fromFragment(fragment: string, { isLimited = true } = {}): Look {
  const [, version, payload] = /^([1-9]\d*)\.(.*)$/.exec(fragment.slice(PREFIX.length)) ?? broken('it has no version')
  if (Number(version) > VERSION) {
    throw new Error(
      `This link is from a newer Playground: its format is version ${version}, and this one reads up to version ${VERSION}.`,
    )
  }
  const { characters, most, fields, given } = formats[Number(version) - 1]
  if (isLimited && payload.length > characters)
    broken(`it has ${payload.length} characters, and the limit is ${characters}`)
  const written = decode(payload)
  if (!isRecord(written)) broken('it holds no look')
  for (const field of Object.keys(written)) oneOf(fields, field, 'parts of a look')
  const data: Record<string, unknown> = { ...written, ...given }
  if (!isText(data.background) || !/^#[\da-f]{6}$/i.test(data.background as string))
    broken(`the background can’t be ${quote(data.background)}`)
  return {
    model: data.model === null ? null : oneOf(modelNames, data.model, 'built-in models'),
    material: oneOf(materialNames, data.material, 'base materials'),
    lights: oneOf(lightNames, data.lights, 'lights'),
    background: data.background as string,
    camera: readCamera(data.camera),
    clip: readClip(data.clip),
    layers: readSteps('layers', data.layers, most),
    effects: readSteps('effects', data.effects, most),
  }
}
