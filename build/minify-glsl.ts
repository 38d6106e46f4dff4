// Makes GLSL shorter without changing what it computes. It relies on the layout of shaders/: a function starts at the
// left margin, and so does the brace that ends it.

const FUNCTION = /^\w[^;{}#]*\)\s*{\n[^]*?^}/gm
const BUILT_IN_TYPE = /^(bool|u?int|float|[biu]?vec[234]|mat[234](x[234])?|[iu]?sampler\w+)$/
/** Not a member, a swizzle, or the end of a number. */
const NAME = /(?<![\w.])[a-z_]\w*/gi
const NUMBER_CONSTANTS = /const (?:int|float) ((?:\w+ = -?[\d.]+(?:e-?\d+)?(?:, |;))+)(?<=;)/g

/**
 * In lower case, since macros are in upper case, and with the letters first that gzip finds most often. three unrolls
 * only loops over `i`, so that name is neither given nor taken.
 */
const LETTERS = [...'etrnosaclfdmpuhvgxyzwbkjq']
const SHORT_NAMES = [...LETTERS, ...LETTERS.map((letter) => letter + letter)]

/** Stands for code that is filled in later, and that may start or end with a sign. */
export const HOLE = '\0'

/** Drops the spaces and zeros that mean nothing from one line. */
function squeezeLine(line: string): string {
  if (/^\s*#/.test(line)) return line.trimStart()
  return line
    .replace(/ +/g, ' ')
    .replace(/ ?([(){}[\],;=*/?:<>|&^%!]) ?/g, '$1')
    .replace(/(?<!(?:^|[-+\0]) ?) ?([-+]) ?(?! ?([-+\0]|$))/g, '$1')
    .replace(/(?<![\w.\0])0(\.\d*[1-9])/g, '$1')
    .replace(/(\d\.)0(?![\w\0])/g, '$1')
}

/** For a piece of GLSL in a string. It keeps every name and every line end. */
export const squeezeGlsl = (code: string): string => code.replace(/\n +/g, '\n').replace(/.+/g, squeezeLine)

/** Writes a function's constants that are plain numbers where they are used. */
function inlineNumbers(code: string): string {
  const values = new Map<string, string>()
  const rest = code.replace(NUMBER_CONSTANTS, (_, list: string) => {
    for (const [, name, value] of list.matchAll(/(\w+) = ([^,;]+)/g)) {
      if (values.has(name)) throw new Error(`${name} is declared twice in one function. Rename one of them.`)
      values.set(name, value.startsWith('-') ? `(${value})` : value)
    }
    return ''
  })
  return rest.replace(NAME, (name) => values.get(name) ?? name)
}

/** The names of a function's parameters and variables. */
function localsOf(code: string, structs: string[]): Set<string> {
  const locals = new Set<string>()
  const tokens = code.slice(code.indexOf('(')).match(/[\w.]+|\S/g)!
  let depth = 0
  /** The depth at which a comma goes on with a declaration, as in `float a = max(x, y), b;`. */
  let listDepth: number | undefined
  tokens.forEach((token, at) => {
    const before = tokens[at - 1]
    if ('(['.includes(token)) depth++
    else if (')]'.includes(token)) depth--
    else if (';{'.includes(token)) listDepth = undefined
    else if (/^[a-z_]/i.test(token)) {
      const followsType = BUILT_IN_TYPE.test(before) || structs.includes(before)
      if (followsType && at > tokens.indexOf('{')) listDepth = depth
      if (followsType || (before === ',' && depth === listDepth)) locals.add(token)
    }
  })
  locals.delete('i')
  return locals
}

/**
 * Gives a function's parameters and variables short names. A name is renamed throughout the function, so a function
 * can't use one name both for a global and for a local.
 */
function shortenLocals(code: string, structs: string[]): string {
  const locals = localsOf(code, structs)
  const others = code.match(NAME)!.filter((name) => !locals.has(name))
  const free = SHORT_NAMES.filter((name) => !others.includes(name))
  const names = new Map([...locals].map((name, index) => [name, free[index]]))
  return code.replace(NAME, (name) => names.get(name) ?? name)
}

/** For a whole file. Functions, structs and globals keep their names. Only directives keep their lines. */
export function minifyGlsl(source: string): string {
  const structs = [...source.matchAll(/^struct (\w+)/gm)].map(([, name]) => name)
  return source
    .replace(/\r|\/\/.*/g, '')
    .replace(FUNCTION, (code) => shortenLocals(inlineNumbers(code), structs))
    .split('\n')
    .map((line) => (/^\s*#/.test(line) ? `\n${line}\n` : `${line} `))
    .join('')
    .replace(/.+/g, (line) => squeezeLine(line).trim())
    .replace(/\n+/g, '\n')
}

/** The functions, structs and constants that a minified file declares. */
export function globalsOf(code: string): string[] {
  let outside = code.replace(/^#.*/gm, '')
  while (outside !== (outside = outside.replace(/\([^()]*\)|{[^{}]*}/g, '@')));
  return [...outside.matchAll(/(?<=\w |,)\w+(?=[@=])/g)].map(([name]) => name)
}
