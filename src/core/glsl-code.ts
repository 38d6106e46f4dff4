// Reads a definition's GLSL at its present modes, before any compiler does. Both back ends start from the result.
import type { Texture } from 'three'
import blend from '../../shaders/lib/blend.glsl'
import hash from '../../shaders/lib/hash.glsl'
import noise from '../../shaders/lib/noise.glsl'
import onScreen from '../../shaders/lib/on-screen.glsl'
import tear from '../../shaders/lib/tear.glsl'
import triplanar from '../../shaders/lib/triplanar.glsl'
import { carryNames } from './glsl-names.js'
import { markLines } from './glsl-lines.js'
import type { Code, Technique } from './layer.js'
import type { ParameterState } from './parameter-state.js'
import { isSrgbVideo } from './parameters.js'
import { assigns, fieldsIn, fieldsOf, STAGES, typeOf, VERTEX_STAGES, writesOf, type Stage } from './stages.js'

type Body = Record<string, string | readonly string[] | ((props: never) => string | readonly string[]) | undefined>

/** One stage or head of a body, as it is written for these values. */
export function textsOf(body: object, key: string, values: object): readonly string[] {
  const written = (body as Body)[key]
  return [(typeof written === 'function' ? written(values as never) : written) ?? []].flat().filter(Boolean)
}

/** The functions that any stage can call, unless the body declares that name itself. */
const HELPERS: Record<string, [call: string, heads: string[]]> = {
  valueNoise: ['rn_valueNoise(', [hash, noise]],
  cellNoise: ['rn_cellNoise(', [hash, noise]],
  triplanar: ['rn_triplanar(', [triplanar]],
  blendOver: ['rn_blend($blend, ', [blend]],
  onScreen: ['rn_onScreen($rnToneMapping, ', [onScreen]],
  mixLight: ['rn_mixLight($rnToneMapping, ', [onScreen]],
}

/** Fills in `$name.isSet`, `.isEncoded` and `.transform`. A WebGPURenderer has decoded a video before a shader sees it. */
export const withMembers = (code: string, { parameters, values }: ParameterState, nodes: boolean): string =>
  code.replace(/\$(\w+)\.(isSet|isEncoded|transform)\b/g, (all, name: string, member: string) => {
    if (parameters[name]?.isTarget && member === 'isSet') return `$rnIsSet${name}`
    if (parameters[name]?.kind !== 'texture') return all
    if (member === 'transform') return `$rnTransform${name}`
    return String(member === 'isSet' ? !!values[name] : !nodes && isSrgbVideo(values[name] as Texture | undefined))
  })

/** three declares the further sets of UVs only for its own maps. */
export const declareUv = (channel: number): string =>
  `#ifndef USE_UV${channel}\n#define USE_UV${channel}\nattribute vec2 uv${channel};\n#endif`

/** Makes `$name.uv` a varying, with the texture's own set of UVs and its own transform. */
function addUvs(code: Code, { parameters, values }: ParameterState): void {
  for (const name of new Set(JSON.stringify(code).match(/(?<=\$)\w+(?=\.uv\b)/g))) {
    if (parameters[name]?.kind !== 'texture') continue
    const channel = (values[name] as Texture | undefined)?.channel || ''
    const varying = `varying vec2 $rnUv${name};`
    mapCode(code, (text) => text.replaceAll(`$${name}.uv`, () => `$rnUv${name}`))
    if (channel) code.vertexHead.unshift(declareUv(channel))
    code.vertexHead.unshift(varying)
    code.fragmentHead.unshift(varying)
    code.stages.varyings = `$rnUv${name} = ($rnLayout${name} * vec3(uv${channel}, 1.0)).xy;\n${code.stages.varyings ?? ''}`
  }
}

export function mapCode({ vertexHead, fragmentHead, stages }: Code, change: (text: string) => string): void {
  for (const texts of [vertexHead, fragmentHead, stages] as Record<string, string>[])
    for (const key in texts) texts[key] = change(texts[key])
}

/** Puts a helper's heads into each shader that calls it, and spells out the calls. */
function addHelper(code: Code, name: string): void {
  const call = new RegExp(`\\$${name}\\s*\\(`, 'g')
  const calls = (text = ''): boolean => text.search(call) >= 0
  const stages = Object.keys(code.stages).filter((stage) => calls(code.stages[stage as Stage]))
  const isVertex = (stage: string): boolean => VERTEX_STAGES.includes(stage as never)
  const [replacement, heads] = HELPERS[name]
  // A mask may run in either shader, so both get the heads.
  if (code.vertexHead.some(calls) || stages.some(isVertex) || calls(code.stages.mask)) code.vertexHead.unshift(...heads)
  if (code.fragmentHead.some(calls) || !stages.every(isVertex)) code.fragmentHead.unshift(...heads)
  mapCode(code, (text) => text.replace(call, () => replacement))
}

/** The fields that `ragged` shifts. */
export const TORN = /^(place|uv|screen|(world|object|model)?[pP]osition)$/

export const tearHeads = (): string[] => [hash, tear]

export const isRagged = ({ parameters, given }: ParameterState): boolean =>
  !!parameters.ragged?.isShared && given.has('ragged')

/** For `ragged`: shifts the positions that a mask reads by noise. If it reads none, its result gets the noise. */
function addTear(code: Code): void {
  const torn = (at: string, isFlat: boolean): string =>
    isFlat ? `${at} + rn_tear(vec3(${at}, 0.0), $ragged).xy` : `${at} + rn_tear(${at}, $ragged)`
  const text = code.stages.mask!.replace(/\$rnUv\w+/g, (uv) => `(${torn(uv, true)})`)
  const shifts = fieldsIn(text).flatMap((name) => {
    const at = `surface.${name}`
    if (name.endsWith('Normal')) return `${at} = normalize(${at} + rn_tear(surface.objectPosition, $ragged));`
    return TORN.test(name) ? `${at} = ${torn(at, typeOf(name) === 'vec2')};` : []
  })
  const isShifted = shifts.length || text !== code.stages.mask
  const fray = isShifted ? '' : 'surface.mask = rn_fray(surface.mask, surface.objectPosition, $ragged);'
  code.stages.mask = `${shifts.join('')}{\n${text}\n}${fray}`
  for (const head of [code.vertexHead, code.fragmentHead]) head.unshift(...tearHeads())
}

/** What is wrong with the fields of `surface` that a stage names, if anything is. */
function faultIn(stage: Stage | 'mask', code: string): string | undefined {
  const [known, writes] = [fieldsOf(stage), writesOf(stage)]
  for (const name of fieldsIn(code)) {
    if (!known.includes(name)) return `has surface.${name}, which isn't there. It has ${known.join(', ')}`
    // A stage may well scale its own copy of the UVs.
    if (assigns(code, name) && ![...writes, 'uv', 'screen'].includes(name))
      return `can't write surface.${name}. It writes ${writes.join(', ')}`
  }
}

function read({ glsl, uniforms, backend, expand }: Technique, state: ParameterState): Code {
  function fail(stage: string, cause: string): never {
    throw new Error(`${state.label}: glsl.${stage} ${cause}.`)
  }
  const code: Code = { vertexHead: [], fragmentHead: [], stages: {} }
  for (const head of ['vertexHead', 'fragmentHead'] as const) {
    code[head] = textsOf(glsl!, head, state.values).map((text) => markLines(text, head))
    if (code[head].some((text) => fieldsIn(text).length && !/\w\s+surface\s*[,)=;]/.test(text)))
      fail(head, "can't see surface. Pass it what it needs from a stage")
  }
  for (const stage of [...STAGES, 'mask'] as const) {
    const [text] = textsOf(glsl!, stage, state.values)
    const fault = text && faultIn(stage, (code.stages[stage] = markLines(text, stage)))
    if (fault) fail(stage, fault)
  }

  const props = Object.keys({ ...state.parameters, ...uniforms }).filter(
    (name) => state.parameters[name]?.kind !== 'selector' && !/^rn[A-Z]/.test(name),
  )
  const helpers = Object.keys(HELPERS).filter((name) => name !== 'blendOver' || props.includes('blend'))
  const called = carryNames(code, props, expand ? [...helpers, 'edgesAt', 'seenAt'] : helpers, fail)
  if ('mask' in glsl! && !glsl.vertexHead) code.vertexHead = [...code.fragmentHead]
  for (const name of called) if (name in HELPERS) addHelper(code, name)
  expand?.(code)
  addUvs(code, state)
  if (isRagged(state)) addTear(code)
  mapCode(code, (text) => withMembers(text, state, backend.nodes))
  return code
}

/**
 * Makes a technique's `codeOf`. That throws on a `$name` or a field that doesn't exist. It keeps each result, of which
 * there are as many as there are combinations of modes in use.
 */
export function codeReader(): Technique['codeOf'] {
  const known = new Map<string, Code>()
  return function (this: Technique, state) {
    const { programKey } = state
    if (!known.has(programKey)) known.set(programKey, read(this, state))
    return known.get(programKey)!
  }
}
