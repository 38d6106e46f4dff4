// What the kit's panels need of a leva store beyond its methods.
import type { useCreateStore } from 'leva'
import { decimalsOf } from './numbers.js'

export type Store = ReturnType<typeof useCreateStore>

interface Input {
  id?: string
  value?: unknown
  disabled?: boolean
  settings: Record<string, unknown>
}

export const inputAt = (store: Store, path: string): Input | undefined => store.getInput(path) as Input | undefined

const holders = new Map<string, (Store | undefined)[]>()

/** leva gives an element its control's path as an id, so two stores on a page would share ids. Returns the undoing. */
export function claimIds(store: Store, folder: string, keys: string[]): () => void {
  const places = holders.get(folder) ?? []
  holders.set(folder, places)
  if (places.includes(store)) return () => {}
  const place = places.includes(undefined) ? places.indexOf(undefined) : places.length
  places[place] = store
  for (const key of keys) {
    const input = inputAt(store, `${folder}.${key}`)
    if (input) input.id = `${folder}.${key}${place ? `-${place + 1}` : ''}`
  }
  store.useStore.setState({ data: store.getData() })
  return () => void (places[place] = undefined)
}

/** Keeps each number's field as long as its value. Returns the undoing. */
export function showWholeNumbers(store: Store, paths: string[]): () => void {
  function pad(): void {
    for (const path of paths) {
      const { value, settings } = inputAt(store, path) ?? {}
      if (typeof value === 'number') settings!.pad = decimalsOf(value)
      else if (Array.isArray(value))
        value.forEach((part, axis) => ((settings!['xyz'[axis]] as Input['settings']).pad = decimalsOf(part)))
    }
  }
  pad()
  return store.useStore.subscribe(pad)
}
