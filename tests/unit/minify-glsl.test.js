import { describe, expect, test } from 'vitest'
import { globalsOf, HOLE, minifyGlsl, squeezeGlsl } from '../../build/minify-glsl.ts'

const body = (signature, ...lines) => `${signature} {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`

describe('a file', () => {
  test('loses its comments and the names of its locals, but not those of globals, members or swizzles', () => {
    const source = body(
      '// Scales.\nvec3 scaled(vec3 color, float x)',
      'float gain = max(x, PI), rest = color.x; // Twice.',
      'return color * gain + rest * position.x;',
    )
    expect(minifyGlsl(source)).toBe('vec3 scaled(vec3 e,float t){float r=max(t,PI),n=e.x;return e*r+n*position.x;}')
  })

  test('gives no local the name of a global that its function reads', () => {
    expect(minifyGlsl(body('float add(float own)', 'return own + e;'))).toBe('float add(float t){return t+e;}')
  })

  test('leaves the ends of numbers alone', () => {
    const source = body('uint mixed(uint u, float e)', 'return u * 255u + uint(1e-6 * e + 10.05 + 0.0 + 0.50);')
    expect(minifyGlsl(source)).toBe('uint mixed(uint e,float t){return e*255u+uint(1e-6*t+10.05+0.+.50);}')
  })

  test('has plain numbers in place of their constants, and keeps signs apart', () => {
    const source = body(
      'float lowered(float x)',
      'const float DROP = -2.0, GAIN = 3.0;',
      'const float SUM = 1.0 + GAIN;',
      'return x - DROP * SUM;',
    )
    expect(minifyGlsl(source)).toBe('float lowered(float e){const float t=1.+3.;return e-(-2.)*t;}')
  })

  test('is refused if a function has two constants of one name', () => {
    const source = body('void twice()', '{ const int SIZE = 1; }', '{ const int SIZE = 2; }')
    expect(() => minifyGlsl(source)).toThrow('SIZE')
  })

  test('keeps its directives on lines of their own, and the loops that three unrolls', () => {
    const source = body(
      'void clear(out float all[2])',
      '#pragma unroll_loop_start',
      'for (int i = 0; i < 2; i++) { all[i] = 0.0; }',
      '#pragma unroll_loop_end',
    )
    expect(minifyGlsl(source)).toBe(
      'void clear(out float e[2]){\n#pragma unroll_loop_start\nfor(int i=0;i<2;i++){e[i]=0.;}\n#pragma unroll_loop_end\n}',
    )
  })

  test('lists its functions, structs and constants', () => {
    const source =
      'const vec2 LOW = vec2(0.0), HIGH = vec2(1.0);\nstruct Fill {\n  float weight;\n};\n' +
      body('float weigh(Fill fill)', 'float twice = 2.0 * fill.weight;', 'return twice;')
    expect(globalsOf(minifyGlsl(source))).toEqual(['LOW', 'HIGH', 'Fill', 'weigh'])
  })
})

describe('a string', () => {
  test('keeps its lines, its names and its directives', () => {
    expect(squeezeGlsl('\n  #define A (1.0)\n  float $level = 0.5 * A;')).toBe('\n#define A (1.0)\nfloat $level=.5*A;')
  })

  test('keeps a sign apart from what is filled in beside it', () => {
    expect(squeezeGlsl(`a = b - ${HOLE} * 1.0${HOLE};`)).toBe(`a=b - ${HOLE}*1.0${HOLE};`)
  })
})
