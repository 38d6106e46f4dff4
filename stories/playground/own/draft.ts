// Between a source and the text in the editor.
import { literal } from '../../../src/leva/to-jsx.js'
import { problemsOf, type Problem } from './check.js'
import { checkCall, checkName, checkSource, stages, type Call, type Draft, type OwnSource } from './source.js'

export const callText = ([kind, ...args]: Call): string => `param.${kind}(${args.map(literal).join(', ')})`

export function draftOf({ name, period, parameters, glsl }: OwnSource): Draft {
  const lines = [
    `name: "${name}"`,
    period ? `period: ${period}` : '// period: 1',
    ...Object.entries(parameters).map(([key, call]) => `${key}: ${callText(call)}`),
  ]
  return { ...glsl, parameters: lines.join('\n') }
}

const VALUE = /\s*(?:"([^"\\]*)"|'([^'\\]*)'|([\w.+-]+))\s*(?:,|$)/gy

/** Numbers, words in quotes, true and false, between commas. Brackets round them make no difference. */
function readValues(text: string): unknown[] {
  const list = text.trim().replace(/^\[(.*)\]$/, '$1')
  const found = [...list.matchAll(VALUE)]
  if (found.map(([all]) => all).join('') !== list)
    throw new Error('only numbers, words in quotes, true and false go here')
  return found.map(([, a, b, bare]) => a ?? b ?? (/^(true|false)$/.test(bare) ? bare === 'true' : Number(bare)))
}

function readLine(line: string, source: OwnSource): void {
  const [, key, value] = /^(\w+)\s*:\s*(.*?),?$/.exec(line) ?? []
  const [, kind, args] = /^param\.(\w+)\((.*)\)$/.exec(value) ?? []
  if (kind) {
    if (Object.hasOwn(source.parameters, key)) throw new Error(`there is already a ${key}`)
    const values = readValues(args)
    source.parameters[key] = checkCall(
      key,
      kind === 'color' && values.length === 3 ? [kind, values] : [kind, ...values],
    )
  } else if (key === 'name') source.name = checkName(readValues(value)[0])
  else if (key === 'period' && +value > 0) source.period = +value
  else throw new Error('write a line like count: param.number(8, 1, 40), name: "Stripes" or period: 1')
}

/** The source that a draft spells, if it compiles. */
export function readDraft(draft: Draft): { source?: OwnSource; problems: Problem[] } {
  const glsl = Object.fromEntries(stages.filter((stage) => draft[stage]?.trim()).map((stage) => [stage, draft[stage]]))
  const read: OwnSource = { name: 'Own', parameters: {}, glsl }
  const problems: Problem[] = []
  const note = (line: number, error: unknown): number =>
    problems.push({ tab: 'parameters', line, message: (error as Error).message })

  draft.parameters!.split('\n').forEach((text, index) => {
    const line = text.replace(/(^|\s)\/\/.*/, '').trim()
    try {
      if (line) readLine(line, read)
    } catch (error) {
      note(index + 1, error)
    }
  })
  if (problems.length) return { problems }
  try {
    const source = checkSource(read)
    problems.push(...problemsOf(source, draft.parameters))
    return problems.length ? { problems } : { source, problems }
  } catch (error) {
    note(1, error)
    return { problems }
  }
}
