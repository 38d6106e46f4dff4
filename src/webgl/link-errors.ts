import type { Object3D } from 'three'
import { listLayers } from '../core/check-stack.js'
import { TECHNIQUE } from '../core/layer.js'
import { STATE } from '../core/parameter-state.js'
import { refuse } from '../scene/refuse.js'
import type { Binding } from '../scene/binding.js'

/** The driver's log, and the lines that lead up to the one that it blames, last first. */
const failures = /* @__PURE__ */ new WeakMap<WebGLProgram, [log: string, lines: string[]]>()

/** Takes the place of three's report, which names no layer. */
export function noteFailure(gl: WebGLRenderingContext, program: WebGLProgram, ...shaders: WebGLShader[]): void {
  const shader = shaders.find((each) => !gl.getShaderParameter(each, gl.COMPILE_STATUS))
  const log = (shader ? gl.getShaderInfoLog(shader) : gl.getProgramInfoLog(program))!.replaceAll('\0', '').trim()
  failures.set(program, [log, shader ? blamedLines(gl.getShaderSource(shader)!, log) : []])
}

function blamedLines(source: string, log: string): string[] {
  const end = +(/ERROR: \d+:(\d+)/.exec(log)?.[1] ?? 0)
  if (!end) return []
  // A missing semicolon is noticed a line or two later.
  const lines = source.split('\n')
  return lines.slice(end - 3, end).reverse()
}

/** Reports an error at its line of a user's definition. Returns whether it is from one. */
function reportInDefinition({ plan }: Binding, log: string, lines: string[]): boolean {
  for (const line of lines) {
    for (const instance of plan.instances) {
      const place = instance[TECHNIQUE].trace?.(line, instance[STATE])
      if (!place) continue
      instance[STATE].warn(place, `${place}\n${log.replace(/ERROR: \d+:\d+: /g, '')}`, 'error')
      return true
    }
  }
  return false
}

/** Warns that someone's own shader doesn't compile with the layers, unless a user's definition is to blame. */
export function reportCustom(binding: Binding, program: WebGLProgram, name: string): void {
  const [log = '', lines = []] = failures.get(program) ?? []
  if (reportInDefinition(binding, log, lines)) return
  console.warn(`${listLayers(binding.plan.layers)}: ${name} can't be patched, and is drawn as it is.\n${log}`)
}

/** Says why a stack's program didn't link, and leaves its layers out from then on. */
export function reportFailure(binding: Binding, scene: Object3D, program: WebGLProgram): void {
  if (!failures.has(program)) return
  const [log, lines] = failures.get(program)!
  const shortage = /.*(too many|exceed|could not pack|packing limits|maximum|MAX_|out of resource).*/i.exec(log)
  if (shortage) return refuse(binding, scene, shortage[0])

  binding.isRefused = true
  if (reportInDefinition(binding, log, lines)) return
  console.error(`${listLayers(binding.plan.layers)}: the shader doesn't compile.\n${log}\n${lines[0] ?? ''}`)
}
