import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MathUtils, RepeatWrapping } from 'three'

const [WIDTH, HEIGHT] = [512, 96]
const RAYS = 30
const TURN = 2 * Math.PI

function paint(texel: (u: number, v: number) => number[]): DataTexture {
  const bytes = new Uint8ClampedArray(WIDTH * HEIGHT * 4).fill(255)
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    const rgb = texel((i % WIDTH) / WIDTH, Math.floor(i / WIDTH) / (HEIGHT - 1))
    for (let channel = 0; channel < 3; channel++) bytes[4 * i + channel] = 255 * rgb[channel]
  }
  const map = new DataTexture(new Uint8Array(bytes.buffer), WIDTH, HEIGHT)
  const sampling = { wrapS: RepeatWrapping, magFilter: LinearFilter, minFilter: LinearMipmapLinearFilter }
  return Object.assign(map, sampling, { generateMipmaps: true, needsUpdate: true })
}

/** 1 on a ray and 0 between. Each forks on its way out. */
function ray(u: number, v: number): number {
  const fork = 0.25 * MathUtils.smoothstep(v, 0.3, 0.8)
  const offset = Math.abs(Math.abs(((u * RAYS) % 1) - 0.5) - fork)
  return 1 - MathUtils.smoothstep(offset, 0.02, 0.26 - 0.3 * fork)
}

const streak = (u: number): number => Math.sin(TURN * 11 * u + 2 * Math.sin(TURN * 4 * u)) * Math.sin(TURN * 19 * u)

/** The fins' maps. `scaleMap` tilts from root to edge, which runs the palette along each ray. */
export function createRays(): { scaleMap: DataTexture; alphaMap: DataTexture } {
  const scaleMap = paint((u, v) => [0.5 + 0.1 * ray(u, v) + 0.08 * streak(u), 0.05 + 0.85 * v ** 1.5, 1])
  const alphaMap = paint((u, v) => {
    const edge = 0.965 + 0.02 * ray(u, v) + 0.012 * streak(u)
    const web = MathUtils.lerp(0.85, 0.3, MathUtils.smoothstep(v, 0, 0.7)) + 0.6 * MathUtils.smoothstep(v, 0.8, 0.97)
    const alpha = MathUtils.lerp(web, 1, 0.8 * ray(u, v)) * (1 - MathUtils.smoothstep(v, edge - 0.015, edge))
    return [alpha, alpha, alpha]
  })
  return { scaleMap, alphaMap }
}
