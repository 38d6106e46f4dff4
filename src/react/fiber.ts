// The kit's only reads of R3F's internals.
import type { Instance, RootState, RootStore } from '@react-three/fiber'

export type { Instance }

export const instanceOf = (object: object): Instance | undefined => (object as { __r3f?: Instance }).__r3f

/** `useFrame` without the hook, which sorts all subscribers again for each one that mounts. Returns the undo. */
export function onFrame(store: RootStore, callback: (state: RootState, delta: number) => void): () => void {
  const { internal } = store.getState()
  // Version 10 still takes subscribers, but never calls them.
  if ('scheduler' in internal) throw new Error('rennet needs version 9 of @react-three/fiber.')
  return internal.subscribe({ current: callback }, 0, store)
}
