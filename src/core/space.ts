import { Matrix4 } from 'three'
import { extentOf } from './extent.js'
import type { Draw } from './layer.js'

export type Space = 'uv' | 'screen' | 'object' | 'world'

/** The space that a draw really uses. */
export const spaceIn = (space: Space, { mesh }: Draw): Space =>
  space === 'uv' && !mesh.geometry.attributes.uv ? 'object' : space

const viewProjection = /* @__PURE__ */ new Matrix4()

/** The frame's width over its height. */
export const aspectOf = ({ camera: { projectionMatrix } }: Draw): number =>
  Math.abs(projectionMatrix.elements[5] / projectionMatrix.elements[0])

/** What a shader needs to find a fragment's place. A technique that uses them is `perMesh`. */
export const spaceUniforms = {
  hasUv: ['bool', (_: object, draw: Draw) => spaceIn('uv', draw) === 'uv'],
  toOwner: ['mat4', (layer: object, draw: Draw) => extentOf(layer, draw).toOwner(draw.mesh)],
  aspect: ['float', (_: object, draw: Draw) => aspectOf(draw)],
  viewProjection: [
    'mat4',
    (_: object, { camera }: Draw) =>
      viewProjection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
  ],
} as const
