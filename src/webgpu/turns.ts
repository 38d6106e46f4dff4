import { normalLocal } from 'three/tsl'
import type { NodeBuilder } from 'three/webgpu'
import type { Vec3 } from './types.js'

type Turn = (normal: Vec3) => Vec3

const turns = /* @__PURE__ */ new WeakMap<NodeBuilder, Turn[]>()

/** What `turnNormals` has done to this vertex. A hull does the same to the other faces at its corner. */
export const turnsOf = (builder: NodeBuilder): Turn[] => turns.get(builder) ?? []

/** Turns the vertex's normal, in the mesh's space. */
export function turnNormals(builder: NodeBuilder, turn: Turn): void {
  if (builder.geometry.hasAttribute('normal')) normalLocal.assign(turn(normalLocal))
  turns.set(builder, [...turnsOf(builder), turn])
}
