// Checks the `$names` of a body, and carries a variable from the stage that declares it to the later ones that read it.
import type { Code } from './layer.js'
import { VERTEX_STAGES, type Stage } from './stages.js'

/** A `$name` after a word is being declared, unless the word is one of these. */
const NO_TYPE = /^(return|else|case|do|if|ifdef|ifndef|elif|defined|undef)$/

/** The `$names` that some code declares, with their types. */
function declaredIn(code: string): Map<string, string> {
  const declared = new Map<string, string>()
  const bare = code.replace(/\/\/.*/g, '')
  for (const { 0: start, 1: type, index } of bare.matchAll(/(?<![\w$])(\$?[a-z_]\w*)(?:\[\w*\])?\s+(?=\$\w)/gi)) {
    if (NO_TYPE.test(type)) continue
    let rest = bare.slice(index + start.length).split(/[;{]/, 1)[0]
    // What is left outside all brackets is the list of names, as in `float $a = max(x, $b), $c;`.
    while (rest !== (rest = rest.replace(/\([^()]*\)/g, '')));
    for (const [, name] of rest.split(')', 1)[0].matchAll(/(?:^|,\s*)\$(\w+)/g)) declared.set(name, type)
  }
  return declared
}

type Fail = (stage: string, cause: string) => never

/** Changes `code` in place, and returns those of `helpers` that it calls, in their order. */
export function carryNames(code: Code, props: string[], helpers: string[], fail: Fail): string[] {
  const pieces = [
    ...(['vertexHead', 'fragmentHead'] as const).map((head) => [head, code[head].join('\n')]),
    ...Object.entries(code.stages),
  ].map(([stage, text]) => ({ stage: stage as Stage, text, declared: declaredIn(text) }))
  const [carried, called] = [new Set<string>(), new Set<string>()]

  pieces.forEach((piece, index) => {
    const { stage, text } = piece
    for (const name of new Set(text.match(/(?<=\$)\w*/g))) {
      const home = pieces.slice(0, index + 1).findLast(({ declared }) => declared.has(name))
      if (props.includes(name)) {
        if (home) fail(stage, `declares $${name}, which is a parameter. Rename one of them`)
      } else if (!home) {
        const cause = `has $${name}, which is no parameter, and which it doesn't declare`
        if (!helpers.includes(name)) fail(stage, `${cause}. Its parameters are ${props.join(', ')}`)
        called.add(name)
      } else if (home !== piece && !home.stage.endsWith('Head')) {
        if (VERTEX_STAGES.includes(home.stage as never))
          fail(stage, `has $${name} of the ${home.stage} stage. Declare it as a varying, in both heads`)
        const type = home.declared.get(name)
        carried.add(`${type} $rnKept${name};`)
        code.stages[home.stage] += `\n$rnKept${name} = $${name};`
        code.stages[stage] = `${type} $${name} = $rnKept${name};\n${code.stages[stage]}`
      }
    }
  })
  code.fragmentHead.push(...carried)
  return helpers.filter((name) => called.has(name))
}
