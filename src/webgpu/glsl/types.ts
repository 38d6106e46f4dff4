// GLSL's types.

export type Scalar = 'float' | 'int' | 'uint' | 'bool'

export interface Type {
  kind: 'void' | 'scalar' | 'vector' | 'matrix' | 'array' | 'struct' | 'sampler'
  name: string
  /** How many numbers it holds. */
  size: number
  /** How many lanes, columns or elements it has. An array that waits for its initialiser has 0. */
  length: number
  /** What an index gives. */
  element?: Type
  /** Of a scalar, a vector or a matrix. */
  scalar?: Scalar
  fields?: Map<string, Type>
  /** How many structs deep it is. */
  depth?: number
}

const LETTERS = { float: '', int: 'i', uint: 'u', bool: 'b' }
let builtInTypes: Map<string, Type> | undefined

function listTypes(): Map<string, Type> {
  const types = new Map<string, Type>()
  const add = (kind: Type['kind'], name: string, scalar?: Scalar, element?: Type, length = 1): Type =>
    types.set(name, { kind, name, scalar, element, length, size: length * (element?.size ?? 1) }).get(name)!
  add('void', 'void')
  for (const shape of ['2D', '3D', 'Cube', '2DArray']) add('sampler', `sampler${shape}`)
  for (const scalar of Object.keys(LETTERS) as Scalar[]) {
    const lane = add('scalar', scalar, scalar)
    for (const rows of [2, 3, 4]) {
      const vector = add('vector', `${LETTERS[scalar]}vec${rows}`, scalar, lane, rows)
      for (const columns of scalar === 'float' ? [2, 3, 4] : []) {
        const name = `mat${columns}x${rows}`
        types.set(name, add('matrix', columns === rows ? `mat${rows}` : name, scalar, vector, columns))
      }
    }
  }
  return types
}

export const typeNamed = (name: string): Type | undefined => (builtInTypes ??= listTypes()).get(name)

/** A vector of one lane is a scalar. */
export const vectorOf = (scalar: Scalar, lanes = 1): Type =>
  typeNamed(lanes > 1 ? `${LETTERS[scalar]}vec${lanes}` : scalar)!

export function arrayOf(element: Type, length: number): Type {
  const name = `${element.name}[${length || ''}]`
  return { kind: 'array', name, element, length, size: length * element.size, depth: element.depth }
}

export const isSame = (a: Type, b: Type): boolean =>
  a === b || (a.kind === 'array' && b.kind === 'array' && a.element === b.element && a.length === b.length)

export const isScalarOrVector = ({ kind }: Type): boolean => kind === 'scalar' || kind === 'vector'

export const isInteger = ({ scalar }: Type): boolean => scalar === 'int' || scalar === 'uint'
