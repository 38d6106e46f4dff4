import { Color, DataUtils, HalfFloatType, LinearSRGBColorSpace, SRGBColorSpace } from 'three'
import type { Texture, TypedArray } from 'three'

interface Picture {
  width?: number
  height?: number
  naturalWidth?: number
  naturalHeight?: number
  videoWidth?: number
  videoHeight?: number
  data?: TypedArray | null
}

/** A texture's width and height in texels, or zeros while it loads. */
export function sizeOf(texture: Texture): [width: number, height: number] {
  const image = (texture.image ?? {}) as Picture
  return [
    image.videoWidth ?? image.naturalWidth ?? image.width ?? 0,
    image.videoHeight ?? image.naturalHeight ?? image.height ?? 0,
  ]
}

/**
 * Reads `count`² texels as stored, evenly spread over a rectangle of the image, as RGBA from 0 to 1.
 * Throws if the pixels are out of reach: compressed, only on the GPU, or from another origin.
 */
export function readTexels(texture: Texture, rectangle: [number, number, number, number], count: number): number[] {
  const { data } = texture.image as Picture
  if (!data) {
    const context = new OffscreenCanvas(count, count).getContext('2d', { willReadFrequently: true })!
    // Smoothing would invent colours that the texture doesn't have.
    context.imageSmoothingEnabled = false
    context.drawImage(texture.image as CanvasImageSource, ...rectangle, 0, 0, count, count)
    return Array.from(context.getImageData(0, 0, count, count).data, (byte) => byte / 255)
  }

  const [left, top, across, down] = rectangle
  const [width, height] = sizeOf(texture)
  const channels = data.length / (width * height)
  const full = data.BYTES_PER_ELEMENT === 1 ? 255 : 1
  return Array.from({ length: count * count * 4 }, (_, index) => {
    const [texel, channel] = [index >> 2, index & 3]
    if (channel >= channels) return channel === 3 ? 1 : 0
    const x = left + Math.floor((((texel % count) + 0.5) * across) / count)
    const y = top + Math.floor(((Math.floor(texel / count) + 0.5) * down) / count)
    const stored = data[(y * width + x) * channels + channel]
    return texture.type === HalfFloatType ? DataUtils.fromHalfFloat(stored) : stored / full
  })
}

/** The colour that a shader sees for stored values. */
export const decodeTexel = (texture: Texture, [r, g, b]: number[]): Color =>
  new Color().setRGB(r, g, b, texture.colorSpace === SRGBColorSpace ? SRGBColorSpace : LinearSRGBColorSpace)
