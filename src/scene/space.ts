import { Matrix4 } from 'three'
import { extentOf } from './extent.js'
import type { Draw } from '../core/layer.js'
import { hasUv } from './kinds.js'
import { uvUnpackingOf } from './quantised.js'

export type Space = 'uv' | 'screen' | 'object' | 'world' | 'model'

/** The space that a draw really uses. */
export const spaceIn = (space: Space, { mesh }: Draw): Space =>
  space === 'uv' && !hasUv(mesh.geometry) ? 'object' : space

/** The field of `surface` that `surface.place` stands for in each space. */
export const PLACES: Record<string, string | undefined> = {
  world: 'worldPosition',
  object: 'objectPosition',
  screen: 'screen',
  uv: 'uv',
}

export const isFlat = (space: unknown): boolean => space === 'uv' || space === 'screen'

const [viewProjection, toModel] = /* @__PURE__ */ Array.from({ length: 2 }, () => new Matrix4())

/** From the geometry at rest to the layered object's space, in its own units or in its heights. */
export function toOwnerOf(layer: { space?: Space }, draw: Draw): Matrix4 {
  const extent = extentOf(draw)
  const toOwner = extent.toOwner(draw.mesh)
  const zoom = 1 / extent.height
  return layer.space === 'model' ? toModel.makeScale(zoom, zoom, zoom).multiply(toOwner) : toOwner
}

/** The frame's width over its height. */
export const aspectOf = ({ camera: { projectionMatrix } }: Draw): number =>
  Math.abs(projectionMatrix.elements[5] / projectionMatrix.elements[0])

/** What a shader needs to find a fragment's place. A technique that uses them is `perMesh`. */
export const spaceUniforms = {
  toUv: ['mat3', (_: object, draw: Draw) => uvUnpackingOf(draw)],
  toOwner: ['mat4', toOwnerOf],
  aspect: ['float', (_: object, draw: Draw) => aspectOf(draw)],
  viewProjection: [
    'mat4',
    (_: object, { camera }: Draw) =>
      viewProjection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
  ],
} as const
