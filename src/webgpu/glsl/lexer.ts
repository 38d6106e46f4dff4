// Splits sources into tokens, and unrolls loops as WebGLRenderer does: before macros are expanded.
import { fail, MAX_SOURCE_LENGTH, MAX_TOKENS, type Place, type Source } from './errors.js'

export interface Token extends Place {
  /** Empty in the token that ends the text. */
  text: string
  /** Tells `#define A(x)` from `#define A (x)`. */
  followsSpace?: boolean
  /** On the `#` of a directive: the rest of its line. */
  words?: Token[]
  /** The macros that made this token, which may not expand again inside themselves. */
  madeBy?: string[]
}

const TOKEN =
  /(\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)|[^\S\n]+)|0[xX]\w*|\.?\d(?:[eE][+-]|[\w.])*|\w+|\+\+|--|&&|\|\||\^\^|(?:<<|>>|[-+*/%&|^<>=!])=?|[^]/g

export const isName = (text: string): boolean => /^[a-z_]/i.test(text)

export function tokenize(sources: readonly Source[]): Token[] {
  const places: Place[] = []
  let text = ''
  let isContinued = false
  for (const source of sources) {
    if (text.length + source.code.length > MAX_SOURCE_LENGTH)
      fail({ source, line: 1 }, `The GLSL is longer than ${MAX_SOURCE_LENGTH} characters.`)
    source.code.split(/\r\n?|\n/).forEach((code, index) => {
      if (!isContinued) places.push({ source, line: index + 1 })
      isContinued = code.endsWith('\\')
      text += isContinued ? code.slice(0, -1) : `${code}\n`
    })
  }

  const tokens: Token[] = []
  let [into, row, startsLine, followsSpace] = [tokens, 0, true, false]
  for (const [match, blank] of text.matchAll(TOKEN)) {
    if (match === '\n') [into, row, startsLine] = [tokens, row + 1, true]
    else if (blank?.startsWith('/*')) {
      if (!blank.endsWith('*/')) fail(places[row], 'This comment is never closed.')
      row += blank.split('\n').length - 1
    } else if (!blank) {
      const token: Token = { text: match, source: places[row].source, line: places[row].line, followsSpace }
      into.push(token)
      if (startsLine && match === '#') into = token.words = []
      startsLine = false
    }
    followsSpace = !!blank
  }
  return [...unroll(tokens), { ...places.at(-1)!, text: '' }]
}

const spell = (tokens: Token[]): string => tokens.map(({ text }) => text).join(' ')

const withIndex = (tokens: Token[], index: string): Token[] =>
  tokens.map((token, at) => {
    const isSubscript = token.text === 'i' && tokens[at - 1]?.text === '[' && tokens[at + 1]?.text === ']'
    if (!isSubscript && !token.words && !token.text.includes('UNROLLED_LOOP_INDEX')) return token
    const text = isSubscript ? index : token.text.replaceAll('UNROLLED_LOOP_INDEX', index)
    return { ...token, text, words: token.words && withIndex(token.words, index) }
  })

function unroll(tokens: Token[]): Token[] {
  const HEAD_LENGTH = 15
  const output: Token[] = []
  let start: number | undefined
  for (const token of tokens) {
    const directive = token.words && spell(token.words)
    if (directive === 'pragma unroll_loop_start') start ??= output.length
    else if (directive !== 'pragma unroll_loop_end' || start === undefined) output.push(token)
    else {
      // three leaves a loop of any other form as it is.
      const head = spell(output.slice(start, start + HEAD_LENGTH))
      const [, from, to] = /^for \( int i = (\d+) ; i < (\d+) ; i \+\+ \) \{$/.exec(head) ?? []
      if (to && output.at(-1)!.text === '}') {
        const loop = output.splice(start)
        const body = loop.slice(HEAD_LENGTH, -1)
        const size = body.reduce((sum, { words }) => sum + 1 + (words?.length ?? 0), 1)
        if (+to > MAX_TOKENS || start + (+to - +from) * size > MAX_TOKENS)
          fail(loop[0], `This loop unrolls to more than ${MAX_TOKENS} tokens.`)
        for (let index = +from; index < +to; index++) for (const copy of withIndex(body, `${index}`)) output.push(copy)
      }
      start = undefined
    }
  }
  return output
}
