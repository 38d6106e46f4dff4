import type { Node, NodeBuilder } from 'three/webgpu'
import { GlslModule } from './glsl/module.js'
import type { Place } from './part.js'

const counts = /* @__PURE__ */ new WeakMap<NodeBuilder, number>()

/** A prefix for a module's names. It counts from 0 in each shader, so that equal shaders share a program. */
export function nextPrefix(builder: NodeBuilder): string {
  const count = counts.get(builder) ?? 0
  counts.set(builder, count + 1)
  return `rn${count}_`
}

/** Calls a function of some files of shaders/ that read no uniform. */
export function callGlsl<Type>(
  { builder, side }: Pick<Place, 'builder' | 'side'>,
  files: string[],
  name: string,
  ...args: Node[]
): Node<Type> {
  const sources = files.map((code) => ({ code }))
  const module = new GlslModule({ stage: side, sources, prefix: nextPrefix(builder), resolve: undefined as never })
  return module.call(name, ...args) as Node<Type>
}
