// The spaces in which a pattern can lie.
import { Box3, Matrix4 } from 'three'
import type { Draw, MeshDraw } from '../core/draw.js'
import { boundsOf, expandByMesh } from './bounds.js'
import { extentOf } from './extent.js'
import { hasUv } from './kinds.js'

export type Space = 'uv' | 'screen' | 'object' | 'world' | 'model'

const toModel = /* @__PURE__ */ new Matrix4()
const box = /* @__PURE__ */ new Box3()

/** From the geometry at rest to the layered object's space, in its own units or in its heights. */
export function toOwnerOf(space: Space, draw: MeshDraw): Matrix4 {
  const extent = extentOf(draw)
  const toOwner = extent.toOwner(draw.mesh)
  const zoom = 1 / extent.height
  return space === 'model' ? toModel.makeScale(zoom, zoom, zoom).multiply(toOwner) : toOwner
}

/** The frame's width over its height. */
export const aspectOf = ({ camera: { projectionMatrix } }: Draw): number =>
  Math.abs(projectionMatrix.elements[5] / projectionMatrix.elements[0])

export interface Bounds {
  /** The space that was asked for, or `'object'` in place of `'uv'` on a mesh that has no UVs. */
  space: Space
  /** The next call writes to the same box. */
  box: Box3
}

const bounds: Bounds = { space: 'object', box }

/** The box in which `surface.place` lies: over all that the layer was applied to, or over the one mesh that is drawn. */
export function boundsIn(space: Space, draw: MeshDraw, over: 'layer' | 'mesh' = 'layer'): Bounds {
  const { mesh } = draw
  space = bounds.space = space === 'uv' && !hasUv(mesh.geometry) ? 'object' : space
  if (space === 'uv' || space === 'screen') {
    box.min.setScalar(0)
    box.max.set(space === 'uv' ? 1 : aspectOf(draw), 1, 0)
  } else if (over === 'mesh') {
    if (space === 'world') expandByMesh(box.makeEmpty(), mesh, mesh.matrixWorld)
    else box.copy(boundsOf(mesh.geometry)).applyMatrix4(toOwnerOf(space, draw))
  } else {
    const extent = extentOf(draw)
    box.copy(space === 'world' ? extent.worldBox : extent.box)
    if (space === 'model') for (const corner of [box.min, box.max]) corner.divideScalar(extent.height)
  }
  return bounds
}
