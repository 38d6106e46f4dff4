import type { FrameAccess } from '../technique.js'
import { expandReads, frameUniforms } from './seen.js'
import { withLineOutput } from './writers.js'

export const frameAccess: FrameAccess = { prepare: withLineOutput, uniforms: frameUniforms, expand: expandReads }
