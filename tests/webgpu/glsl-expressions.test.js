// Seeded random expressions, written with few brackets, give WebGLRenderer's pixels: a test of precedence and types.
import { expect, test } from 'vitest'
import { drawCases, expectAlike, seeded } from './support/glsl.js'

const VARIABLES = `
  float f = floor(pixel.x) - 6.0; int i = int(pixel.x) * 3 - 20; uint u = uint(pixel.x) * 37u; bool b = (i & 2) == 0;
  vec2 v = vec2(f, pixel.y); ivec2 w = ivec2(i, 5); mat2 m = mat2(v, 2, -1); int n = 0;`

/**
 * The forms of each type, with the precedence of the form's own operator. `{float 11}` is a float that is bracketed if
 * its operator binds more loosely than 11. The arithmetic is exact, so that rounding can't change a comparison.
 */
const FORMS = {
  float: [
    [10, '{float 10} + {float 11}', '{float 10} - {float 11}'],
    [11, '{float 11} * {float 12}', '{float 11} / 2.0'],
    [12, '- {float 12}', 'float({int 0})', 'float({bool 0})', '{vec2 13}.y', 'dot({vec2 0}, v)', 'mod({float 0}, 4.0)'],
    [0, '{bool 1} ? {float 0} : {float 0}'],
  ],
  int: [
    [4, '{int 4} | {int 5}'],
    [5, '{int 5} ^ {int 6}'],
    [6, '{int 6} & {int 7}'],
    [9, '{int 9} << 2', '{int 9} >> 1u + 1u'],
    [10, '{int 10} + {int 11}', '{int 10} - {int 11}'],
    [11, '{int 11} * {int 12}', '{int 11} / 3'],
    [
      12,
      '- {int 12}',
      '~{int 12}',
      'int({float 0})',
      'int({uint 0} & 63u)',
      '{ivec2 13}[{int 6} & 1]',
      'max({int 0}, i)',
    ],
    [0, '{bool 1} ? {int 0} : {int 0}'],
  ],
  uint: [
    [5, '{uint 5} ^ {uint 6}'],
    [9, '{uint 9} >> 3', '{uint 9} << 29'],
    [10, '{uint 10} - {uint 11}'],
    [11, '{uint 11} * {uint 12}', '{uint 11} % 7u'],
    [12, '- {uint 12}', '~{uint 12}', 'uint({int 0})'],
  ],
  bool: [
    [1, '{bool 1} || {bool 2}', '{bool 1} || ++n > 0'],
    [2, '{bool 2} ^^ {bool 3}'],
    [3, '{bool 3} && {bool 4}', '{bool 3} && (n += 2) > 0'],
    [7, '{bool 7} == {bool 8}', '{int 7} != {int 8}', '{ivec2 7} == {ivec2 8}'],
    [8, '{float 8} < {float 9}', '{int 8} >= {int 9}', '{uint 8} > {uint 9}'],
    [12, '!{bool 12}', 'any(lessThan({vec2 0}, {vec2 0}))'],
    [0, '{bool 1} ? {bool 0} : {bool 0}'],
  ],
  vec2: [
    [10, '{vec2 10} - {float 11}', '{float 10} + {vec2 11}'],
    [11, '{vec2 11} * {vec2 12}', '{mat2 11} * {vec2 12}', '{vec2 11} * {mat2 12}'],
    [12, 'vec2({int 0}, {float 0})', 'vec2({ivec2 0})', '{vec2 13}.yx', '{mat2 13}[1]', 'min({vec2 0}, {float 0})'],
    [0, '{bool 1} ? {vec2 0} : {vec2 0}'],
  ],
  ivec2: [
    [6, '{ivec2 6} & {int 7}'],
    [9, '{ivec2 9} >> 1'],
    [10, '{int 10} - {ivec2 11}'],
    [12, 'ivec2({vec2 0})', 'ivec2({bool 0})', '~{ivec2 12}'],
  ],
  mat2: [
    [10, '{mat2 10} - {mat2 11}', '{mat2 10} + {float 11}'],
    [11, '{mat2 11} * m', '{mat2 11} / 2.0'],
    [12, '- {mat2 12}', 'mat2({float 0})', 'mat2({vec2 0}, {ivec2 0})', 'transpose({mat2 0})'],
  ],
}
const LEAVES = {
  float: ['f', '1.5', '3.'],
  int: ['i', '7', '0x12'],
  uint: ['u', '5u', '0xF0000001u'],
  bool: ['b', 'b', 'true', 'false'],
  vec2: ['v', 'vec2(2, -3)'],
  ivec2: ['w', 'ivec2(4, 9)'],
  mat2: ['m', 'mat2(2)'],
}

function generate(random, type, depth, least = 0) {
  const pick = (list) => list[Math.floor(random() * list.length)]
  if (!depth || random() < 0.1) return pick(LEAVES[type])
  const [precedence, form] = pick(FORMS[type].flatMap(([level, ...forms]) => forms.map((form) => [level, form])))
  const code = form.replace(/\{(\w+) (\d+)\}/g, (_, type, least) => generate(random, type, depth - 1, +least))
  return precedence < least ? `(${code})` : code
}

test.each([1, 2, 3, 4])('seed %i', async (seed) => {
  const random = seeded(seed)
  const bodies = Array.from({ length: 30 }, () => {
    const [f, i, u, b, v] = ['float', 'int', 'uint', 'bool', 'vec2'].map((type) => generate(random, type, 4))
    return `${VARIABLES}
      float rf = ${f}; int ri = ${i}; uint ru = ${u}; bool rb = ${b}; vec2 rv = ${v};
      return pixel.y < 1.0 ? vec4(rf, ri & 1023, ru % 1021u, rb) : vec4(rv, ri >> 10, n);`
  })
  const drawn = await drawCases('', bodies)
  expect(new Set(drawn.flatMap(({ reference }) => reference.flat())).size).toBeGreaterThan(100)
  drawn.forEach((rows, at) => expectAlike(rows, 1e-5, bodies[at]))
})
