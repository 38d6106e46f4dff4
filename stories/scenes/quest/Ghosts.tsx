import { useFrame } from '@react-three/fiber'
import { useMemo, useRef, type ReactNode } from 'react'
import { DynamicDrawUsage, InstancedBufferAttribute, MathUtils, Vector3, type BufferGeometry } from 'three'
import { isTest } from '../../support/index.js'
import { between, Scatter, type Place } from '../../support/Scatter.js'
import { drawGhost } from './art.js'
import { lathe } from './shapes.js'
import { useGeometry } from './useGeometry.js'

const COUNT = isTest ? 100 : 1000
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5))
/** In seconds: how long one takes to die, when it starts to come back, and how often the spell is cast. */
const [DYING, GONE, PERIOD] = [1.3, 2.2, 7]
/** How fast the spell spreads. */
const SPEED = 2
const LONGEST_STEP = 0.1

/** Rings about the hero, like the seeds of a sunflower. */
const places = Array.from({ length: COUNT }, (_, index) =>
  new Vector3().setFromCylindricalCoords(0.42 * Math.sqrt(index + 16), index * GOLDEN_ANGLE, 0),
)

const place: Place = (ghost, color, index) => {
  ghost.position.copy(places[index]).setY(between(0.05, 0.25))
  ghost.rotation.set(between(-0.35, -0.1), between(-0.5, 0.5), between(-0.15, 0.15))
  ghost.scale.setScalar(between(0.6, 0.85))
  color.setHSL(between(0.5, 0.75), 0.55, between(0.55, 0.8))
}

function createGhost(): BufferGeometry {
  const sheet = lathe(10, [0.38, 0], [0.32, 0.28], [0.33, 0.55], [0.29, 0.78], [0.17, 0.94], [0, 1]).rotateY(Math.PI)
  const { position } = sheet.attributes
  // Every other corner of the hem is lifted.
  for (let hem = 0; hem < position.count; hem += 12) position.setY(hem, 0.14)
  return sheet.setAttribute(
    'death',
    new InstancedBufferAttribute(new Float32Array(COUNT), 1).setUsage(DynamicDrawUsage),
  )
}

/** One instanced mesh, whose `death` attribute rises where a spell or the pointer passes. Its children are layers. */
export function Ghosts({ children }: { children: ReactNode }): ReactNode {
  const geometry = useGeometry(createGhost)
  const map = useMemo(() => drawGhost(), [])
  const time = useRef(2.9)
  const touchedAt = useMemo(() => places.map(() => -Infinity), [])

  useFrame((_, delta) => {
    const now = (time.current += Math.min(delta, LONGEST_STEP))
    const { death } = geometry.attributes
    const deathAt = (age: number): number => MathUtils.clamp(Math.min(age, GONE + DYING - age) / DYING, 0, 1)
    places.forEach((at, index) => {
      const struckAt = at.length() / SPEED + 0.5 * ((index * 0.377) % 1)
      const age = MathUtils.euclideanModulo(now - struckAt, PERIOD)
      death.setX(index, Math.max(now > struckAt ? deathAt(age) : 0, deathAt(now - touchedAt[index])))
    })
    death.needsUpdate = true
  })

  function touch({ point }: { point: Vector3 }): void {
    places.forEach((at, index) => {
      const isWhole = time.current - touchedAt[index] > GONE + DYING
      if (isWhole && Math.hypot(at.x - point.x, at.z - point.z) < 1.1) touchedAt[index] = time.current
    })
  }

  return (
    <>
      <Scatter geometry={geometry} count={COUNT} place={place}>
        <meshLambertMaterial map={map} />
        {children}
      </Scatter>
      <mesh visible={false} position-y={0.5} rotation-x={-Math.PI / 2} onPointerMove={touch} onPointerDown={touch}>
        <planeGeometry args={[60, 60]} />
      </mesh>
    </>
  )
}
