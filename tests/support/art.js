import * as THREE from 'three'

/** A texture of linear floats, one texel per colour, read without filtering. */
export function swatches(colors, width = colors.length) {
  const data = new Float32Array(colors.flatMap(([r, g, b, a = 1]) => [r, g, b, a]))
  const texture = new THREE.DataTexture(data, width, colors.length / width, THREE.RGBAFormat, THREE.FloatType)
  texture.needsUpdate = true
  return texture
}

export function paint(size, brush) {
  const [width, height] = Array.isArray(size) ? size : [size, size]
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  brush(canvas.getContext('2d'))
  return canvas
}

export const textureOf = (canvas) =>
  Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace })

/** Small, so that it is magnified, with something for each technique: shades of grey, hard edges and key green. */
export const sampler = () =>
  paint(16, (context) => {
    const greys = context.createLinearGradient(0, 0, 16, 16)
    greys.addColorStop(0, '#6a7078')
    greys.addColorStop(1, '#96908a')
    context.fillStyle = greys
    context.fillRect(0, 0, 16, 16)
    for (const [color, ...rectangle] of [
      ['#00ff00', 2, 3, 5, 5],
      ['#101010', 9, 2, 2, 10],
      ['#f0e0c0', 3, 11, 10, 2],
    ]) {
      context.fillStyle = color
      context.fillRect(...rectangle)
    }
  })

export const samplerTexture = () => textureOf(sampler())
