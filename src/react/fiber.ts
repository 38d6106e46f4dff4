// The kit's only reads of R3F's internals.
import type { Instance, RootState, RootStore } from '@react-three/fiber'

export type { Instance }

export const instanceOf = (object: object): Instance | undefined => (object as { __r3f?: Instance }).__r3f

/** `useFrame` without the hook. Returns the undo. */
export const onFrame = (store: RootStore, callback: (state: RootState, delta: number) => void): (() => void) =>
  store.getState().internal.subscribe({ current: callback }, 0, store)
