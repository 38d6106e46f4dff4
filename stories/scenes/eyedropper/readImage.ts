import { CanvasTexture, SRGBColorSpace, type Texture } from 'three'

/** Every WebGL2 device takes a texture of this size. */
const longestSide = 2048

/** Makes a texture of an image file. Rejects with a message for the user if the browser can't decode it. */
export async function readImage(file: File): Promise<Texture<HTMLCanvasElement>> {
  const image = new Image()
  image.src = URL.createObjectURL(file)
  try {
    await image.decode()
    const shrink = Math.min(1, longestSide / Math.max(image.width, image.height))
    const canvas = document.createElement('canvas')
    canvas.width = Math.ceil(image.width * shrink)
    canvas.height = Math.ceil(image.height * shrink)
    const context = canvas.getContext('2d', { willReadFrequently: true })!
    // The vase is opaque, and would show a transparent pixel as black.
    context.fillStyle = 'white'
    context.fillRect(0, 0, canvas.width, canvas.height)
    context.drawImage(image, 0, 0, canvas.width, canvas.height)
    return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 })
  } catch (cause) {
    throw new Error(`“${file.name}” can’t be read as an image. Try a PNG, JPEG or WebP file.`, { cause })
  } finally {
    URL.revokeObjectURL(image.src)
  }
}
