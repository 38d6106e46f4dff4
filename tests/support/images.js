// Textures in the forms in which real art arrives.
import * as THREE from 'three'
import { textureOf } from './art.js'

/** A filtered square of sRGB bytes. Unlike a canvas, it keeps the colour of a clear texel. */
export function bytes(size, texelAt) {
  const texels = Array.from({ length: size * size }, (_, index) => texelAt(index % size, Math.floor(index / size)))
  const texture = new THREE.DataTexture(new Uint8Array(texels.flat()), size, size)
  const filters = { minFilter: THREE.LinearFilter, magFilter: THREE.LinearFilter }
  return Object.assign(texture, { ...filters, colorSpace: THREE.SRGBColorSpace, needsUpdate: true })
}

export async function jpegOf(canvas) {
  const file = await new Promise((done) => canvas.toBlob(done, 'image/jpeg', 0.8))
  const image = await createImageBitmap(file, { imageOrientation: 'flipY' })
  return Object.assign(textureOf(image), { flipY: false })
}

export async function videoOf(canvas) {
  const video = Object.assign(document.createElement('video'), { muted: true, srcObject: canvas.captureStream() })
  await video.play()
  return Object.assign(new THREE.VideoTexture(video), { colorSpace: THREE.SRGBColorSpace, needsUpdate: true })
}
