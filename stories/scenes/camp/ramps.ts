import { Color, DataTexture, LinearFilter, NearestFilter, SRGBColorSpace, type MagnificationTextureFilter } from 'three'

function ramp(magFilter: MagnificationTextureFilter, colors: string): DataTexture {
  const hexes = colors.split(' ').map((color) => new Color(color).getHex())
  const bytes = Uint8Array.from(hexes.flatMap((hex) => [hex >> 16, (hex >> 8) & 255, hex & 255, 255]))
  return Object.assign(new DataTexture(bytes, hexes.length), {
    magFilter,
    colorSpace: SRGBColorSpace,
    needsUpdate: true,
  })
}

export const ramps = {
  sunset: ramp(NearestFilter, '#1c1450 #1c1450 #1c1450 #5c1c78 #c82c68 #ff7c3c #ffc860 #fff4d0'),
  skin: ramp(LinearFilter, '#54406c #54406c #5c4068 #74405c #e85c48 #ffc8a0 #ffe0c4 #fff0e0'),
  bounce: ramp(NearestFilter, '#58c8d8 #58c8d8 #2c7ca0 #102850 #102850 #7cc8b0 #7cc8b0 #f0ffd8'),
}
