// Reads the GLSL that a user has written, before any compiler does.
import { isDev } from '../core/dev.js'
import type { LayerDescription } from '../core/layer.js'
import type { Parameters } from '../core/parameters.js'
import { HIDDEN, WRITES } from '../core/stages.js'
import { assigns, fieldsOf, namesIn, type Stage } from './surface.js'

export type Code = Record<string, string | undefined>

/** A `$name` after a word is being declared, unless the word is one of these. */
const NO_TYPE = /^(return|else|case|do|if|ifdef|ifndef|elif|defined|undef)$/

/** The `$names` that some code declares, with their types. */
function declaredIn(code: string): Map<string, string> {
  const declared = new Map<string, string>()
  for (const { 0: start, 1: type, index } of code.matchAll(/(?<![\w$])(\$?[a-z_]\w*)(?:\[\w*\])?\s+(?=\$\w)/gi)) {
    if (NO_TYPE.test(type)) continue
    let rest = code.slice(index + start.length).split(/[;{]/, 1)[0]
    // What is left outside all brackets is the list of names, as in `float $a = max(x, $b), $c;`.
    while (rest !== (rest = rest.replace(/\([^()]*\)/g, '')));
    for (const [, name] of rest.split(')', 1)[0].matchAll(/(?:^|,\s*)\$(\w+)/g)) declared.set(name, type)
  }
  return declared
}

function fail(label: string, stage: string, cause: string): never {
  throw new Error(`${label}: glsl.${stage} ${cause}.`)
}

/** Throws on a field of `surface` that a stage doesn't have, or can't write. */
function checkFields(label: string, stage: string, code: string): void {
  if (stage.endsWith('Head')) {
    if (namesIn(code).length && !/\w\s+surface\s*[,)=;]/.test(code))
      fail(label, stage, "can't see surface. Pass it what it needs from a stage")
    return
  }
  const fields = fieldsOf[stage === 'mask' ? 'coverage' : (stage as Stage)]
  const known = Object.keys(fields).filter((name) => fields[name] && (stage !== 'mask' || name !== 'coverage'))
  for (const name of namesIn(code)) {
    if (!known.includes(name))
      fail(
        label,
        stage,
        `has surface.${name}, which isn't there. It has ${known.filter((each) => !HIDDEN.test(each)).join(', ')}`,
      )
    // A stage may well scale its own copy of the UVs.
    if (assigns(code, name) && ![...WRITES[stage]!, 'uv', 'screen'].includes(name) && !HIDDEN.test(name))
      fail(label, stage, `can't write surface.${name}. It writes ${WRITES[stage]!.join(', ')}`)
  }
}

/**
 * Returns the code without comments, and with the variables of one stage carried to those after it. In development it
 * throws on a `$name` or a field that doesn't exist, and marks each line so that a compiler's error can be traced to it.
 */
export function readUserCode(label: string, definition: LayerDescription<Parameters>, glsl: Code): Code {
  const stages = [
    'vertexHead',
    'vertex',
    'fragmentHead',
    'coverage',
    'color',
    'lamp',
    'ambient',
    'light',
    'mask',
  ].filter((name) => glsl[name])
  const bare = stages.map((stage) =>
    glsl[stage]!.replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => comment.replace(/.+/g, ' ')),
  )
  const declared = bare.map(declaredIn)
  const props = Object.keys({ ...definition.parameters, ...definition.uniforms }).filter(
    (name) => definition.parameters[name]?.kind !== 'selector',
  )
  const result: Code = {}
  const carried = new Set<string>()

  stages.forEach((stage, index) => {
    const code = bare[index]
    result[stage] = code
    if (isDev())
      result[stage] = code.replace(
        /(?<=[^\s\\][ \t]*)$/gm,
        (_, at) => ` //@${stage}:${code.slice(0, at).split('\n').length}`,
      )

    for (const name of new Set(code.match(/(?<=\$)\w*/g))) {
      const home = declared.findLastIndex((names, at) => at <= index && names.has(name))
      if (isDev() && props.includes(name) && home >= 0)
        fail(label, stage, `declares $${name}, which is a parameter. Rename one of them`)
      if (props.includes(name)) continue
      if (isDev() && home < 0)
        fail(
          label,
          stage,
          `has $${name}, which is no parameter, and which it doesn't declare. Its parameters are ${props.join(', ')}`,
        )
      const from = stages[home]
      if (!from || home === index || from.endsWith('Head')) continue
      if (isDev() && from === 'vertex')
        fail(label, stage, `has $${name} of the vertex stage. Declare it as a varying, in both heads`)
      const type = declared[home].get(name)
      carried.add(`${type} $rnKept${name};`)
      result[from] += `\n$rnKept${name} = $${name};`
      result[stage] = `${type} $${name} = $rnKept${name};\n${result[stage]}`
    }

    if (isDev()) checkFields(label, stage, code)
  })
  if (carried.size) result.fragmentHead = [result.fragmentHead, ...carried].join('\n')
  return result
}

/** Finds the stage and the line of a definition that a line of the whole shader came from. */
export function traceLine(glsl: Code, marked: Code, line: string): string | undefined {
  const [, stage, number] = /\/\/@(\w+):(\d+)$/.exec(line) ?? []
  const own = marked[stage]?.split('\n').find((each) => each.endsWith(`//@${stage}:${number}`))
  // Several layers may have a line there. Its text tells them apart, whatever has become of its `$names`.
  const pieces = own?.split(/\$\w+/).map((piece) => piece.trim())
  if (pieces?.every((piece) => line.includes(piece)))
    return `glsl.${stage}, line ${number}: ${glsl[stage]!.split('\n')[+number - 1].trim()}`
}
