// Keeps a tab's work through a reload or a visit to another page: the look in sessionStorage, its files in IndexedDB.
import { createStore, delMany, get, keys, set } from 'idb-keyval'
import type { Texture } from 'three'
import { addressOf } from '../../../src/leva/texture-control.js'
import { loadTexture } from '../../../src/leva/use-textures.js'
import type { Draft } from '../own/source.js'
import { fromFragment, toFragment } from './link.js'
import { stepsOf, type Look } from './look.js'
import { textureProps, type Props } from './steps.js'

const LOOK = 'rennet-playground'
const REST = 'rennet-playground-rest'

/** Nothing tells that a tab has closed, so only the latest tabs' files stay. */
const MOST_TABS = 8

interface Stored {
  files: File[]
  /** By the step's place in the look. */
  images: [place: number, prop: string, file: File][]
}

interface Rest {
  key?: string
  drafts?: (Draft | null)[]
  /** What each step's Reset returns to. */
  initials?: Props[]
  awaitsFile?: boolean
}

const database = createStore(LOOK, 'files')

/** A duplicated tab starts with the other's key, so each page writes under one of its own. */
const ownKey = `${Date.now()}-${Math.random()}`

/** What the stored record was made from. */
let sources: unknown[] = []

const imagesOf = (look: Look): (readonly [number, string, Texture<HTMLImageElement>])[] =>
  stepsOf(look).flatMap((step, place) =>
    textureProps(step).map((prop) => [place, prop, step.props[prop] as Texture<HTMLImageElement>] as const),
  )

export const fileOf = async ({ image, name }: Texture<HTMLImageElement>): Promise<File> => {
  const blob = await (await fetch(image.src)).blob()
  return new File([blob], name, { type: blob.type })
}

const readRest = (): Rest => JSON.parse(sessionStorage.getItem(REST) ?? '{}')

/** Rejects if the browser's storage is blocked or full. */
export async function remember(look: Look, files: File[], awaitsFile: boolean): Promise<void> {
  const images = imagesOf(look)
  const now = [...files, ...images.flat()]
  const hasChanged = now.length !== sources.length || now.some((source, index) => source !== sources[index])
  if (hasChanged) sources = now
  sessionStorage.setItem(LOOK, toFragment(look))
  const drafts = look.layers.map(({ draft }) => draft)
  const initials = stepsOf(look).map(({ initial }) => initial)
  sessionStorage.setItem(
    REST,
    JSON.stringify({ key: hasChanged ? ownKey : readRest().key, drafts, initials, awaitsFile }),
  )
  if (!hasChanged) return
  const stored = await Promise.all(images.map(async ([place, prop, texture]) => [place, prop, await fileOf(texture)]))
  if (sources !== now) return
  await set(ownKey, { files, images: stored }, database)
  await delMany((await keys(database)).filter((key) => key !== ownKey).slice(0, 1 - MOST_TABS), database)
}

/** Rejects if nothing is remembered. */
export async function recall(): Promise<{ look: Look; files: File[]; awaitsFile?: boolean }> {
  const look = fromFragment(sessionStorage.getItem(LOOK) ?? '', { isLimited: false })
  const { key, drafts = [], initials = [], awaitsFile } = readRest()
  drafts.forEach((draft, place) => draft && (look.layers[place].draft = draft))
  const stored = key ? await get<Stored>(key, database).catch(() => undefined) : undefined
  const { files = [], images = [] } = stored ?? {}
  const steps = stepsOf(look)
  initials.forEach((initial, place) => (steps[place].initial = initial))
  for (const [place, prop, file] of images) {
    const step = steps[place]
    step.props = { ...step.props, [prop]: await loadTexture(prop, addressOf(file)) }
    delete step.unfilled?.[prop]
  }
  sources = [...files, ...imagesOf(look).flat()]
  return { look, files, awaitsFile }
}
