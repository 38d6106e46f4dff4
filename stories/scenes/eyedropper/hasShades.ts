import { Color, SRGBColorSpace, type Texture } from 'three'

export const FLAT =
  'That colour is flat. Rennet magnifies the shades around center, and there are none: raise minDist, or click a shaded part.'

/** About as many texels as are read. */
const SAMPLES = 20_000

/** Whether enough of a picture lies within `reach` of a colour, without being that colour, for Rennet to show. */
export function hasShades({ image }: Texture<HTMLCanvasElement>, center: Color, reach: number): boolean {
  const { data } = image.getContext('2d')!.getImageData(0, 0, image.width, image.height)
  const stride = 4 * (Math.floor(data.length / 4 / SAMPLES) | 1)
  const color = new Color()
  let [same, shades] = [0, 0]
  for (let at = 0; at < data.length; at += stride) {
    const { r, g, b } = color.setRGB(data[at] / 255, data[at + 1] / 255, data[at + 2] / 255, SRGBColorSpace)
    const distance = Math.hypot(r - center.r, g - center.g, b - center.b)
    if (distance < 0.002) same++
    else if (distance < reach) shades++
  }
  return shades > 0.03 * same
}
