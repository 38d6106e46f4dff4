import type { Texture } from 'three'

const BYTES_PER_TEXEL = 4

/** The bytes that an RGBA texture takes on the GPU, with all its mipmaps. */
export function bytesOf({ image }: Texture<{ width: number; height: number }>): number {
  let texels = 0
  for (let level = 0; Math.max(image.width, image.height) >> level; level++) {
    texels += Math.max(image.width >> level, 1) * Math.max(image.height >> level, 1)
  }
  return texels * BYTES_PER_TEXEL
}

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`

export const sizeOf = ({ image }: Texture<{ width: number; height: number }>): string =>
  `${image.width} × ${image.height}`
