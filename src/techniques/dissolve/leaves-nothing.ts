import { Box3, Vector3, type Vector2 } from 'three'
import { readUniform } from '../../core/definition.js'
import { passOf, TECHNIQUE, type Draw } from '../../core/layer.js'
import type { Values } from '../../core/parameters.js'
import { boundsOf, expandByMesh } from '../../scene/bounds.js'
import { spaceIn, toOwnerOf } from '../../scene/space.js'
import type { DissolveParameters } from './parameters.js'

const box = /* @__PURE__ */ new Box3()
const corner = /* @__PURE__ */ new Vector3()

let calls = 0

/** Whether a Dissolve has taken all of one mesh. A front may pass a part of a model long before `progress` is 1. */
export function leavesNothing(draw: Draw): boolean {
  const { layer, mesh } = draw
  const self = layer as unknown as Values<DissolveParameters>
  const { progress, shape } = self
  if (self.strength < 1 || layer.masks.length) return false
  if (self.invert) return progress <= 0
  const space = spaceIn(self.space, draw)
  if (progress >= 1 || shape === 'uniform' || space === 'uv' || space === 'screen') return progress >= 1

  // The scene may have changed since it was drawn.
  draw.pass = passOf(box, ++calls)
  if (space === 'world') expandByMesh(box.makeEmpty(), mesh, mesh.matrixWorld)
  else box.copy(boundsOf(mesh.geometry)).applyMatrix4(toOwnerOf(self, draw))

  // The same sums as dissolveFront's, at the corner that the front reaches last.
  const read = <Value>(name: string): Value => readUniform(layer, layer[TECHNIQUE], name, draw) as Value
  let along = -Infinity
  for (let index = 0; index < 8; index++) {
    corner.set(box[index & 1 ? 'max' : 'min'].x, box[index & 2 ? 'max' : 'min'].y, box[index & 4 ? 'max' : 'min'].z)
    along = Math.max(along, shape === 'radial' ? corner.distanceTo(read('origin')) : corner.dot(read('direction')))
  }
  const { x: start, y: perUnit } = read<Vector2>('journey')
  return 1 - progress + (Math.max((along - start) * perUnit, 0) - progress) / read<number>('spread') <= 0
}
