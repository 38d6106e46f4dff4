import type { Object3D } from 'three'
import { listLayers } from '../check-stack.js'
import { refuse } from '../refuse.js'
import type { Binding } from '../stack.js'

/** How drivers say that a program needs more than they have. */
const SHORTAGE = /.*(too many|exceed|could not pack|maximum|MAX_|out of resource).*/i

/** Takes the place of three's report, which names no layer, for a layered program that failed to link. */
export function reportLinkError(
  binding: Binding,
  scene: Object3D | null,
  gl: WebGLRenderingContext,
  program: WebGLProgram,
  shaders: WebGLShader[],
): void {
  const logs = shaders.map((shader) => gl.getShaderInfoLog(shader) ?? '')
  const log = [...logs, gl.getProgramInfoLog(program)].join('\n').replaceAll('\0', '').trim()
  const shortage = SHORTAGE.exec(log)
  // A shadow's draw has no scene. The mesh's own draw needs more still, and is refused in its turn.
  if (shortage) return scene ? refuse(binding, scene, shortage[0]) : undefined

  const failed = logs.findIndex((text) => text.includes('ERROR'))
  const number = Number(/ERROR: \d+:(\d+)/.exec(logs[failed])?.[1])
  const line = number ? gl.getShaderSource(shaders[failed])!.split('\n')[number - 1].trim() : ''
  console.error(`${listLayers(binding.plan.layers)}: the shader doesn't compile.\n${log}\n${line}`)
}
