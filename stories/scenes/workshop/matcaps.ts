import { Color, DataTexture, LinearFilter, MathUtils, SRGBColorSpace, Vector3, type Texture } from 'three'

const SIZE = 192
const { smoothstep } = MathUtils

/** The colour at `at`, from 0 to 1, of a gradient through evenly spaced stops. */
function ramp(stops: string[], at: number): Color {
  const place = MathUtils.clamp(at, 0, 0.9999) * (stops.length - 1)
  return new Color(stops[Math.floor(place)]).lerp(new Color(stops[Math.floor(place) + 1]), place % 1)
}

const towards = (way: Vector3, x: number, y: number, z: number): number => way.dot(new Vector3(x, y, z).normalize())

/** Paints a ball, given each point's normal and the direction that it mirrors. */
function paintBall(paint: (normal: Vector3, mirrored: Vector3) => Color): Texture {
  const bytes = new Uint8ClampedArray(4 * SIZE * SIZE)
  for (let index = 0; index < SIZE * SIZE; index++) {
    const [x, y] = [index % SIZE, Math.floor(index / SIZE)].map((texel) => (2 * texel + 1) / SIZE - 1)
    const normal = new Vector3(x, y, Math.sqrt(Math.max(0, 1 - x * x - y * y))).normalize()
    const { r, g, b } = paint(normal, new Vector3(0, 0, -1).reflect(normal)).convertLinearToSRGB()
    bytes.set([255 * r, 255 * g, 255 * b, 255], 4 * index)
  }
  const settings = { colorSpace: SRGBColorSpace, magFilter: LinearFilter, minFilter: LinearFilter, needsUpdate: true }
  return Object.assign(new DataTexture(new Uint8Array(bytes.buffer), SIZE, SIZE), settings)
}

/** Adds a studio's two lamps. */
function polish(color: Color, mirrored: Vector3, lamp: string): Color {
  const key = smoothstep(towards(mirrored, -0.6, 0.7, 0.55), 0.93, 0.975)
  const back = smoothstep(towards(mirrored, 0.8, 0.25, -0.5), 0.78, 0.95)
  return color.lerp(new Color(lamp), Math.min(1, key + 0.6 * back))
}

export const matcaps = {
  gold: paintBall((_, mirrored) => {
    const stops = ['#d8952f', '#7a450e', '#4a2406', '#2a1203', '#ffe08a', '#f0ae38', '#b06a14', '#7a4410']
    // Tall windows, which a metal shows as streaks.
    const streak = smoothstep(Math.sin(3 * Math.atan2(mirrored.x, mirrored.z) - 2.2), 0.45, 0.95)
    const room = ramp(stops, 0.52 + 0.5 * mirrored.y - 0.08 * mirrored.x)
    return polish(room.lerp(new Color('#ffe9a0'), 0.75 * streak * (1 - mirrored.y ** 2)), mirrored, '#fffbe6')
  }),
  // Light that has passed through the stone comes out on the side away from the lamp.
  jade: paintBall((normal, mirrored) => {
    const through = 0.3 + 0.38 * towards(normal, 0.6, -0.8, 0) + 0.45 * (1 - normal.z) ** 1.5
    return polish(ramp(['#03261f', '#075c43', '#1fa571', '#8ee6a8', '#e4ffd2'], through), mirrored, '#effff8')
  }),
  sunset: paintBall((_, mirrored) => {
    const stops = ['#ff5fa8', '#7a2a9c', '#2a1258', '#0d0826', '#ffd9a0', '#ff8fa8', '#5aa8ff', '#1c3fb0']
    return polish(ramp(stops, 0.52 + 0.5 * mirrored.y + 0.06 * mirrored.x), mirrored, '#ffffff')
  }),
}
