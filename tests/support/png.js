// Pictures as PNG files, for the browser tests. Colour is stored in sRGB, over an opaque backdrop.
import { commands } from 'vitest/browser'
import { toSrgb } from './pictures.js'

const BACKDROP = 0.02

/** A picture of linear light as it is stored. */
export function flatten({ width, height, data }) {
  const over = (value, index) => toSrgb(Math.min(value + BACKDROP * (1 - data[index | 3]), 1))
  return { width, height, data: data.map((value, index) => (index % 4 === 3 ? 1 : over(value, index))) }
}

const upsideDown = (data, width) => {
  const [row, rows] = [4 * width, data.length / (4 * width)]
  return data.map((_, at) => data[(rows - 1 - Math.floor(at / row)) * row + (at % row)])
}

/** `path` starts at the project's root. */
export function writePng(path, { width, height, data }) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const bytes = Uint8ClampedArray.from(upsideDown(data, width), (value) => value * 255)
  canvas.getContext('2d').putImageData(new ImageData(bytes, width), 0, 0)
  return commands.writeFile(path, canvas.toDataURL().split(',')[1], 'base64')
}

export async function readPng(url) {
  const image = await createImageBitmap(await (await fetch(url)).blob())
  const { width, height } = image
  const context = new OffscreenCanvas(width, height).getContext('2d')
  context.drawImage(image, 0, 0)
  const bytes = upsideDown(context.getImageData(0, 0, width, height).data, width)
  return { width, height, data: Float32Array.from(bytes, (byte) => byte / 255) }
}
