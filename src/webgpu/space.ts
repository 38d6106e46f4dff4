import type { Texture } from 'three'
import { cameraWorldMatrix, positionGeometry, positionLocal, positionView, uv, vec2, vec3, vec4 } from 'three/tsl'
import type { NodeBuilder } from 'three/webgpu'
import { hasUv as hasUsefulUv } from '../scene/kinds.js'
import type { Space } from '../scene/space.js'
import type { Float, Mat3, Mat4, Vec2, Vec3 } from './types.js'

export const hasUv = (builder: NodeBuilder): boolean => hasUsefulUv(builder.geometry)

/** A wide line's geometry is the one quad that it repeats. */
const atRest = ({ geometry }: NodeBuilder): Vec3 =>
  'isLineSegmentsGeometry' in geometry ? positionLocal : positionGeometry

/** A fragment's place in a space. The screen is one unit high, from its bottom left corner. */
export function placeIn(
  space: Space,
  $: { toUv: Mat3; toOwner: Mat4; viewProjection: Mat4; aspect: Float },
  builder: NodeBuilder,
): Vec3 {
  if (space === 'uv' && hasUv(builder)) return vec3($.toUv.mul(vec3(uv(), 1)).xy.toVarying(), 0)
  if (space !== 'world' && space !== 'screen') return $.toOwner.mul(vec4(atRest(builder), 1)).xyz.toVarying()

  const inWorld = cameraWorldMatrix.mul(vec4(positionView.xyz, 1))
  if (space === 'world') return inWorld.xyz.toVarying()
  // A shadow pass looks from the light, but the pattern belongs to the camera's frame.
  const clip = $.viewProjection.mul(inWorld).xyw.toVarying()
  return vec3(clip.xy.div(clip.z.max(1e-6)).mul(0.5).add(0.5).mul(vec2($.aspect, 1)), 0)
}

/** A set of UVs, or zeros if the mesh lacks it. */
export const uvOf = (channel: number, { geometry }: NodeBuilder): Vec2 =>
  geometry.hasAttribute(`uv${channel || ''}`) ? uv(channel) : vec2(0)

/** A texture's UVs, from its channel and its matrix. */
export const layOut = ({ channel }: Texture, matrix: Mat3, builder: NodeBuilder): Vec2 =>
  matrix.mul(vec3(uvOf(channel, builder), 1)).xy.toVarying()
