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

/** leva gives an element its control's path as an id, so two stores on a page would share ids. Returns the undo. */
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

/** Has each number's field show all the decimals of its value, as that changes. Returns the undo. */
export function showAllDigits(store: Store, folder: string, keys: string[]): () => void {
  function pad(): void {
    for (const key of keys) {
      const { value, settings } = inputAt(store, `${folder}.${key}`) ?? {}
      if (typeof value === 'number') settings!.pad = decimalsOf(value)
      else if (Array.isArray(value))
        value.forEach((part, axis) => ((settings!['xyz'[axis]] as Input['settings']).pad = decimalsOf(part)))
    }
  }
  pad()
  return store.useStore.subscribe(pad)
}
