import { MathUtils, Vector2, type Color, type Texture, type Vector2Like } from 'three'
import { decodeTexel, readTexels, sizeOf } from '../lib/texels.js'

/** The colour of a texture at a mesh's UV, such as a pointer event's `uv`. It follows repeat, offset and rotation. */
export function pickColor(texture: Texture, uv: Vector2Like): Color {
  if (!Number.isFinite(uv?.x + uv?.y)) throw new Error('pickColor: uv needs a finite x and y. Does the mesh have UVs?')
  const [width, height] = sizeOf(texture)
  if (!width) throw new Error('pickColor: the texture has no image yet. Wait until it has loaded.')

  if (texture.matrixAutoUpdate) texture.updateMatrix()
  const { x, y } = texture.transformUv(new Vector2(uv.x, uv.y))
  // WebGL ignores flipY for a bitmap.
  const row = texture.flipY && texture.image?.constructor.name === 'ImageBitmap' ? 1 - y : y
  const index = (share: number, size: number): number => MathUtils.clamp(Math.floor(share * size), 0, size - 1)
  try {
    return decodeTexel(texture, readTexels(texture, [index(x, width), index(row, height), 1, 1], 1))
  } catch (cause) {
    throw new Error(
      "pickColor: the texture's pixels can't be read. It is compressed, a render target, or from another origin without CORS. " +
        'Pick from a plain image, canvas, video or DataTexture.',
      { cause },
    )
  }
}
