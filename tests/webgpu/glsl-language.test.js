// Each feature of GLSL gives WebGLRenderer's pixels on both back ends.
import { Matrix3, Matrix4, Vector2, Vector3 } from 'three'
import { beforeAll, describe, expect, test } from 'vitest'
import { MAX_CHAIN, MAX_NESTING } from '../../src/webgpu/glsl/errors.js'
import { drawCases, expectAlike } from './support/glsl.js'

const lanes = 'float x = pixel.x; int n = int(x); vec4 v = vec4(x, pixel.y, 2.0 - x, 0.25 * x);'

/** A case is its body, in which x, n and v vary with the pixel. In a pair, the first is what it declares globally. */
const groups = {
  statements: {
    'for, with break and continue': `for (int i = 0, j = 9; i < j; i++, j--) {
      if (i == 1) continue; if (i > n) break; v += float(j); } return v;`,
    'while and do, with effects in their conditions': `while (n-- > 3) v.x++;
      do { if (n == 1) continue; v.y += 2.0; } while (++n < 4); return v;`,
    'loops that count': `for (int i = 9; i >= -2; i -= 3) { if (i == n) continue; v.x += float(i); }
      for (int i = 0; i < 9; ++i) { v.y += float(i); i += n & 1; } return v;`,
    'a loop with no condition': 'for (;;) { if (++x > 9.0) return vec4(x); } return v;',
    'a call in the condition and the step of a loop': [
      'bool advance(inout int i) { return ++i < 9; }',
      'for (int j = 0; advance(n); advance(j)) v.x += float(j); return v + float(n);',
    ],
    'switch, with fall-through and a default in the middle': `switch (n) { case 0: v.x = 9.0; case 1: case 2 + 1: v.y++; break;
      default: const float HALF = 0.5; float y; y = x * HALF; v.z = y; case 5: y = 3.0; if (x > 8.0) break; v.w = y; case 6: return -v; } return v;`,
    'continue inside a switch': `for (uint i = 0u; i < 5u; i++) {
      switch (i + uint(n)) { case 2u: continue; case 4u: break; default: v.y++; } v.x++; } return v;`,
    'returns in every branch': 'if (n < 3) return v; else if (n < 7) { return -v; } else return v.wzyx;',
    'an else belongs to the nearest if': 'if (n > 3) if (n > 8) v.x = 0.0; else v.y = 0.0; return v;',
    discard: 'if (n % 3 == 0) discard; return v;',
    shadowing: [
      'float shade = 2.0;',
      '{ float x = x * shade; float shade = x; { int x = 3; v.y = float(x) + shade; } } return v + x + shade;',
    ],
    "WGSL's reserved words as names": [
      'struct loop { float fn, var, eta, at2; }; float let(loop target) { return target.fn - target.var; }',
      'float _ = x, select = 2.0, f32 = 3.0, t0 = 4.0, k0 = 5.0, _ref = 1.0; return vec4(let(loop(_, select, x, x)), f32, t0 + _ref, k0);',
    ],
    'precision and layout': [
      'precision highp float; precision highp int;',
      'precision highp float; highp float y = x; const highp int z = 2; return vec4(y, z, 0, 1);',
    ],
    'nesting near the limit': `${'if (x > 1.0) '.repeat(MAX_NESTING - 8)} v.x = -(x + 1.0); return v;`,
    'brackets near the limit': `return ${'abs(v - '.repeat(MAX_NESTING / 2 - 2)} x ${')'.repeat(MAX_NESTING / 2 - 2)};`,
    'a chain near the limit': `return v ${'+ x '.repeat(MAX_CHAIN - 16)};`,
  },
  functions: {
    'out and inout, with swizzles and elements': [
      'void turn(inout vec2 a, out float b) { b = a.x; a = vec2(-a.y, a.x); }',
      'float a[2]; a[0] = a[1] = 0.0; turn(v.zx, a[n++ & 1]); turn(v.wzy.zx, v[n & 1]); return v + vec4(a[0], a[1], n, 0);',
    ],
    'one variable as two arguments': [
      'float both(inout float a, float b) { a += 1.0; return a * b; }',
      'float y = both(x, x); return vec4(x, y, 0, 1);',
    ],
    'a global as an inout argument': [
      'float tally; float bump(inout float a) { a += 2.0; return tally; }',
      'tally = x; float y = bump(tally); return vec4(y, tally, 0, 1);',
    ],
    'an assigned parameter is a copy': [
      'float spoil(float a, float b[2]) { a *= 2.0; b[0] = a; return b[0] + b[1]; }',
      'float b[2] = float[](x, 1.0); return vec4(spoil(x, b), x, b[0], 1);',
    ],
    'overloads and prototypes': [
      `float pick(float); float pick(int a); float none(void) { return pick(1); }
       float pick(float a) { return pick(int(a)) + 0.5; } float pick(int b) { return float(b * 2); } float pick(const in vec2 a) { return a.y; }`,
      'return vec4(pick(x), pick(n), pick(v.xz), none());',
    ],
    'globals with and without initialisers': [
      'const vec2 BASE = vec2(1, 2) * 1.5; const mat2 TWICE = mat2(2); vec2 total = TWICE * BASE, spare; void add(float a) { total += a; spare.x++; }',
      'spare = vec2(0); add(x); add(1.0); return vec4(total, spare);',
    ],
    "an overload beside one of three's": [
      'float pow3(vec2 a) { return a.y; }',
      'return vec4(pow3(v.xz), pow3(x), 0, 1);',
    ],
  },
  expressions: {
    'assignments and increments as values':
      'float a, b; a = b = x++; v.x = --a; v.y = (b *= 2.0) + 1.0; v.zw += (a++, vec2(a, x)); return v;',
    'short circuits skip effects': 'bool a = n > 4 && ++x > 9.0, b = n > 9 || x-- > 3.0; return vec4(a, b, x, a ^^ b);',
    'a ternary runs one arm': [
      'float note(inout float a) { return a += 3.0; }',
      'float y = n > 4 ? note(x) : n > 2 ? x-- : (v.y = 7.0); return vec4(x, y, v.y, 1);',
    ],
    'a ternary binds more loosely than ||': 'return n < 2 || n > 9 ? v : -v;',
    'a ternary of matrices': 'return (n > 4 ? mat4(2) : mat4(x)) * v;',
    'stores to swizzles': 'v.xy = v.yx; v.wz *= v.zw; v.bgr.xy -= 1.0; v.zyx[1] = 5.0; v.ts++; return v;',
    'an index with an effect runs once': 'int i = n & 1; v[i++] += 5.0; v[++i]--; return v + float(i);',
    literals:
      'return vec4(0x1F + 017 + 0x1E+2, 1e2 + .5 + 2. + 1.5E-1f, 0xFFFFFFFFu >> 20, -2147483648 >> 24) + float(1e20 > x);',
    'integers and bits':
      'uint u = uint(n) * 0x9E3779B1u; return vec4(-u >> 20, (~n << 3 | 5) ^ n % 3, -n / 3, int(u) >> 24u);',
    'vectors of bits':
      'ivec2 a = (ivec2(n, 3) << 2u) & 29; a |= 64; a >>= ivec2(1, 0); return vec4(a, 6u ^ uvec2(n, 1) % 4u);',
    'constant arithmetic':
      'return vec4(7 / -2 + 7 % 4, (0x9E3779B1u * 0x85EBCA77u) >> 16, int(2.9) + int(-2.9) + (3 << 2), ivec3(4, 5, 6).zy[1]);',
    'constants that WGSL would refuse': `const float W = 0.0; if (x < 0.0) v = vec4(1.0 / W, smoothstep(-W, W, x), clamp(x, 1.0, W), sqrt(W - 1.0));
      if (x < 0.0) v.xy = normalize(vec2(W)) * 1e30 * 1e30; return v + float((1 << 31) >> 30) + float((2147483647 + 1) >> 30);`,
    conversions:
      'return vec4(bvec2(n & 1, x - 0.5), ivec2(v.zw)) + vec4(float(v), int(n > 3), uvec2(v.xyw)) + vec4(vec3(n), bool(n));',
    'equality of vectors and matrices':
      'return vec4(ivec2(n, 1) == ivec2(3, 1), v != v.xyzx, mat2(n) == mat2(2), mat2x3(n) != mat2x3(1));',
  },
  'structs and arrays': {
    'nested structs': [
      'struct Leaf { vec2 at[2]; int id; }; struct Tree { Leaf leaves[2]; mat2 turn; }; Leaf leaf(float a) { return Leaf(vec2[](vec2(a), vec2(1, 2)), 3); }',
      'Tree t = Tree(Leaf[2](leaf(x), leaf(2.0)), mat2(1)); t.leaves[n & 1].at[1].yx += v.xz; t.turn[1].x = x; return vec4(t.turn * t.leaves[0].at[1], leaf(x).at[n & 1]);',
    ],
    'a struct declared with its variable':
      'struct S { vec3 a; } surface = S(v.xyz); surface.a.y++; return vec4(surface.a, 1);',
    'the same name for another struct':
      'struct S { int b; float a; } surface = S(n, x); struct { float c; } bare; bare.c = x; return vec4(surface.b, surface.a, bare.c, 1);',
    'equality of structs and arrays': [
      'struct Pair { int a[2]; vec2 b; };',
      'int a[2] = int[](n, 1); return vec4(a == int[](3, 1), a != int[2](4, 1), Pair(a, vec2(1)) == Pair(int[](5, 1), vec2(1)), Pair(a, v.xy) != Pair(a, v.xx));',
    ],
    'ways to write an array': [
      'const int COUNT = max(1, 2) * 2; const float TABLE[] = float[](1.0, 4.0, 9.0, 16.0); float kept[TABLE.length()]; float[2] ends(float[COUNT] a) { return float[](a[0], a[COUNT - 1]); }',
      'float[4] a = TABLE, b; b = a; b[n & 3] = x; vec2 c[TABLE.length() - 2]; return vec4(ends(b)[n & 1], a[n & 3], TABLE[n / 4] + TABLE[1], c.length());',
    ],
    'uniforms of each shape': [
      `uniform vec3 points[3]; uniform float weights[2]; uniform mat3 turns[2]; uniform vec2 shifts[2]; uniform int count; uniform bool isOn;
       uniform mat4 place; vec3 last(vec3 list[3]) { return list[count]; }`,
      'return place * vec4(turns[n & 1] * points[n % 3] + last(points), weights[n & 1] + shifts[1].y + float(isOn));',
    ],
  },
  matrices: {
    constructors:
      'return mat4(mat3(mat2(v))) * v + vec4(mat2(mat4(x))) + mat4(mat3x2(v.xyz, 1, n, true)) * v + vec4(mat3(v.xyz, ivec3(n), v.wzy)[1], 1);',
    'products of every shape':
      'mat2x3 a = mat2x3(v, 1, 2); mat4x2 b = mat4x2(v, v.wzyx); v *= mat4(a * b); return v + vec4(a * v.xy, 0) + v.xy * b;',
    'arithmetic by lane':
      'mat2 m = mat2(v); m++; m += 2.0; m = (1.0 - m) / (m + 40.0) + -m / 4.0; m *= m; return vec4(matrixCompMult(m, mat2(v)) - m);',
    inverse: `mat4 m = mat4(v, 1, 9, 2, 0, 3, 1, 40, 2, 1, 2, 3, 50) + mat4(5);
      return inverse(m) * v + vec4(inverse(mat3(m)) * v.wzy, 0) + vec4(inverse(mat2(m)));`,
    'transpose, determinant and outerProduct':
      'mat2x3 m = outerProduct(v.xyz, v.zw); return vec4(transpose(m)[2], determinant(mat2(v)), determinant(mat3(m) + 1.0) * 1e-3);',
  },
  'built-in functions': {
    angles:
      'v *= 0.05; return sin(v) + cos(v) + tan(v) + asin(v) + acos(v) + atan(v) + atan(v, v.wzyx) + radians(v) + degrees(v);',
    'powers and hyperbolas':
      'v = abs(v) * 0.05; return sinh(v) + cosh(v) + tanh(v) + asinh(v) + acosh(v + 1.0) + atanh(v) + pow(v, v) + exp(v) + exp2(v) + log(v) + log2(v) + sqrt(v) + inversesqrt(v);',
    rounding:
      'vec4 whole, part = modf(v, whole); return floor(v) + 2.0 * ceil(v) + 3.0 * trunc(v) + 5.0 * round(v + 0.1) + 7.0 * roundEven(v) + fract(v) + sign(v) + part * whole;',
    'mod is floored': 'return mod(v, 3.0) + mod(v, -v.wwyy);',
    'scalars beside vectors':
      'return min(v, 2.0) + max(v, 1.0) + clamp(v, 0.0, 3.0) + step(2.0, v) + smoothstep(0.0, 9.0, v) + mix(v, v.wzyx, 0.3);',
    'integers in min, max, clamp, abs and sign':
      'ivec2 i = ivec2(n, 5 - n); return vec4(clamp(i, -2, 7) + abs(i) * sign(i) + min(i, 1), max(uvec2(n, 2), 4u));',
    'mix by bools': 'return mix(v, -v, lessThan(v, vec4(2))) + mix(1.0, x, n > 3);',
    comparisons: `bvec4 a = greaterThan(v, v.yyxx), b = lessThanEqual(ivec4(v), ivec4(1));
      return vec4(not(a)) + 2.0 * vec4(equal(a, b)) + 4.0 * vec4(notEqual(ivec4(v), ivec4(3))) + 8.0 * vec4(any(a), all(b), greaterThanEqual(uvec2(n), uvec2(3, 7)));`,
    geometry: `vec3 a = normalize(v.xyz), b = normalize(v.wzy);
      return vec4(cross(a, b) + reflect(a, b) + refract(a, b, 0.8) + faceforward(a, b, v.xxz), length(v) + distance(a, b) + dot(a, b));`,
    'geometry of scalars':
      'return vec4(dot(x, v.z) + length(v.z) + distance(x, 3.0), normalize(v.z), reflect(x, v.w) + refract(0.05 * x, -1.0, 0.9), faceforward(x, v.z, 1.0));',
    'bit casts, NaN and infinity': `vec2 odd = uintBitsToFloat(uvec2(0x7f800000u + uint(n & 1), n));
      return vec4(vec2(isnan(odd)) + 2.0 * vec2(isinf(odd)), intBitsToFloat(floatBitsToInt(x) + 4096), floatBitsToUint(v).z >> 20);`,
    packing:
      'v *= 0.07; return vec4(unpackHalf2x16(packHalf2x16(pixel)) + unpackSnorm2x16(packSnorm2x16(v.xz)), unpackUnorm2x16(packUnorm2x16(v.xz)));',
    'derivatives, with y upwards':
      'float slope = 3.0 * x - 5.0 * pixel.y; return vec4(dFdx(slope), dFdy(slope), fwidth(slope), n > 2 ? dFdy(pixel).y : 0.0);',
    'gl_FragCoord, from the bottom left': 'return gl_FragCoord + float(gl_FrontFacing);',
    "three's constants": 'return vec4(PI + PI2 * x, PI_HALF, RECIPROCAL_PI + RECIPROCAL_PI2 * x, EPSILON * 1e6);',
    "three's arithmetic":
      'return saturate(v) + whiteComplement(v) + vec4(pow2(v.xyz), pow4(v.w)) + vec4(max3(v.yzw), average(v.xyz), luminance(v.xyz), pow3(x));',
    "three's rand": 'return vec4(rand(pixel));',
    "three's directions": `mat4 m = mat4(v, 1, 9, 2, 0, 3, 1, 4, 2 - n, 1, 2, 3, 5);
      return vec4(transformDirection(v.xyz, m) + inverseTransformDirection(v.wzy, m) + BRDF_Lambert(v.xyz), isPerspectiveMatrix(m)) + equirectUv(normalize(v.xyz)).xyxy;`,
    "three's sRGB functions":
      'v = abs(v) * vec4(0.06, 0.002, 0.02, 1); return sRGBTransferEOTF(v) + sRGBTransferOETF(v) + LinearTransferOETF(v);',
  },
  'the preprocessor': {
    'object and function macros': [
      '#define TWO (1.0 + 1.0)\n#define SUM(a, b) a + \\\n b\n#define ALIAS SUM\n#define NOTHING()\n#define SPACED (x)',
      'NOTHING() return vec4(SUM(x, max(x, TWO)) * 3.0, ALIAS(SUM(x, 1.0),\n TWO), SPACED, 1);',
    ],
    'a macro that names itself':
      'float twice = x;\n#define twice (2.0 * twice)\n return vec4(abs(twice));\n#undef twice',
    conditions: `#define LEVEL 2
      #if defined(ABSENT) && ABSENT > 1
        not even GLSL: @ '
        #if nonsense(
        #endif
      #elif LEVEL * 2 + 1 == 5 && !defined ABSENT && (010 >> 1 | 1) == 5
        v.x = 1.0;
      #else
        v.x = 2.0;
      #endif
      #undef LEVEL
      #ifndef LEVEL
        v.y = 3.0;
      #endif
      #ifdef GL_ES /* a comment
        over two lines */
        v.z = float(__VERSION__); // see https://example.com/*
      #endif
      return v;`,
    unrolling: `#pragma unroll_loop_start
      for (int i = 1; i < 4; i ++) {
        #if UNROLLED_LOOP_INDEX != 2
        float step_UNROLLED_LOOP_INDEX = v[ i ] += float(UNROLLED_LOOP_INDEX);
        #endif
      }
      #pragma unroll_loop_end
      return v * step_3;`,
    "a loop that three doesn't unroll": `#pragma unroll_loop_start
      for (int j = 0; j < n; j++) { v.x += float(j); }
      #pragma unroll_loop_end
      return v;`,
  },
}

const uniforms = {
  points: [new Vector3(1, 2, 3), new Vector3(4, 5, 6), new Vector3(7, 8, 9)],
  weights: [0.25, 0.75],
  turns: [new Matrix3(1, 2, 3, 4, 5, 6, 7, 8, 9), new Matrix3()],
  shifts: [new Vector2(1, 2), new Vector2(3, 4)],
  count: 2,
  isOn: true,
  place: new Matrix4().makeTranslation(1, 2, 3),
}

describe.each(Object.entries(groups))('%s', (_, cases) => {
  const pairs = Object.values(cases).map((each) => (Array.isArray(each) ? each : ['', each]))
  let drawn
  beforeAll(async () => {
    const bodies = pairs.map(([, body]) => `${lanes}\n${body}`)
    drawn = await drawCases(pairs.map(([shared]) => shared).join('\n'), bodies, { uniforms })
  })

  test.each(Object.keys(cases).map((name, at) => [name, at]))('%s', (_, at) => {
    expect(drawn[at].reference.flat().every(Number.isFinite)).toBe(true)
    expect(drawn[at].reference.flat().some(Boolean)).toBe(true)
    expectAlike(drawn[at])
  })
})
