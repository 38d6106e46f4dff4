// Marks each line of a body with where it came from, so that a compiler's error can be traced to the author's line.

const MARK = /\/\/@(\w+):(\d+)$/

const withoutComments = (code: string): string =>
  code.replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => comment.replace(/.+/g, ' '))

/** Also takes out the comments. A mark may not end a continued line, nor split what three's unrolling looks for. */
export function markLines(code: string, stage: string): string {
  const lines = withoutComments(code).split(/\r?\n/)
  const takesMark = (line: string, next = ''): boolean =>
    /[^\s\\]\s*$/.test(line) && !/^\s*#pragma/.test(line) && !/^\s*(#pragma unroll_loop_end|{)/.test(next)
  return lines.map((line, at) => (takesMark(line, lines[at + 1]) ? `${line} //@${stage}:${at + 1}` : line)).join('\n')
}

/** Says which line of a body a line of the whole shader is, if it is one. `written` gives the body's texts for a stage. */
export function traceLine(line: string, written: (stage: string) => readonly string[]): string | undefined {
  const [, stage, number] = MARK.exec(line) ?? []
  for (const text of stage ? written(stage) : []) {
    // Several layers may have a line with this mark. The text between its `$names` tells which layer's it is.
    const own = withoutComments(text).split('\n')[+number - 1]
    if (own?.trim() && own.split(/\$[\w.]+\s*\(?/).every((piece) => line.includes(piece.trim())))
      return `glsl.${stage}, line ${number}: ${text.split('\n')[+number - 1].trim()}`
  }
}
