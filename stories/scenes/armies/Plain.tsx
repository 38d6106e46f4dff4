import { useMemo, type ReactNode } from 'react'
import { CircleGeometry, ConeGeometry, MathUtils, PlaneGeometry, type BufferGeometry } from 'three'
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { gradient, tinted, warped } from '../../support/foliage.js'
import { isTest, Stage } from '../../support/index.js'
import { between, Scatter, type Place } from '../../support/Scatter.js'
import { Sky } from '../meadow/Sky.js'
import { soldiers } from './muster.js'

const { noise } = new ImprovedNoise()
const turf = gradient('#5f9450', '#8fb260', '#c8c882')

const heightAt = (x: number, z: number): number =>
  MathUtils.smoothstep(-z, 22, 110) * (3 + 12 * noise(x / 30 + 0.4, z / 30, 2.3))

function groundGeometry(): BufferGeometry {
  const ground = warped(new PlaneGeometry(2, 1, 80, 80), (point) => {
    const distance = 3 * 50 ** (point.y + 0.5)
    const [x, z] = [point.x * (distance + 3), 8 - distance]
    point.set(x, heightAt(x, z), z)
  })
  return tinted(ground, ({ x, z }) => turf(0.55 + 0.7 * noise(x / 5, z / 4, 1.5) + 0.25 * noise(x, z, 4.5)))
}

function pineGeometry(): BufferGeometry {
  const needles = gradient('#2f6048', '#6a9c58')
  const tiers = [0, 1, 2].map((tier) => new ConeGeometry(0.42 - 0.1 * tier, 0.7, 7).translate(0, 0.35 + 0.3 * tier, 0))
  return tinted(mergeGeometries(tiers), ({ x, y }) => needles(0.1 + 0.5 * y + x))
}

const placePine: Place = ({ position, scale }, color) => {
  do position.set(between(-60, 60), 0, -between(24, 75))
  while (noise(position.x / 9, position.z / 12, 6.5) < 0.12)
  position.y = heightAt(position.x, position.z)
  scale.setScalar(between(0.9, 1.6))
  color.setScalar(between(0.8, 1.2))
}

const placeShadow: Place = ({ position }, _, index) => position.set(soldiers[index].x - 0.04, 0.01, soldiers[index].z)

/** Open country, with a shadow where each soldier stands. */
export function Plain({ children }: { children: ReactNode }): ReactNode {
  const [ground, pine, shadow] = useMemo(
    () => [groundGeometry(), pineGeometry(), new CircleGeometry(0.3, 16).scale(1, 0.7, 1).rotateX(-Math.PI / 2)],
    [],
  )
  return (
    <Stage flat camera={{ position: [0, 4.4, 6.5], rotation: [-0.29, 0, 0], fov: 44, near: 1, far: 300 }}>
      <fog attach="fog" args={['#c4dcdc', 18, 140]} />
      <Sky />
      <mesh geometry={ground}>
        <meshBasicMaterial vertexColors />
      </mesh>
      <Scatter geometry={pine} count={isTest ? 20 : 420} place={placePine}>
        <meshBasicMaterial vertexColors />
      </Scatter>
      <Scatter geometry={shadow} count={soldiers.length} place={placeShadow}>
        <meshBasicMaterial color="#24402c" transparent opacity={0.35} depthWrite={false} />
      </Scatter>
      {children}
    </Stage>
  )
}
