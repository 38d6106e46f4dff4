import type { ReactNode } from 'react'
import {
  CanvasTexture,
  CylinderGeometry,
  IcosahedronGeometry,
  MathUtils,
  NeutralToneMapping,
  RepeatWrapping,
  SRGBColorSpace,
  Color,
  type BufferGeometry,
  type Texture,
  type Vector3Tuple,
} from 'three'
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js'
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js'
import { tinted, warped } from '../../support/foliage.js'
import { Fit, isTest, Stage, stillDpr } from '../../support/index.js'
import { merge, put, QUARTER, times, type Part } from '../../support/parts.js'

const { noise } = new ImprovedNoise()
const jitter = (index: number, by: number): number => 2 * by * noise(index * 1.37, 0.4, index * 0.71 + 0.3)

/** Puts a stone in its place, and weathers it by `wear`. */
function stone(shape: BufferGeometry, at: Vector3Tuple, turn?: Vector3Tuple, wear = 0.05): Part {
  const part = put(mergeVertices(shape.deleteAttribute('uv')), at, turn)
  warped(part, (point) => {
    const { x, y, z } = point.clone().multiplyScalar(1.9)
    point.set(point.x + wear * noise(x, y, z), point.y + wear * noise(y, z, x), point.z + wear * noise(z, x, y))
  }).computeVertexNormals()
  const shade = 1 + jitter(at[0] * 7 + at[1] * 13 + at[2] * 3, 0.25)
  return tinted(part, ({ x, y, z }) => new Color('#9a9ca2').multiplyScalar(shade + 0.3 * noise(4 * x, 6 * y, 4 * z)))
}

const block = (...size: Vector3Tuple): BufferGeometry => new RoundedBoxGeometry(...size, 3, 0.07)
const boulder = (radius: number): BufferGeometry => new IcosahedronGeometry(radius, 10).scale(1.15, 0.8, 1)

const fluted = (height: number): BufferGeometry =>
  warped(new CylinderGeometry(0.42, 0.44, height, 84, 6), (point) => {
    const groove = 1 - 0.09 * Math.abs(Math.sin(7 * Math.atan2(point.x, point.z)))
    point.set(point.x * groove, point.y, point.z * groove)
  })

function arch(): Part[] {
  const piers = times(6, (i) =>
    stone(block(0.62, 0.48, 0.8), [i < 3 ? -1.25 : 0.85, 0.24 + 0.48 * (i % 3), -0.7], [0, jitter(i, 0.14), 0]),
  )
  const wedges = times(7, (i) => {
    const angle = (Math.PI * (i + 0.5)) / 7
    const wedge = warped(block(i === 3 ? 0.74 : 0.6, 0.48, 0.8), (point) => void (point.y *= 1 + point.x / 1.05))
    return stone(wedge, [-0.2 + 1.05 * Math.cos(angle), 1.44 + 1.05 * Math.sin(angle), -0.7], [0, 0, angle])
  })
  const wall = [2, 2, 1].flatMap((count, row) =>
    times(count, (i) =>
      stone(
        block(0.74, 0.46, 0.66),
        [-1.93 - 0.75 * i + 0.04 * row, 0.23 + 0.46 * row, -0.7],
        [0, jitter(i + 3 * row, 0.16), 0],
      ),
    ),
  )
  return [...piers, ...wedges, ...wall]
}

function paving(): Part[] {
  const places = times(45, (i): Vector3Tuple => [
    ((i % 9) - 4) * 0.92 + (Math.floor(i / 9) % 2) * 0.3 - 0.15,
    -0.15 + jitter(i, 0.05),
    Math.floor(i / 9) * 0.8 - 1.3,
  ])
  return places
    .filter(([x, , z]) => Math.hypot((x + 0.15) / 3.65, (z - 0.05) / 2) < 1)
    .map((at, i) => stone(block(0.9, 0.3, 0.78), at, [jitter(i + 5, 0.04), jitter(i + 9, 0.07), 0]))
}

const ruins = merge(
  arch(),
  paving(),
  stone(block(1.1, 0.26, 1.1), [2.35, 0.13, -0.4], [0, 0.3, 0]),
  stone(fluted(0.9), [2.35, 0.7, -0.4]),
  stone(fluted(0.6), [2.39, 1.44, -0.38], [0, 0.2, -0.05], 0.09),
  stone(fluted(1.3), [1.75, 0.38, 1.05], [0, 0.55, QUARTER]),
  stone(boulder(0.68), [-2.1, 0.3, 0.75], undefined, 0.24),
  stone(boulder(0.36), [-1.05, 0.16, 1.35], undefined, 0.2),
  stone(boulder(0.3), [2.9, 0.14, 0.4], undefined, 0.16),
)

/** A tile of small pale stars, as moss is from above. */
function drawFronds(): Texture {
  const size = 256
  const pen = Object.assign(document.createElement('canvas'), { width: size, height: size }).getContext('2d')!
  const random = MathUtils.seededRandom
  random(7)
  pen.fillStyle = '#b4c0a8'
  pen.fillRect(0, 0, size, size)
  pen.lineWidth = 2
  times(420, () => {
    const star = new Path2D()
    const [x, y] = [size * random(), size * random()]
    times(6, (leaf) => {
      star.moveTo(x, y)
      star.lineTo(x + 8 * Math.cos(leaf + x), y + 8 * Math.sin(leaf + x))
    })
    pen.strokeStyle = `hsl(${45 + 40 * random()} 80% ${82 + 18 * random()}%)`
    // What crosses one edge comes in at the other.
    times(9, (copy) => {
      pen.setTransform(1, 0, 0, 1, size * ((copy % 3) - 1), size * (Math.floor(copy / 3) - 1))
      pen.stroke(star)
    })
  })
  return Object.assign(new CanvasTexture(pen.canvas), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    colorSpace: SRGBColorSpace,
  })
}

export const fronds: Texture = drawFronds()

/** A gate and a fallen column in a low sun. Its children are their layers. */
export function Ruins({ children }: { children: ReactNode }): ReactNode {
  return (
    <div style={{ height: '100%', background: 'radial-gradient(ellipse at 30% 15%, #3f5f5c, #0b1719 80%)' }}>
      <Stage
        frameloop="demand"
        dpr={stillDpr}
        shadows="percentage"
        gl={{ toneMapping: NeutralToneMapping }}
        camera={{ position: [3, 5.5, 14], fov: 20, near: 5, far: 40 }}
      >
        <Fit width={7.8} height={4.8} />
        <hemisphereLight args={['#9fc4e8', '#55603f', 1.6]} />
        <directionalLight
          position={[-6, 6, 4.5]}
          color="#ffebc8"
          intensity={3.8}
          castShadow
          shadow-mapSize={isTest ? [256, 256] : [2048, 2048]}
          shadow-radius={3}
          shadow-normalBias={0.03}
        />
        <mesh geometry={ruins} position-y={-0.92} castShadow receiveShadow>
          <meshStandardMaterial vertexColors roughness={0.75} />
          {children}
        </mesh>
      </Stage>
    </div>
  )
}
