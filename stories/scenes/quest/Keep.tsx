import { useFrame } from '@react-three/fiber'
import { useEffect, useMemo, useRef, type ReactNode, type RefObject } from 'react'
import { BoxGeometry, MathUtils, Vector3, type BufferGeometry, type Group, type PointLight } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { drawBricks } from './art.js'
import { Paladin } from './Paladin.js'
import { walk } from './poses.js'
import { useGeometry } from './useGeometry.js'

/** Each wall runs across the picture. */
const walls = [
  { from: -9, to: 1.8, z: 1.5 },
  { from: 3.9, to: 9, z: 1.5 },
  { from: -9, to: -3.6, z: -2.2 },
  { from: -1.5, to: 9, z: -2.2 },
]
const [HEIGHT, THICKNESS, CLEARANCE, SPEED, LONGEST_STEP] = [3.1, 0.45, 0.85, 2.6, 0.1]
const [NEAREST, FURTHEST] = [new Vector3(4, 0, 3.4), new Vector3(-4, 0, -4)]

/** A box whose UVs are in world units, so that bricks have one size. */
function block(x: number, y: number, z: number, width: number, height: number): BufferGeometry {
  const box = new BoxGeometry(width, height, THICKNESS).translate(x, y + height / 2, z)
  const { position: at, normal, uv } = box.attributes
  for (let i = 0; i < uv.count; i++)
    uv.setXY(i, normal.getX(i) ? at.getZ(i) : at.getX(i), normal.getY(i) ? at.getZ(i) : at.getY(i))
  return box
}

const createWalls = (): BufferGeometry =>
  mergeGeometries(
    walls.flatMap(({ from, to, z }) => {
      const merlons = Math.round(to - from)
      const pitch = (to - from - 0.55) / merlons
      return [
        block((from + to) / 2, 0, z, to - from, HEIGHT),
        ...Array.from({ length: merlons + 1 }, (_, i) => block(from + 0.275 + i * pitch, HEIGHT, z, 0.55, 0.33)),
      ]
    }),
  )

/** Its children are layers. */
export function Walls({ children }: { children: ReactNode }): ReactNode {
  const map = useMemo(() => drawBricks(), [])
  return (
    <mesh geometry={useGeometry(createWalls)} castShadow receiveShadow>
      <meshLambertMaterial map={map} />
      {children}
    </mesh>
  )
}

const isBlocked = (x: number, z: number): boolean =>
  walls.some((wall) => x > wall.from - 0.5 && x < wall.to + 0.5 && Math.abs(z - wall.z) < CLEARANCE)

/** The arrow keys that are down, unless they are meant for a control. */
function useArrows(): Set<string> {
  const held = useMemo(() => new Set<string>(), [])
  useEffect(() => {
    const listening = new AbortController()
    const press = (event: KeyboardEvent): void => {
      if (!event.key.startsWith('Arrow') || (event.target as Element).closest('aside')) return
      event.preventDefault()
      held.add(event.key)
    }
    addEventListener('keydown', press, listening)
    addEventListener('keyup', ({ key }) => held.delete(key), listening)
    addEventListener('blur', () => held.clear(), listening)
    return () => listening.abort()
  }, [held])
  return held
}

const step = new Vector3()

/** Patrols until the arrow keys or a press on the floor take over. `chest` gets an object in its middle. */
export function Player({ chest }: { chest: RefObject<Group | null> }): ReactNode {
  const body = useRef<Group>(null)
  const torch = useRef<PointLight>(null)
  const held = useArrows()
  const state = useRef({ goal: new Vector3(), patrols: true, time: 0, stride: 0 }).current

  useFrame((_, delta) => {
    const { position, rotation } = body.current!
    const elapsed = Math.min(delta, LONGEST_STEP)
    const axis = (less: string, more: string): number => +held.has(`Arrow${more}`) - +held.has(`Arrow${less}`)
    state.time += elapsed
    if (held.size) {
      state.patrols = false
      state.goal.set(axis('Left', 'Right'), 0, axis('Up', 'Down')).multiplyScalar(0.5).add(position)
    }
    if (state.patrols) state.goal.set(3.2 * Math.sin(0.5 * state.time - 0.25), 0, -0.2)
    step.copy(state.goal.clamp(FURTHEST, NEAREST)).sub(position).multiplyScalar(6).clampLength(0, SPEED)
    if (step.length() > 0.1) {
      const turn = MathUtils.euclideanModulo(Math.atan2(step.x, step.z + 0.6) - rotation.y + Math.PI, 2 * Math.PI)
      rotation.y += (turn - Math.PI) * 8 * elapsed
    }
    if (isBlocked(position.x + step.x * elapsed, position.z)) step.x = 0
    if (isBlocked(position.x + step.x * elapsed, position.z + step.z * elapsed)) step.z = 0
    position.addScaledVector(step, elapsed)
    torch.current!.position.set(position.x - 0.5, 2, position.z + 1.2)
    state.stride = MathUtils.damp(state.stride, Math.min(step.length(), 1), 10, elapsed)
  })

  return (
    <>
      <pointLight ref={torch} color="#ffb468" intensity={5} distance={6} decay={0.6} />
      <group ref={body} position={[-0.9, 0, -0.2]}>
        <Paladin pose={(bones, seconds) => walk(bones, seconds, state.stride)} />
        <group ref={chest} position-y={1.15} />
      </group>
      <mesh
        visible={false}
        position-y={1}
        rotation-x={-Math.PI / 2}
        onPointerDown={({ point }) => {
          state.patrols = false
          state.goal.copy(point).setY(0)
        }}
      >
        <planeGeometry args={[60, 60]} />
      </mesh>
    </>
  )
}
