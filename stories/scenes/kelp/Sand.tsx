import { useFrame } from '@react-three/fiber'
import { useMemo, type ReactNode } from 'react'
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MathUtils, RepeatWrapping, type Texture } from 'three'
import { between } from '../../support/Scatter.js'

const [SIZE, CELLS] = [128, 18]
const TURN = 2 * Math.PI

/** A tiling net of light: the walls between wavy cells. */
function createCaustics(): Texture {
  MathUtils.seededRandom(2)
  const centers = Array.from({ length: CELLS }, () => [between(0, 1), between(0, 1)])
  const wrap = (offset: number): number => offset - Math.round(offset)
  const pixels = new Uint8Array(4 * SIZE * SIZE)
  for (let index = 0; index < SIZE * SIZE; index++) {
    const [u, v] = [(index % SIZE) / SIZE, Math.floor(index / SIZE) / SIZE]
    const [x, y] = [u + 0.025 * Math.sin(3 * TURN * v), v + 0.025 * Math.sin(4 * TURN * u)]
    const [nearest, next] = centers.map(([a, b]) => Math.hypot(wrap(x - a), wrap(y - b))).sort((a, b) => a - b)
    pixels.fill(255 * Math.exp(-42 * (next - nearest)), 4 * index, 4 * index + 4)
  }
  const texture = new DataTexture(pixels, SIZE, SIZE)
  texture.wrapS = texture.wrapT = RepeatWrapping
  texture.repeat.set(24, 9)
  const filters = { magFilter: LinearFilter, minFilter: LinearMipmapLinearFilter, generateMipmaps: true, anisotropy: 4 }
  return Object.assign(texture, filters, { needsUpdate: true })
}

/** The sea bed, with the surface's light wandering over it. */
export function Sand(): ReactNode {
  const caustics = useMemo(() => createCaustics(), [])
  useFrame(({ clock: { elapsedTime } }) => {
    caustics.offset.set(0.12 * Math.sin(0.5 * elapsedTime), (0.02 * elapsedTime) % 1)
  })
  return (
    <mesh rotation-x={-Math.PI / 2}>
      <planeGeometry args={[90, 50]} />
      <meshLambertMaterial color="#6f9c8c" emissive="#c4e8c0" emissiveMap={caustics} />
    </mesh>
  )
}
