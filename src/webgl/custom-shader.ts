// Puts layers around a shader that may have none of three's chunks. They are written into a small shader that has the
// chunks, and then cut out of it.
import { LinearSRGBColorSpace, ShaderChunk, type Texture } from 'three'
import type { Draw } from '../core/draw.js'
import { declareUv } from '../core/glsl-code.js'
import { FRAGMENT_STAGES } from '../core/stages.js'
import { transformOf } from '../core/textures.js'
import { isBuiltIn } from '../scene/kinds.js'
import type { Uniforms } from './internals.js'
import type { Linker } from './linker.js'
import { chunk, MAIN, type ProgramVariant, type Shader } from './part.js'
import { patchShader } from './patch.js'

const PROJECT = '#include <project_vertex>'
const CLIP = '#include <clipping_planes_vertex>'
const ANY_MAIN = /\bvoid\s+main\s*\(\s*(void\s*)?\)\s*{/

const FRAGMENT = `${MAIN}
  vec4 diffuseColor = gl_FragColor;
  #include <map_fragment>
  #include <alphamap_fragment>
  #include <alphatest_fragment>
  #include <alphahash_fragment>
  vec3 outgoingLight = diffuseColor.rgb;
  #include <opaque_fragment>
  #include <fog_fragment>
}`

/** Chunks that only mark places. The custom shader does their work itself, or doesn't want it done. */
const ANCHORS: Record<string, string> = {
  alphatest_fragment: '',
  alphahash_fragment: '',
  fog_fragment: '',
  opaque_fragment: 'gl_FragColor = vec4(outgoingLight, diffuseColor.a);',
}

/** Names that are always changed in the layers' code, where they would pick up the custom shader's own. */
const PRIVATE = 'USE_MAP USE_ALPHAMAP USE_EMISSIVEMAP STANDARD LAMBERT PHONG TOON map alphaMap vMapUv vAlphaMapUv'

/** The names of a piece of code's functions and macros. */
const DECLARED = /(?<=(#define|float|int|bool|void|vec\d|mat\d) )(?!main)\w+(?=\(| \d)/g

/** Gives the layers' code three's common functions, and renames all in it that would clash with `source`. */
function fitTo(source: string, code: string, hidden: string[]): string {
  if (!source.includes(chunk('common'))) code = `${chunk('common')}\n${code}`
  code = code.replace(/#include <(\w+)>/g, (_, name: keyof typeof ShaderChunk) => ANCHORS[name] ?? ShaderChunk[name])
  const taken = new Set(source.match(/\w+/g))
  const clashing = (code.match(DECLARED) ?? []).filter((name) => taken.has(name))
  const renamed = new Set([...PRIVATE.split(' '), ...hidden, ...clashing])
  return code.replace(/\w+/g, (name) => (renamed.has(name) ? `rn_${name}` : name))
}

/** Makes a shader's `main` a function, and takes its macros out of the way of the code that follows. */
const renameMain = (source: string): string =>
  `#define main rn_main\n${source}\n` +
  ['main', ...(source.match(/(?<=#define\s+)\b(?!saturate)\w+/g) ?? [])].map((name) => `#undef ${name}\n`).join('')

const INPUTS = 'viewMatrix|cameraPosition'
const VERTEX_INPUTS =
  '(model|modelView|projection|normal|instance)Matrix|position|normal|uv|instanceColor|skinIndex|skinWeight'

/** Makes a raw shader an ordinary one, for which three declares its own inputs. */
function makeOrdinary(shader: Shader): void {
  const without = (source: string, names: string): string =>
    source.replace(new RegExp(`\\b(uniform|attribute|in)(\\s+\\w+){1,2}\\s+(${names})\\s*;`, 'g'), '')
  shader.isRawShaderMaterial = shader.vertexColors = false
  shader.vertexShader = without(shader.vertexShader, `${INPUTS}|${VERTEX_INPUTS}`)
  shader.fragmentShader = without(shader.fragmentShader, INPUTS)
}

/** A pass's shader lacks the maps of the mesh's own material, which the layers cut by. This declares them. */
function borrowMaps({ material }: Draw, uniforms: Uniforms): [head: string, varyings: string] {
  let [head, varyings] = ['', '']
  for (const [name, uv] of Object.entries({ map: 'vMapUv', alphaMap: 'vAlphaMapUv' })) {
    const texture = (): Texture => (material as unknown as Record<string, Texture>)[name]
    if (!texture()) continue
    head += `#define USE_${name.toUpperCase()}\nuniform sampler2D ${name};uniform mat3 rn_${name}Matrix;varying vec2 ${uv};\n`
    varyings += `${uv} = (rn_${name}Matrix * vec3(uv${texture().channel || ''}, 1.0)).xy;`
    Object.assign(uniforms, {
      [`rn_${name}`]: Object.defineProperty({}, 'value', { get: texture }),
      [`rn_${name}Matrix`]: Object.defineProperty({}, 'value', { get: () => texture() && transformOf(texture()) }),
    })
  }
  return [head, varyings]
}

/** The layers' vertex stages run after the shader's own `main`, on the point that it left in `gl_Position`. */
const moveAfter = (
  source: string,
  head: string,
  stages: string,
  varyings: string,
): string => `${renameMain(source)}${head}
  ${MAIN}
  rn_main();
  mat4 rn_toCamera = modelViewMatrix;
  #ifdef USE_INSTANCING
  rn_toCamera *= instanceMatrix;
  #endif
  vec4 mvPosition = vec4((inverse(projectionMatrix) * gl_Position).xyz, 1.0);
  vec3 rn_start = (inverse(rn_toCamera) * mvPosition).xyz, transformed = rn_start;
  ${source.includes('instanceStart') ? 'vec3 position = rn_start;' : ''}
  ${stages}
  vec4 rn_move = rn_toCamera * vec4(transformed - rn_start, 0.0);
  if (length(rn_move) < 1e18) {
    mvPosition += rn_move;
    gl_Position += projectionMatrix * rn_move;
  }
  ${varyings}
}`

/** Runs the fragment stages on a shader's output: while that is still linear, or else decoded. */
function colorAfter(shader: Shader, { inShadow, binding }: ProgramVariant, code: string): string {
  const { fragmentShader: source, outputColorSpace, glslVersion } = shader
  const output = glslVersion ? /\bout\s+(?:\w+\s+)?vec4\s+(\w+)\s*;/.exec(source)?.[1] : 'gl_FragColor'
  const signature = 'void rn_layers(inout highp vec4 rn_color)'
  const layers = code
    .replace(MAIN, `${signature} {rn_isDone = true;`)
    .replaceAll('gl_FragColor', 'rn_color')
    .replace('linearToOutputTexel', 'vec4')
  let [body, call] = [source, 'vec4 rn_color = vec4(1.0);rn_layers(rn_color);']
  if (output && !inShadow) {
    call = `rn_layers(${output});`
    if (binding.plan.maskOnView < 0 && !binding.plan.writesBuffer)
      body = source.replace(/#include <(tonemapping|colorspace)_fragment>/, `${call}\n$&`)
    if (outputColorSpace !== LinearSRGBColorSpace && !binding.plan.writesBuffer)
      call = `${output} = sRGBTransferEOTF(max(${output}, 0.0));${call}${output} = sRGBTransferOETF(${output});`
  }
  return `bool rn_isDone = false;${signature};\n${renameMain(body)}${layers}\n${MAIN}rn_main();if (!rn_isDone) {${call}}}`
}

export function patchCustom(shader: Shader, variant: ProgramVariant): Linker {
  if (shader.isRawShaderMaterial) makeOrdinary(shader)
  const { plan, draw } = variant.binding
  const source = shader.vertexShader
  // Where three's own projection is used, the stages can go before it, and all that the shader derives follows them.
  const isInline = source.indexOf(PROJECT) > source.search(ANY_MAIN)
  const has = (name: string): boolean => isInline && source.includes(chunk(name))
  const turnsNormals = has('normal_vertex')

  const small = {
    vertexShader: `${MAIN}\n${PROJECT}\n${CLIP}\n${turnsNormals ? chunk('normal_vertex') : ''}`,
    fragmentShader: FRAGMENT,
  } as Shader
  const linker = patchShader(small, variant)
  // A shader material's uniforms are its own object, which every stack would share.
  shader.uniforms = Object.create(shader.uniforms)

  const borrows = variant.inShadow && isBuiltIn(draw.material)
  let [shared, own] = borrows ? borrowMaps(draw, linker.uniforms) : ['', '']
  let inputs = borrows ? [1, 2, 3].map((channel) => `${declareUv(channel)}\n`).join('') : ''
  const hidden = [
    ...(shader.vertexColors ? [] : ['USE_COLOR', 'USE_COLOR_ALPHA']),
    has('skinbase_vertex') ? '' : 'USE_SKINNING',
    has('batching_vertex') ? '' : 'USE_BATCHING',
    has('morphtarget_pars_vertex') ? '' : 'USE_MORPHNORMALS',
  ]
  if (borrows && draw.material.vertexColors && !shader.vertexColors && !/\bcolor\b/.test(source)) {
    shared += '#define USE_COLOR\n#define USE_COLOR_ALPHA\n'
    inputs += 'attribute vec4 color;\n'
  }
  if (turnsNormals) {
    inputs += 'varying vec3 rn_viewNormal;\n'
    own += 'rn_viewNormal = transformedNormal;'
  }

  const [before, rest] = small.vertexShader.split(PROJECT)
  const pieces = [...(shared + inputs + before).split(MAIN), rest.split(CLIP)[0] + own]
  const [head, stages, varyings] = fitTo(source, pieces.join('@@'), hidden).split('@@')
  shader.vertexShader = isInline
    ? source
        .replaceAll(PROJECT, () => `${stages}\n${PROJECT}\n${varyings}\n`)
        .replace(ANY_MAIN, () => `\n${head}\n${MAIN}`)
    : moveAfter(source, head, stages, varyings)

  const stagesToRun = FRAGMENT_STAGES.slice(0, variant.inShadow ? 2 : undefined)
  if (plan.maskOnView >= 0 || plan.parts.flat().some((part) => stagesToRun.some((name) => part[name]))) {
    const code = shared + small.fragmentShader.replace('#define RN_NORMALS', '')
    shader.fragmentShader = colorAfter(shader, variant, fitTo(shader.fragmentShader, code, hidden))
  }
  return linker
}
