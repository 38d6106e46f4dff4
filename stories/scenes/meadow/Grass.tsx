import { useMemo, type ReactNode } from 'react'
import { CircleGeometry, Color, PlaneGeometry, Vector3, type BufferGeometry, type Object3D } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { gradient, tinted, translucent, warped } from '../../support/foliage.js'
import { isSoftwareRenderer, isTest } from '../../support/index.js'
import { between, Scatter, type Place } from '../../support/Scatter.js'
import { EYE, grassColor, groundHeight, vigour } from './land.js'

export const BLADES: number = isTest ? 3000 : isSoftwareRenderer ? 20_000 : 50_000

const UP = new Vector3(0, 1, 0)
const shade = gradient('#2c4a48', '#94ad98', '#e6ecd0', '#fffbe0')

function bladeGeometry(): BufferGeometry {
  const strip = new PlaneGeometry(1, 1, 1, isSoftwareRenderer ? 3 : 5).translate(0, 0.5, 0)
  warped(strip, (point) => point.set(point.x * (1 - point.y ** 2), point.y, 0.22 * point.y ** 2))
  warped(strip, (point) => point.setX(point.x * 0.05))
  return tinted(translucent(strip, UP), ({ y }) => shade(y))
}

/** Stands a plant somewhere in view, most likely near the camera, and returns how far away it is. */
function sow({ position }: Object3D, along: number, farthest: number): number {
  const distance = 3.2 * (farthest / 3.2) ** along
  const [x, z] = [between(-0.62, 0.62) * (distance + 1), EYE[2] - distance]
  position.set(x, groundHeight(x, z), z)
  return distance
}

// Near blades come first, so that they hide the rest early. Far ones are fewer and wider.
const placeBlade: Place = (blade, color, index) => {
  const distance = sow(blade, (index / BLADES) ** 0.8, 44)
  const { x, z } = blade.position
  const height = between(0.42, 0.72) * (1 + 0.35 * vigour(x, z))
  blade.rotation.set(between(-0.15, 0.15), between(0, 2 * Math.PI), between(-0.15, 0.15))
  blade.scale.set((0.35 + distance / 13) * (50_000 / BLADES) ** 0.4, height, height)
  color.copy(grassColor(x, z)).multiplyScalar(between(0.8, 1.2))
}

/** Every blade, in one instanced mesh. The child is its material. */
export function Grass({ children }: { children: ReactNode }): ReactNode {
  const geometry = useMemo(() => bladeGeometry(), [])
  return (
    <Scatter geometry={geometry} count={BLADES} place={placeBlade} receiveShadow castShadow={!isSoftwareRenderer}>
      {children}
    </Scatter>
  )
}

function flowerGeometry(petal: string, heart: string, petals: number): BufferGeometry {
  const stem = tinted(new PlaneGeometry(0.012, 1, 1, 3).translate(0, 0.5, 0), () => new Color('#4d8031'))
  const disc = (radius: number, color: string): BufferGeometry =>
    tinted(new CircleGeometry(radius, 6), () => new Color(color))
  const head = Array.from({ length: petals }, (_, index) =>
    disc(0.03, petal)
      .scale(1, 4.4 / petals, 1)
      .translate(0.036, 0, 0)
      .rotateY(-0.3)
      .rotateZ((2 * Math.PI * index) / petals),
  )
  const bloom = mergeGeometries([...head, disc(0.018, heart).translate(0, 0, 0.016)])
  return translucent(mergeGeometries([stem, bloom.rotateX(-0.7).translate(0, 1, 0.01)]), UP)
}

const placeFlower: Place = (flower, color) => {
  do sow(flower, between(0.05, 1), 24)
  while (vigour(flower.position.x / 3, flower.position.z / 3) < between(-0.1, 0.9))
  flower.rotation.set(0, between(-0.9, 0.9), between(-0.15, 0.15))
  flower.scale.setScalar(between(0.58, 0.85))
  color.setScalar(between(0.9, 1.2))
}

/** Drifts of daisies and poppies. The child is their material. */
export function Flowers({ children }: { children: ReactNode }): ReactNode {
  const kinds = useMemo(() => [flowerGeometry('#ffffff', '#ffc21a', 7), flowerGeometry('#ff4424', '#3a1420', 4)], [])
  return kinds.map((geometry, kind) => (
    <Scatter key={kind} geometry={geometry} count={isTest ? 20 : 190} place={placeFlower} seed={kind + 5} receiveShadow>
      {children}
    </Scatter>
  ))
}
