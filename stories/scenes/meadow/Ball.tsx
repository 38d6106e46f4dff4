import { useFrame } from '@react-three/fiber'
import { useMemo, useRef, type ReactNode, type RefObject } from 'react'
import { Vector3, type Mesh } from 'three'
import { fill, sketch } from '../../support/sketch.js'
import { groundHeight } from './land.js'

const RADIUS = 0.45
const LONGEST_STEP = 0.1
const PANELS = ['#f0452e', '#fff6e4', '#1f86d6', '#fff6e4', '#ffbe1f', '#fff6e4']

const step = new Vector3()
const axle = new Vector3()

/** A beach ball that rolls towards the pointer, and wanders while there is none. */
export function Ball({ ref }: { ref: RefObject<Mesh | null> }): ReactNode {
  const pointer = useRef<Vector3 | null>(null)
  const time = useRef(0)
  const map = useMemo(
    () =>
      sketch(256, (pen) => {
        PANELS.forEach((color, index) => fill(pen, `M256 0V256H${(index * 256) / PANELS.length}V0Z`, color))
        fill(pen, 'M0 0H256V18H0ZM0 238H256V256H0Z', PANELS[1])
      }),
    [],
  )

  useFrame((_, delta) => {
    const ball = ref.current!
    const elapsed = Math.min(delta, LONGEST_STEP)
    time.current += elapsed
    if (pointer.current) step.copy(pointer.current)
    else step.set(-1.8 * Math.cos(0.4 * time.current + 1), 0, 0.2 + 1.6 * Math.cos(0.55 * time.current))
    step
      .sub(ball.position)
      .setY(0)
      .clampLength(0, 2.5)
      .multiplyScalar(2 * elapsed)
    ball.position.add(step).setY(groundHeight(ball.position.x, ball.position.z) + RADIUS)
    ball.rotateOnWorldAxis(axle.set(step.z, 0, -step.x).normalize(), step.length() / RADIUS)
  })

  return (
    <>
      <mesh ref={ref} position={[-1, RADIUS, 1.8]} rotation={[0.8, 0.3, -0.5]} castShadow receiveShadow>
        <sphereGeometry args={[RADIUS, 40, 24]} />
        <meshStandardMaterial map={map} roughness={0.35} emissiveMap={map} emissive="#777" />
      </mesh>
      <mesh
        visible={false}
        position={[0, RADIUS, -5]}
        rotation-x={-Math.PI / 2}
        onPointerMove={({ point }) => (pointer.current = point)}
        onPointerOut={() => (pointer.current = null)}
      >
        <planeGeometry args={[30, 18]} />
      </mesh>
    </>
  )
}
