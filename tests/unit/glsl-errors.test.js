// What the translator refuses, and how.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { MAX_CHAIN, MAX_NESTING, MAX_SOURCE_LENGTH, MAX_TOKENS, MAX_TYPE_SIZE } from '../../src/webgpu/glsl/errors.js'
import { GlslEmitter } from '../../src/webgpu/glsl/glsl-emitter.js'
import { GlslError, GlslModule } from '../../src/webgpu/glsl/module.js'
import { parse } from '../../src/webgpu/glsl/parser.js'
import { reference } from '../../src/webgpu/glsl/tree.js'
import { WgslEmitter } from '../../src/webgpu/glsl/wgsl-emitter.js'
import { runs } from '../support/random.js'

function refusal(sources, stage = 'fragment') {
  try {
    new GlslModule({ stage, sources, prefix: 'test', resolve() {} })
  } catch (error) {
    expect(error).toBeInstanceOf(GlslError)
    return error
  }
}

const times = (count, write) => Array.from({ length: count }, (_, at) => write(at)).join('')

describe('an error names the source, its line and the cause', () => {
  test.each([
    ['float y = 1;', 'The value of y must be float, not int.'],
    ['x = missing;', 'There is no variable named missing.'],
    ['x = missing(x);', 'There is no function named missing.'],
    ['float3 y;', 'There is no type named float3, or it is not supported.'],
    ['x = x * 2;', "* can't be applied to float and int."],
    ['x = x % 2.0;', "% can't be applied to float and float."],
    ['v = mat2(1) * v;', "* can't be applied to mat2 and vec3."],
    ['x += v;', 'The value assigned must be float, not vec3.'],
    ['x = !x;', "! can't be applied to float."],
    ['v = mix(v, x, x);', "mix can't be called with (vec3, float, float)."],
    ['v = vec3(x, x);', "vec3 can't be made from (float, float)."],
    ['v = vec3(v, x);', "vec3 can't be made from (vec3, float)."],
    ['x = v.w;', 'vec3 has no .w.'],
    ['v.xx = v.xy;', "A swizzle that repeats a lane can't be assigned."],
    ['x = v[1 + 2];', 'The index 3 is outside vec3.'],
    ['x = v[x];', 'An index must be int, not float.'],
    ['given = x;', 'given is read-only.'],
    ['modf(x, x + 1.0);', 'Only a variable can be assigned.'],
    ['const float y = x;', 'The const y needs a constant value.'],
    ['float a[int(x)];', "An array's size must be a constant integer, made by plain arithmetic."],
    ['float x;', 'x is already declared.'],
    ['if (x) return;', 'A condition must be bool, not float.'],
    ['x = x > 0.0 ? x : 0;', 'The second arm of this ?: must be float, not int.'],
    ['break;', 'This break is outside any loop.'],
    ['switch (1) { case 1: case 1: break; }', 'This switch already has this case.'],
    ['x = 1.0', "Expected ';', but found '}'."],
    ['x = 1.0.0;', '1.0.0 is not a number.'],
    ['x = @;', "Expected a value, but found '@'."],
    ['body(x, v);', 'body calls itself, and GLSL has no recursion.'],
    ['promised();', 'promised is declared, but has no body.'],
    ['} float f() { return 1;', 'The result of f must be float, not int.'],
    ['} float f() {', 'f must return float.'],
    ['} uniform sampler2D maps[2]; void f() {', 'An array of sampler2D is not supported.'],
    ['} struct S { float a; }; uniform S s; void f() {', "'uniform S s' is not supported here."],
    ['} uniform vec2 given; void f() {', 'given is already declared.'],
    ['} out vec4 color; void f() {', "'out vec4 color' is not supported here."],
    ['#include <common>', expect.stringContaining("#include can't be used on WebGPURenderer")],
    ['#if LIGHTS > 0', 'LIGHTS is not defined.'],
    ['#ifdef A', 'This #if has no #endif.'],
    ['#else', 'This #else has no #if.'],
    ['x = WRONG(x);', "+ can't be applied to float and int."],
    ['x = WRONG(x, x);', 'The macro WRONG takes 1 arguments, not 2.'],
    ['/* open', 'This comment is never closed.'],
  ])('%s', (code, reason) => {
    const head = { code: '#define WRONG(a) a + 1\nuniform float given; void promised();\nvoid body(float x, vec3 v) {' }
    const body = { code: `/* one\r\ntwo */ x \\\n++;\n${code}\n` }
    const error = refusal([head, body, { code: '}' }])
    expect(error).toMatchObject({ line: 4, reason })
    expect(error.source).toBe(body)
  })

  test('in an unrolled loop', () => {
    const code =
      'void f(vec2 v) {\n#pragma unroll_loop_start\nfor (int i = 0; i < 3; i++) {\nv[i]++;\n}\n#pragma unroll_loop_end\n}'
    expect(refusal([{ code }])).toMatchObject({ line: 4, reason: 'The index 2 is outside vec2.' })
  })

  test('in a vertex module', () => {
    expect(refusal([{ code: 'void f() { discard; }' }], 'vertex').reason).toBe("A vertex shader can't discard.")
    expect(refusal([{ code: 'vec4 f() { return gl_FragCoord; }' }], 'vertex').reason).toContain('gl_FragCoord')
  })
})

test.each([
  ['a long source', ' '.repeat(MAX_SOURCE_LENGTH + 1), MAX_SOURCE_LENGTH],
  ['brackets', `float x = ${'('.repeat(1e5)}`, MAX_NESTING],
  ['signs', `float x = ${'- '.repeat(1e5)}`, MAX_NESTING],
  ['blocks', `void f() ${'{'.repeat(1e5)}`, MAX_NESTING],
  ['structs inside structs', 'struct {'.repeat(1e4), MAX_NESTING],
  ['a chain of operators', `float x = 1.0${' + 1.0'.repeat(1e4)};`, MAX_CHAIN],
  ['a chain of indexes', `vec2 v; vec2 w = v${'.xy'.repeat(300)}${'.xx'.repeat(1e4)};`, MAX_CHAIN],
  ['a chain of calls', `void f0() {}${times(1e3, (at) => `void f${at + 1}() { f${at}(); }`)}`, MAX_CHAIN],
  ['macros that double', `${times(40, (at) => `#define M${at} M${at + 1} M${at + 1}\n`)}M0`, MAX_TOKENS],
  ['a chain of macros', `${times(1e3, (at) => `#define M${at} M${at + 1}\n`)}M0`, MAX_NESTING],
  ['macros in arguments', `#define M(a) a\n${'M('.repeat(100)}1${')'.repeat(100)}`, MAX_NESTING],
  [
    'an unrolled loop',
    '#pragma unroll_loop_start\nfor (int i = 0; i < 999999999; i++) {}\n#pragma unroll_loop_end',
    MAX_TOKENS,
  ],
  ['a large array', 'mat4 a[100000];', MAX_TYPE_SIZE],
])('%s past the limit is refused, with the limit', (_, code, limit) => {
  expect(refusal([{ code }]).reason).toContain(` ${limit} `)
})

describe('any text gives code or a GlslError', () => {
  const files = import.meta.glob('../../shaders/**/*.glsl', { query: '?raw', import: 'default', eager: true })
  const split = (code) => code.replace(/\/\/.*/g, '').match(/[\w.]+ *|\S *|\n/g) ?? []
  const standalone = Object.values(files).filter((code) => !refusal([{ code }]))
  const words = [
    ...new Set(standalone.flatMap(split).filter((word) => word.length < 8)),
    ...'\n#if ,\n#define ,\n#else\n,\n#endif\n,defined ,switch ,case ,do ,struct ,void ,/*,\\\n,++,constructor,__proto__'.split(
      ',',
    ),
  ]

  /** Returns whether the text was accepted. */
  function translate(code) {
    if (refusal([{ code }])) return false
    const functions = [...parse([{ code }], 'fragment').values()].flatMap(({ overloads }) => overloads ?? [])
    for (const Emitter of [WgslEmitter, GlslEmitter]) {
      const keys = new Map()
      const emitter = new Emitter((key) => keys.get(key) ?? keys.set(key, `n${keys.size}`).get(key), 'fragment')
      const sampler = { type: { kind: 'sampler' } }
      emitter.bindings.set(sampler, { code: 'map', read: () => 'texel' })
      for (const func of functions.filter(({ body }) => body))
        emitter.functionName(
          func,
          func.parameters.map(() => reference(sampler)),
        )
      expect(emitter.flush()).not.toMatch(/undefined|NaN|Infinity|\[object/)
    }
    return true
  }

  test('random words', () => {
    const text = fc.array(fc.oneof({ arbitrary: fc.constantFrom(...words), weight: 9 }, fc.string({ unit: 'binary' })))
    const starts = fc.constantFrom('', 'void f(vec4 color) {', 'float x = ', '#if ', '#define A(')
    const isSafe = fc.property(starts, text, (start, list) => void translate(start + list.join('')))
    fc.assert(isSafe, { seed: 1, numRuns: runs(2000) })
  })

  test("the kit's shaders, with words dropped, added or swapped", () => {
    let accepted = 0
    const edit = fc.tuple(fc.nat(), fc.nat(2), fc.option(fc.constantFrom(...words), { nil: '' }))
    const isSafe = fc.property(
      fc.constantFrom(...standalone.map(split)),
      fc.array(edit, { minLength: 1, maxLength: 2 }),
      (tokens, edits) => {
        const edited = edits.reduce((list, [at, count, word]) => list.toSpliced(at % list.length, count, word), tokens)
        accepted += translate(edited.join(''))
      },
    )
    fc.assert(isSafe, { seed: 2, numRuns: runs(2000) })
    expect(accepted).toBeGreaterThan(20)
  })
})
