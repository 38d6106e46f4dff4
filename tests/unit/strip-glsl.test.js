import { expect, test } from 'vitest'
import { stripGlsl } from '../../build/glsl.ts'

test.each([
  [
    'a block comment with a URL',
    '/* See https://example.com/a. */ float a;\n/* b\n c */ float d; // e',
    'float a;float d;',
  ],
  ['a line comment that opens a block', 'float a; // /*\nfloat b; /* */', 'float a;float b;'],
  [
    'a local that shadows a global',
    'float x;\nfloat f() {\n  float y = x, x = 2.0;\n  return x;\n}',
    'float x;float f(){float y=x,x=2.0;return x;}',
  ],
  ['signs in a row', 'a = b - -c + +d;', 'a=b - -c + +d;'],
  ['a macro whose body starts with a bracket', '  #define A (1 + \\\n 2)\nint b = A;', '#define A (1 + 2)\nint b=A;'],
  ['Windows line ends', '#if A\r\nint b;\r\n#endif\r\n', '#if A\nint b;\n#endif'],
])('stripping keeps the meaning of %s', (_, source, stripped) => expect(stripGlsl(source)).toBe(stripped))
