// GLSL's built-in functions. Those that are easier to write in GLSL are in prelude.ts.
import { typeNamed, vectorOf, type Scalar, type Type } from './types.js'

const COMPARISONS = 'bvecN vecN vecN, bvecN ivecN ivecN, bvecN uvecN uvecN'
const SAMPLED = 'vec4 sampler2D vec2 *, vec4 sampler3D vec3 *, vec4 samplerCube vec3 *, vec4 sampler2DArray vec3 *'

/**
 * Names, their overloads, and their WGSL if it isn't a call of the same name. An overload is its result and then its
 * parameters. F, I, U and B are a float, int, uint and bool of 1 to 4 lanes, and N and M are 2 to 4. In the WGSL, $0 is
 * the first argument, $T the type of the result, and $U a uint with as many lanes.
 */
const table = (): [names: string, overloads: string, wgsl?: string][] => [
  ['radians degrees sin cos tan asin acos sinh cosh tanh asinh acosh atanh exp log exp2 log2 sqrt', 'F F'],
  ['atan floor ceil trunc round fract normalize fwidth', 'F F'],
  ['abs sign', 'F F, I I'],
  ['pow reflect', 'F F F'],
  ['atan', 'F F F', 'atan2($0, $1)'],
  ['inversesqrt', 'F F', 'inverseSqrt($0)'],
  ['roundEven', 'F F', 'round($0)'],
  ['mod', 'F F F, F F float', '($0 - $1 * floor($0 / $1))'],
  ['min', 'F F F, F F float, I I I, I I int, U U U, U U uint', 'min($0, $T($1))'],
  ['max', 'F F F, F F float, I I I, I I int, U U U, U U uint', 'max($0, $T($1))'],
  ['clamp', 'F F F F, F F float float, I I I I, I I int int, U U U U, U U uint uint', 'clamp($0, $T($1), $T($2))'],
  ['mix', 'F F F F, F F F float'],
  ['mix', 'F F F B', 'select($0, $1, $2)'],
  ['step', 'F F F, F float F', 'step($T($0), $1)'],
  ['smoothstep', 'F F F F, F float float F', 'smoothstep($T($0), $T($1), $2)'],
  ['isnan', 'B F', '((bitcast<$U>($0) & $U(0x7fffffff)) > $U(0x7f800000))'],
  ['isinf', 'B F', '((bitcast<$U>($0) & $U(0x7fffffff)) == $U(0x7f800000))'],
  ['floatBitsToInt', 'I F', 'bitcast<$T>($0)'],
  ['floatBitsToUint', 'U F', 'bitcast<$T>($0)'],
  ['intBitsToFloat', 'F I', 'bitcast<$T>($0)'],
  ['uintBitsToFloat', 'F U', 'bitcast<$T>($0)'],
  ['packSnorm2x16', 'uint vec2', 'pack2x16snorm($0)'],
  ['packUnorm2x16', 'uint vec2', 'pack2x16unorm($0)'],
  ['packHalf2x16', 'uint vec2', 'pack2x16float($0)'],
  ['unpackSnorm2x16', 'vec2 uint', 'unpack2x16snorm($0)'],
  ['unpackUnorm2x16', 'vec2 uint', 'unpack2x16unorm($0)'],
  ['unpackHalf2x16', 'vec2 uint', 'unpack2x16float($0)'],
  ['length', 'float F'],
  ['distance dot', 'float F F'],
  ['cross', 'vec3 vec3 vec3'],
  ['refract', 'F F F float'],
  ['faceforward', 'F F F F', 'faceForward($0, $1, $2)'],
  // WGSL has these five only for vectors. A later row wins.
  ['dot', 'float float float', '($0 * $1)'],
  ['normalize', 'float float', 'sign($0)'],
  ['reflect', 'float float float', '($0 - 2 * $1 * $0 * $1)'],
  ['refract', 'float float float float', 'refract(vec2f($0, 0), vec2f($1, 0), $2).x'],
  ['faceforward', 'float float float float', 'select(-$0, $0, ($1 * $2 < 0))'],
  ['transpose', 'matMxN matNxM'],
  ['determinant', 'float matN'],
  ['outerProduct', 'matMxN vecN vecM'],
  ['matrixCompMult', 'matNxM matNxM matNxM'],
  ['lessThan', COMPARISONS, '($0 < $1)'],
  ['lessThanEqual', COMPARISONS, '($0 <= $1)'],
  ['greaterThan', COMPARISONS, '($0 > $1)'],
  ['greaterThanEqual', COMPARISONS, '($0 >= $1)'],
  ['equal', `${COMPARISONS}, bvecN bvecN bvecN`, '($0 == $1)'],
  ['notEqual', `${COMPARISONS}, bvecN bvecN bvecN`, '($0 != $1)'],
  ['any all', 'bool bvecN'],
  ['not', 'bvecN bvecN', '(!$0)'],
  ['dFdx', 'F F', 'dpdx($0)'],
  // WebGPU's rows count from the top.
  ['dFdy', 'F F', '(-dpdy($0))'],
  ['texture', SAMPLED.replaceAll(' *', '')],
  ['texture textureLod', SAMPLED.replaceAll('*', 'float')],
  ['textureGrad', SAMPLED.replace(/(D|Cube) (vec.) \*/g, '$1 $2 $2 $2').replace('*', 'vec2 vec2')],
  ['texelFetch', 'vec4 sampler2D ivec2 int, vec4 sampler3D ivec3 int, vec4 sampler2DArray ivec3 int'],
  ['textureSize', 'ivec2 sampler2D int, ivec3 sampler3D int, ivec2 samplerCube int, ivec3 sampler2DArray int'],
]

type Overloads = Map<string, { type: Type; wgsl?: string }>

const FAMILIES: Record<string, Scalar> = { F: 'float', I: 'int', U: 'uint', B: 'bool' }
let builtIns: Map<string, Overloads> | undefined

export const signatureOf = (list: { type: Type }[]): string => list.map(({ type }) => type.name).join(', ')

function listBuiltIns(): Map<string, Overloads> {
  const all = new Map<string, Overloads>()
  for (const [names, overloads, wgsl] of table()) {
    const row: Overloads = new Map()
    for (const overload of overloads.split(', '))
      for (const n of [1, 2, 3, 4])
        for (const m of overload.includes('M') ? '234' : '2') {
          const words = overload.replaceAll('N', `${n}`).replaceAll('M', m).split(' ')
          const types = words.map((word) => (FAMILIES[word] ? vectorOf(FAMILIES[word], n) : typeNamed(word)!))
          if (types.every(Boolean))
            row.set(signatureOf(types.slice(1).map((type) => ({ type }))), { type: types[0], wgsl })
        }
    for (const name of names.split(' ')) all.set(name, new Map([...(all.get(name) ?? []), ...row]))
  }
  return all
}

/** The overloads of a built-in function, by the `signatureOf` their arguments. */
export const builtInNamed = (name: string): Overloads | undefined => (builtIns ??= listBuiltIns()).get(name)
