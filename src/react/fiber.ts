// The kit's only reads of R3F's internals, and of what differs between its versions.
import type { Instance, RootState } from '@react-three/fiber'

export type { Instance }

export const instanceOf = (object: object): Instance | undefined => (object as { __r3f?: Instance }).__r3f

/** Version 10 calls it `renderer`, and warns of `gl`. */
export const rendererOf = (state: RootState): object => (state as { renderer?: object }).renderer ?? state.gl
