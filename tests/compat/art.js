import { DataTexture, LinearFilter, LinearMipmapLinearFilter, SRGBColorSpace } from 'three'

function colorAt(x, y) {
  const grey = 105 + 45 * (x + y) * 0.5
  if (Math.hypot(x - 0.3, y - 0.35) < 0.17) return [0, 255 - 200 * y, 0]
  if (Math.abs(x - 0.68 - 0.1 * Math.sin(9 * y)) < 0.05) return [16, 16, 16]
  if (Math.abs(y - 0.75) < 0.06) return [240, 224, 192]
  return [grey + 14 * Math.sin(11 * x), grey, grey + 14 * Math.sin(7 * y)]
}

/** Greys, hard edges and key green: something for each technique. It is computed, since browsers paint differently. */
export function createArt(side = 32) {
  const data = new Uint8Array(side * side * 4)
  for (let index = 0; index < side * side; index++)
    data.set([...colorAt((index % side) / side, Math.floor(index / side) / side), 255], index * 4)
  return Object.assign(new DataTexture(data, side, side), {
    colorSpace: SRGBColorSpace,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  })
}
