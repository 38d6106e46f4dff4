import { addAfterEffect, invalidate } from '@react-three/fiber'

const timeout = 60_000
const thumbnailSize = 64
/** In levels of 255: a picture whose every channel varies by less is flat. */
const leastContrast = 16

const errors: string[] = []

/** Starts collecting what is logged as an error or thrown. Returns the function that stops. */
export function watchErrors(): () => void {
  const log = console.error
  const onError = (event: ErrorEvent) => errors.push(event.message)
  errors.length = 0
  console.error = (...parts: unknown[]) => {
    errors.push(parts.map(String).join(' '))
    log(...parts)
  }
  addEventListener('error', onError)
  return () => {
    console.error = log
    removeEventListener('error', onError)
  }
}

function throwIfErrors(): void {
  if (errors.length > 0) throw new Error(`The story logged an error:\n${errors.join('\n')}`)
}

async function waitForCanvas(root: HTMLElement): Promise<HTMLCanvasElement> {
  const deadline = performance.now() + timeout
  while (performance.now() < deadline) {
    throwIfErrors()
    const canvas = root.querySelector<HTMLCanvasElement>('canvas[data-drawn]')
    if (canvas) return canvas
    await new Promise((resolve) => setTimeout(resolve, 20))
  }
  throw new Error('The story drew no frame. Is its scene in a <Stage>?')
}

/** A WebGL canvas can only be read in the task that drew it. */
function readNextFrame(canvas: HTMLCanvasElement): Promise<Uint8ClampedArray> {
  const context = new OffscreenCanvas(thumbnailSize, thumbnailSize).getContext('2d', { willReadFrequently: true })!
  return new Promise((resolve) => {
    const stop = addAfterEffect(() => {
      stop()
      context.drawImage(canvas, 0, 0, thumbnailSize, thumbnailSize)
      resolve(context.getImageData(0, 0, thumbnailSize, thumbnailSize).data)
    })
    invalidate()
  })
}

function contrast(pixels: Uint8ClampedArray): number {
  const ranges = [0, 1, 2, 3].map((channel) => {
    const values = pixels.filter((_, index) => index % 4 === channel)
    return Math.max(...values) - Math.min(...values)
  })
  return Math.max(...ranges)
}

/** Throws unless the story draws a picture without an error. */
export async function checkStory(root: HTMLElement): Promise<void> {
  const pixels = await readNextFrame(await waitForCanvas(root))
  throwIfErrors()
  if (contrast(pixels) < leastContrast) throw new Error('The story drew a blank frame.')
}
