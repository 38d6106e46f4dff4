// The stages of a layer, and the fields of `surface` that each one reads and writes.

export const VERTEX_STAGES = ['varyings', 'vertex'] as const

/** Those that run once for a pixel. Shadows run the first two. */
export const FRAGMENT_STAGES = ['map', 'coverage', 'normal', 'color', 'light', 'output'] as const

/** In the order in which they run. `output` is the kit's own, and writes a buffer. */
export const STAGES = [
  'varyings',
  'vertex',
  'map',
  'coverage',
  'normal',
  'color',
  'shadow',
  'lamp',
  'ambient',
  'light',
  'output',
] as const

export type Stage = (typeof STAGES)[number]

export type Stages<Code = unknown> = { [Name in Stage]?: Code }

/** The parts of the light that leaves a lit surface, besides its emission. */
export const REFLECTED = ['directDiffuse', 'indirectDiffuse', 'directSpecular', 'indirectSpecular'] as const

/** A lamp counts in full in `lampCount` from this intensity, and not at all while it is off. */
export const FULL_LAMP = 0.1

/** A clear coat of 1 would pass no light at all where it is seen edge on. */
export const THICKEST_COAT = 0.99999

const RESPONSE = 'directDiffuse indirectDiffuse directSpecular indirectSpecular mask'

const WRITES = {
  varyings: 'instanceColor',
  vertex: 'position normal worldOffset rotation',
  map: 'texel coverage mask',
  coverage: 'coverage alpha mask',
  normal: 'worldNormal mask',
  color: 'albedo emissive glow emission unlit roughness metalness mask',
  shadow: 'shadow mask',
  lamp: RESPONSE,
  ambient: RESPONSE,
  light: 'light alpha mask',
  output: 'record',
  mask: 'mask',
}

export const writesOf = (stage: Stage | 'mask'): string[] => WRITES[stage].split(' ')

function readsOf(stage: Stage | 'mask'): string[] {
  const AT_REST = 'uv hasUv objectPosition modelPosition modelNormal'
  const MOVED = `${AT_REST} position worldPosition worldNormal toEye`
  const PIXEL = `${MOVED} worldTangent viewPosition screen place albedo edge fold behind pixel inTexels`
  const SHARES = 'aim share'
  const SHADED = `${PIXEL} ${SHARES} roughness metalness`
  const LAMP = `${SHADED} toLamp lampColor isLocal inCone falloff hasShadow shadow shadowIntensity dotNL dotNH`
  const reads = {
    varyings: AT_REST,
    vertex: `${MOVED} ${SHARES} toWorld instanceMatrix instanceId isSprite`,
    map: `${PIXEL} ${SHARES}`,
    coverage: `${PIXEL} ${SHARES}`,
    normal: `${SHADED} geometryNormal`,
    color: `${SHADED} mapTint`,
    shadow: LAMP,
    lamp: LAMP,
    ambient: `${SHADED} ambientColor flatAmbientColor bakedColor lampCount`,
    light: `${SHADED} emission emissive glow unlit ${RESPONSE}`,
    output: `${PIXEL} ${SHARES} alpha light`,
    mask: PIXEL,
  }
  return reads[stage].split(' ')
}

/** All the fields that a stage has. */
export const fieldsOf = (stage: Stage | 'mask'): string[] => [...new Set([...readsOf(stage), ...writesOf(stage)])]

const TYPES = {
  bool: /^(hasUv|isSprite|inTexels|isLocal|hasShadow)$/,
  int: /^instanceId$/,
  float:
    /^(aim|share|mask|coverage|alpha|unlit|roughness|metalness|falloff|shadow.*|dot.*|lampCount|inCone|edge|fold|pixel)$/,
  vec2: /^(uv|screen)$/,
  vec4: /^(texel|record)$/,
  mat4: /^(toWorld|instanceMatrix)$/,
}

/** A field's type in GLSL. */
export const typeOf = (field: string): string =>
  Object.entries(TYPES).find(([, fields]) => fields.test(field))?.[0] ?? 'vec3'

/** The fields that some GLSL names. */
export const fieldsIn = (code: string): string[] => [...new Set(code.match(/(?<=\bsurface\s*\.\s*)\w+/g))]

export const assigns = (code: string, field: string): boolean =>
  new RegExp(`\\bsurface\\s*\\.\\s*${field}\\b(\\.\\w+|\\[[^\\]]*\\])*\\s*([-+*/]?=(?!=)|\\+\\+|--)`).test(code)

/** The fields that a stage writes. A function may write those that are passed to it, if a head has `out` parameters. */
export const writtenIn = (code: string, stage: Stage | 'mask', heads: readonly string[]): string[] =>
  writesOf(stage).filter(
    (field) =>
      assigns(code, field) ||
      (heads.some((head) => /\b(in)?out\s/.test(head)) &&
        new RegExp(`[(,]\\s*surface\\.${field}(\\.\\w+)?\\s*[,)]`).test(code)),
  )
