export interface Source {
  code: string
}

/** A line of a source, counted from 1. */
export interface Place {
  source: Source
  line: number
}

/** The GLSL is wrong, or can't be carried to WebGPURenderer. */
export class GlslError extends Error {
  override name = 'GlslError'
  source: Source
  line: number
  reason: string

  constructor({ source, line }: Place, reason: string) {
    super(`Line ${line}: ${reason}`)
    this.source = source
    this.line = line
    this.reason = reason
  }
}

export function fail(at: Place, reason: string): never {
  throw new GlslError(at, reason)
}

/** Characters, in all of a module's sources together. */
export const MAX_SOURCE_LENGTH = 500_000
/** Tokens that unrolling may make, and tokens that macros may make. */
export const MAX_TOKENS = 200_000
/** Statements, brackets, macros or structs inside each other. WGSL allows 127 levels, and an `if` takes two. */
export const MAX_NESTING = 56
/** Operators in a chain such as `a + b + c`, and functions in a chain of calls. */
export const MAX_CHAIN = 256
/** Numbers in one array or struct. */
export const MAX_TYPE_SIZE = 16_384
