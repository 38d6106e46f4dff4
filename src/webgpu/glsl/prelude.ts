// The names that WebGLRenderer gives every material, and the built-in functions that are made of other ones.

// prettier-ignore
export const PREDEFINED: Record<string, string> = {
  GL_ES: '1', GL_FRAGMENT_PRECISION_HIGH: '1', __VERSION__: '300',
  texture2D: 'texture', textureCube: 'texture', texture2DProj: 'textureProj',
  texture2DLodEXT: 'textureLod', textureCubeLodEXT: 'textureLod', texture2DProjLodEXT: 'textureProjLod',
  texture2DGradEXT: 'textureGrad', textureCubeGradEXT: 'textureGrad', texture2DProjGradEXT: 'textureProjGrad',
  transformDirectionByInverseViewMatrix: 'inverseTransformDirection',
  transformNormalByInverseViewMatrix: 'inverseTransformDirection',
}

/** One declaration to a line, which is parsed when a source first uses its name. F is float and each vec in turn. */
const PRELUDE = `
const float PI = 3.141592653589793;
const float PI2 = 2.0 * PI;
const float PI_HALF = 0.5 * PI;
const float RECIPROCAL_PI = 0.3183098861837907;
const float RECIPROCAL_PI2 = 0.5 * RECIPROCAL_PI;
const float EPSILON = 1e-6;
F saturate(F x) { return clamp(x, 0.0, 1.0); }
F whiteComplement(F x) { return 1.0 - saturate(x); }
F pow2(F x) { return x * x; }
float pow3(float x) { return x * x * x; }
float pow4(float x) { return pow2(x * x); }
float max3(vec3 v) { return max(max(v.x, v.y), v.z); }
float average(vec3 v) { return dot(v, vec3(1.0 / 3.0)); }
float luminance(vec3 rgb) { return dot(rgb, vec3(0.2126, 0.7152, 0.0722)); }
float rand(vec2 uv) { return fract(43758.5453 * sin(mod(dot(uv, vec2(12.9898, 78.233)), PI))); }
vec3 transformDirection(vec3 v, mat4 m) { return normalize(mat3(m) * v); }
vec3 inverseTransformDirection(vec3 v, mat4 m) { return normalize(v * mat3(m)); }
bool isPerspectiveMatrix(mat4 m) { return m[2].w == -1.0; }
vec2 equirectUv(vec3 v) { return 0.5 + vec2(0.5 * atan(v.z, v.x), asin(clamp(v.y, -1.0, 1.0))) / PI; }
vec3 BRDF_Lambert(vec3 color) { return color * RECIPROCAL_PI; }
vec4 LinearTransferOETF(vec4 c) { return c; }
vec4 sRGBTransferEOTF(vec4 c) { vec3 x = c.rgb; \
  return vec4(mix(pow((x + 0.055) / 1.055, vec3(2.4)), x / 12.92, lessThanEqual(x, vec3(0.04045))), c.a); }
vec4 sRGBTransferOETF(vec4 c) { vec3 x = c.rgb; \
  return vec4(mix(1.055 * pow(x, vec3(0.41666)) - 0.055, x * 12.92, lessThanEqual(x, vec3(0.0031308))), c.a); }
F modf(F x, out F whole) { whole = trunc(x); return x - whole; }
mat2 inverse(mat2 m) { return mat2(m[1].y, -m[0].y, -m[1].x, m[0].x) / determinant(m); }
mat3 inverse(mat3 m) { vec3 x = cross(m[1], m[2]); \
  return transpose(mat3(x, cross(m[2], m[0]), cross(m[0], m[1]))) * (1.0 / dot(x, m[0])); }
mat4 inverse(mat4 m) { vec3 a = m[0].xyz, b = m[1].xyz, c = m[2].xyz, d = m[3].xyz, s = cross(a, b), t = cross(c, d), \
  u = a * m[1].w - b * m[0].w, v = c * m[3].w - d * m[2].w; return transpose(mat4( \
  cross(b, v) + t * m[1].w, -dot(b, t), cross(v, a) - t * m[0].w, dot(a, t), \
  cross(d, u) + s * m[3].w, -dot(d, s), cross(u, c) - s * m[2].w, dot(c, s))) * (1.0 / (dot(s, v) + dot(t, u))); }
vec4 texelFetchOffset(sampler2D s, ivec2 p, int level, ivec2 by) { return texelFetch(s, p + by, level); }
`

/** A read with Proj or Offset is the plain read at another point. */
function movedReads(name: string): string[] {
  const [, isProjected, way = '', isOffset] = /^texture(Proj)?(Lod|Grad)?(Offset)?$/.exec(name) ?? []
  if (!isProjected && !isOffset) return []
  const lists = { Lod: [', float level'], Grad: [', vec2 dx, vec2 dy'] }[way] ?? ['', ', float bias']
  const size = way === 'Lod' ? 'max(textureSize(s, 0) >> int(max(level + 0.5, 0.0)), 1)' : 'textureSize(s, 0)'
  const [offset, shift] = isOffset ? [', ivec2 by', ` + vec2(by) / vec2(${size})`] : ['', '']
  return (isProjected ? [3, 4] : [2]).flatMap((lanes) =>
    lists.map(
      (list) => `vec4 ${name}(sampler2D s, vec${lanes} p${way ? list + offset : offset + list}) {
        return texture${way}(s, p.xy${isProjected ? ` / p[${lanes - 1}]` : ''}${shift}${list.replace(/\w+ /g, '')}); }`,
    ),
  )
}

/** The GLSL that declares a name, or '' if the prelude has no such name. */
export function preludeOf(name: string): string {
  const found = PRELUDE.includes(name) && PRELUDE.match(new RegExp(`^(const )?\\w+ ${name}\\b.*`, 'gm'))
  const lines = found || movedReads(name)
  const widen = (line: string): string[] =>
    ['float', 'vec2', 'vec3', 'vec4'].map((type) => line.replace(/\bF\b/g, type))
  return lines.flatMap((line) => (line.startsWith('F ') ? widen(line) : line)).join('\n')
}
