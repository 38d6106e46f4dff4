import { WebGLRenderer } from 'three'

let renderer: WebGLRenderer | undefined

/** A renderer off the page, which tells what this device can decode and compile. */
export const spareRenderer = (): WebGLRenderer =>
  renderer && !renderer.getContext().isContextLost()
    ? renderer
    : (renderer = new WebGLRenderer({ canvas: new OffscreenCanvas(4, 4) }))
