// Follows the directives and expands the macros.
import { fail, MAX_NESTING, MAX_TOKENS } from './errors.js'
import { isName, type Token } from './lexer.js'
import { applyBinary, applyUnary, precedenceOf } from './operators.js'
import { PREDEFINED } from './prelude.js'

type Macro = { parameters?: string[]; body: string[] }

export function preprocess(tokens: Token[]): Token[] {
  const macros = new Map<string, Macro>(Object.entries(PREDEFINED).map(([name, text]) => [name, { body: [text] }]))
  const conditions: { at: Token; isOn: boolean; isSettled: boolean; hasElse?: boolean }[] = []
  const isOn = (): boolean => conditions.at(-1)?.isOn ?? true
  let budget = MAX_TOKENS

  function spend(at: Token, count: number, depth: number): void {
    if ((budget -= count) < 0) fail(at, `Macros expand to more than ${MAX_TOKENS} tokens.`)
    if (depth > MAX_NESTING) fail(at, `Macros are nested more than ${MAX_NESTING} deep.`)
  }

  /** At depth 0 the input is the whole text. Deeper, it is a macro's argument or the condition of an `#if`. */
  function expand(input: Token[], depth: number): Token[] {
    const [pending, output] = [input.toReversed(), [] as Token[]]
    const peek = (): Token | undefined => {
      while (!depth && (pending.at(-1)?.words || (pending.length && !isOn()))) follow(pending.pop()!)
      return pending.at(-1)
    }
    while (peek()) {
      const token = pending.pop()!
      const macro = token.madeBy?.includes(token.text) ? undefined : macros.get(token.text)
      if (!macro || (macro.parameters && peek()?.text !== '(')) {
        output.push(token)
        continue
      }
      const lists: Token[][] = []
      for (let open = 0; macro.parameters && (open || !lists.length);) {
        const next = peek() ? pending.pop()! : fail(token, `The call of the macro ${token.text} is never closed.`)
        if (next.text === ')') open--
        if (open ? open === 1 && next.text === ',' : next.text === '(') lists.push([])
        else if (open) lists.at(-1)!.push(next)
        if (next.text === '(') open++
        spend(token, 1, depth)
      }
      const { parameters = [], body } = macro
      if (lists.length !== parameters.length && (parameters.length || lists.flat().length))
        fail(token, `The macro ${token.text} takes ${parameters.length} arguments, not ${lists.length}.`)
      const values = new Map(parameters.map((name, index) => [name, expand(lists[index], depth + 1)]))
      const madeBy = [...(token.madeBy ?? []), token.text]
      for (const text of body.toReversed()) {
        const made = values.get(text) ?? [{ text, source: token.source, line: token.line, madeBy }]
        spend(token, made.length || 1, madeBy.length)
        for (const each of made.toReversed()) pending.push(each)
      }
    }
    return output
  }

  function evaluate(at: Token, words: Token[]): boolean {
    const replaced = words.map(({ text }) => text).join(' ')
      .replace(/\bdefined (?:\( (\w+) \)|(\w+))/g, (_, a, b) => `${+macros.has(a ?? b)}`) // prettier-ignore
    const input = replaced.split(' ').map((text) => ({ text, source: at.source, line: at.line }))
    const rest = expand(input, 1).map(({ text }) => text).reverse() // prettier-ignore
    const refuse = (): never => fail(at, 'The condition of this directive is not an integer expression.')

    /** A name that is no macro is allowed where `&&` or `||` skips it. */
    function read(above: number, isSkipped: boolean, depth: number): number {
      const text = (depth < MAX_NESTING && rest.pop()) || refuse()
      let value = Number(text.replace(/u$/i, '').replace(/^0(?=\d)/, '0o'))
      if (text === '(') value = [read(0, isSkipped, depth + 1), rest.pop() === ')' || refuse()][0] as number
      else if (/^[-+!~]$/.test(text)) value = applyUnary(text, read(Infinity, isSkipped, depth + 1))
      else if (isName(text)) value = isSkipped ? 0 : fail(at, `${text} is not defined.`)
      else if (text.includes('.') || !Number.isInteger(value)) refuse()
      while (precedenceOf(rest.at(-1) ?? '') > above) {
        const operator = rest.pop()!
        const skips = isSkipped || operator === (value ? '||' : '&&')
        value = applyBinary(operator, value, read(precedenceOf(operator), skips, depth + 1)) | 0
      }
      return value
    }
    const value = read(0, false, 0)
    return rest.length ? refuse() : value !== 0
  }

  function follow(at: Token): void {
    if (!at.words?.length) return
    const [{ text: directive }, ...words] = at.words
    const texts = words.map(({ text }) => text)
    const name = (): string => (isName(texts[0] ?? '') ? texts[0] : fail(at, `#${directive} needs a name.`))
    if (/^if(n?def)?$/.test(directive)) {
      const holds =
        isOn() && (directive === 'if' ? evaluate(at, words) : macros.has(name()) === (directive === 'ifdef'))
      conditions.push({ at, isOn: holds, isSettled: holds || !isOn() })
    } else if (/^(elif|else|endif)$/.test(directive)) {
      const condition = conditions.pop() ?? fail(at, `This #${directive} has no #if.`)
      if (directive === 'endif') return
      if (condition.hasElse) fail(at, `This #${directive} follows an #else.`)
      const hasElse = directive === 'else'
      const holds = !condition.isSettled && (hasElse || evaluate(at, words))
      conditions.push({ at: condition.at, isOn: holds, isSettled: holds || condition.isSettled, hasElse })
    } else if (!isOn() || /^(pragma|extension|version|line)$/.test(directive)) return
    else if (directive === 'define' && texts[1] === '(' && !words[1].followsSpace) {
      const end = texts.indexOf(')')
      const parameters = texts.slice(2, end).filter((text) => text !== ',')
      if (end < 0 || !parameters.every(isName)) fail(at, `The parameters of the macro ${name()} must be names.`)
      macros.set(name(), { parameters, body: texts.slice(end + 1) })
    } else if (directive === 'define') macros.set(name(), { body: texts.slice(1) })
    else if (directive === 'undef') macros.delete(name())
    else if (directive === 'error') fail(at, `#error ${texts.join(' ')}`)
    else if (directive === 'include')
      fail(at, "#include can't be used on WebGPURenderer, which has no shader chunks. Paste in the code that you need.")
    else fail(at, `#${directive} is not a directive.`)
  }

  const output = expand(tokens, 0)
  return conditions.length ? fail(conditions[0].at, 'This #if has no #endif.') : output
}
