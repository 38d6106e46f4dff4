import { modelNames } from '../files/models.js'
import { problemsOf } from '../own/check.js'
import { checkSource } from '../own/source.js'
import { fromDocument, toDocument, writeProps, type Definitions, type Style } from './document.js'
import { lightNames, materialNames, orbit, projections, type Clip, type Look } from './look.js'
import { migrate } from './migrate.js'
import { createStep, fits, type Step } from './steps.js'

// The format is set out in docs/playground.md. Every version that was ever written must keep opening.
const VERSION = 3
const PREFIX = '#look='
export const MOST_CHARACTERS = 100_000

const FIELDS = ['model', 'file', 'material', 'lights', 'camera', 'projection', 'clip', 'wind', 'look', 'definitions']

const isVector = (value: unknown): boolean => Array.isArray(value) && value.length === 3 && value.every(Number.isFinite)
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value)

/** The fragment of a link, from its `#` on. */
export function toFragment(look: Look): string {
  const { model, file, material, lights, camera, projection, clip } = look
  const wind = look.wind[0] && writeProps(look.wind[0], true)
  const stage = { model, file, material, lights, camera, projection, clip, wind }
  const json = JSON.stringify({ ...stage, ...toDocument(look, { forLink: true }) })
  const base64 = btoa(Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte)).join(''))
  return `${PREFIX}${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`
}

const quote = (value: unknown): string => (JSON.stringify(value) ?? 'nothing').slice(0, 60)

function broken(cause: string): never {
  throw new Error(`This link is broken: ${cause}.`)
}

const oneOf = <Name>(names: readonly Name[], value: unknown, what: string): Name =>
  names.find((name) => name === value) ?? broken(`${quote(value)} is not one of the ${what}`)

function readDefinitions(value: unknown = {}): Definitions {
  if (!isRecord(value)) broken(`its definitions can’t be ${quote(value)}`)
  try {
    const entries = Object.entries(value).map(([type, given]) => {
      const own = checkSource(given)
      if (!/^\w+Layer$/.test(type)) throw new Error(`its type can’t be ${quote(type)}`)
      const [problem] = problemsOf(own)
      if (problem) throw new Error(`${problem.tab}, line ${problem.line}: ${problem.message}`)
      return [type, own]
    })
    return Object.fromEntries(entries)
  } catch (error) {
    broken(`a layer of its own can’t be drawn (${(error as Error).message})`)
  }
}

function readStyle(look: unknown, definitions: Definitions): Style {
  try {
    return fromDocument(look, definitions)
  } catch (error) {
    broken((error as Error).message.replace(/\.$/, ''))
  }
}

function readWind(props: unknown): Step[] {
  if (props === undefined) return []
  const isGood = isRecord(props) && Object.entries(props).every(([prop, value]) => fits({ name: 'Wind' }, prop, value))
  return isGood ? [createStep('Wind', props)] : broken(`the wind can’t be ${quote(props)}`)
}

function readClip(value: unknown): Clip | null {
  if (value === null) return null
  const { name, time } = Object(value) as Clip
  if (typeof name !== 'string' || !(time === undefined || (Number.isFinite(time) && time >= 0)))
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
  if (isLimited && payload.length > MOST_CHARACTERS)
    broken(`it has ${payload.length} characters, and the limit is ${MOST_CHARACTERS}`)
  const written = decode(payload)
  if (!isRecord(written)) broken('it holds no look')
  const data = migrate(Number(version), written)
  for (const field of Object.keys(data)) oneOf(FIELDS, field, 'parts of a link')
  const { model, file, projection = 'perspective' } = data
  if (file !== undefined && typeof file !== 'string') broken(`the file can’t be ${quote(file)}`)
  return {
    model: model === null ? null : oneOf(modelNames, model, 'built-in models'),
    file,
    material: oneOf(materialNames, data.material, 'base materials'),
    lights: oneOf(lightNames, data.lights, 'lights'),
    camera: readCamera(data.camera),
    projection: oneOf(projections, projection, 'projections'),
    clip: readClip(data.clip),
    wind: readWind(data.wind),
    ...readStyle(data.look, readDefinitions(data.definitions)),
  }
}
