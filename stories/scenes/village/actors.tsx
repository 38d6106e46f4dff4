import { useAnimations } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { DoubleSide, RingGeometry, Vector3, type Group, type Mesh } from 'three'
import { warped } from '../../support/foliage.js'
import { createMouse, disposeMouse } from '../mouse/index.js'
import { useGeometry } from '../quest/useGeometry.js'
import { palette } from './palette.js'
import type { Foe, Game } from './rules.js'
import { aim, ball, box, merge, put, QUARTER, SIDES, slab, times, turned, type Part } from '../../support/parts.js'

/** Recolor's default key. */
const KEY = '#00ff00'

/** A crescent, thickest ahead. It is a slice of a cone, so that a low camera sees more than its edge. */
const createSlash = (): Part =>
  warped(new RingGeometry(1, 1.45, 20, 1, Math.PI, Math.PI), (point) => {
    const inward = (1.45 - point.length()) * (point.y / point.length()) ** 2
    point.setLength(1.45 - inward).setZ(0.8 * inward)
  }).rotateX(-QUARTER)

/** The mouse, where the game has it. Its children are layers. */
export function Hero({ game: { hero, player }, children }: { game: Game; children?: ReactNode }): ReactNode {
  const [mouse] = useState(createMouse)
  useEffect(() => () => disposeMouse(mouse), [mouse])
  const { actions } = useAnimations(mouse.animations, mouse)
  const body = useRef<Group>(null!)
  const slash = useRef<Mesh>(null!)
  useFrame(() => {
    const { position, heading, stride, swing } = hero
    body.current.position.copy(position)
    body.current.rotation.y = heading
    // An invisible mesh would compile its shader in the middle of the first blow.
    slash.current.scale.setScalar(swing > 0.2 && swing < 0.75 ? 1 : 0)
    slash.current.rotation.y = 2.4 * (swing - 0.5)

    const striking = swing < 1 ? 1 - stride : 0
    actions.Run!.play().weight = stride
    actions.Idle!.play().weight = 1 - stride - striking
    // The game times the blow, so that it lands as the sword passes.
    const strike = actions.Strike!.play()
    Object.assign(strike, { weight: striking, paused: true, time: swing * strike.getClip().duration })
    // Before the mixer's own turn in the frame.
  }, -0.5)
  return (
    <group ref={body}>
      <primitive object={mouse}>{children}</primitive>
      <primitive object={player} position-y={0.75} />
      <mesh ref={slash} name="Slash" geometry={useGeometry(createSlash)} position-y={0.55}>
        <meshBasicMaterial side={DoubleSide} />
      </mesh>
    </group>
  )
}

function createToadstool(): Part {
  const { plaster, ink, timber } = palette
  const spots = times(9, (i) => {
    const normal = new Vector3().setFromSphericalCoords(1, 0.3 + 0.33 * Math.sqrt(i * 1.1), 2.4 * i + 0.6)
    const at = normal.clone().multiply(new Vector3(0.56, 0.42, 0.56))
    const out = normal.divide(new Vector3(0.56, 0.42, 0.56)).add(at)
    const radius = 0.085 + 0.02 * (i % 3)
    return aim(at.toArray(), out.toArray(), () => ball('white', [radius, 0.018, radius], [0, -0.006, 0]))
  })
  const dome = warped(ball(KEY, [0.56, 0.42, 0.56], [0, 0, 0], 24), (point) =>
    point.setY(Math.max(point.y, 0.2 * point.y)),
  )
  const face = SIDES.flatMap((side) => [
    put(ball(ink, [0.04, 0.06, 0.02]), [side * 0.115, 0.42, 0.265], [0, side * 0.4, 0]),
    box(ink, [0.15, 0.032, 0.03], [side * 0.115, 0.505, 0.25], [0, side * 0.4, side * 0.45]),
    put(
      slab(
        'white',
        [
          [-0.022, 0],
          [0.022, 0],
          [0, 0.06],
        ],
        0.01,
      ),
      [side * 0.05, 0.28, 0.315],
    ),
    ball(timber, [0.11, 0.07, 0.15], [side * 0.16, 0.06, 0.07]),
    ball(plaster, 0.075, [side * 0.34, 0.3, 0.08], 10),
  ])
  return merge(
    put(merge(dome, spots), [0, 0.74, -0.04], [-0.25, 0, 0.08]),
    turned(
      plaster,
      [
        [0, 0.07],
        [0.24, 0.1],
        [0.31, 0.26],
        [0.27, 0.5],
        [0.22, 0.75],
      ],
      20,
    ),
    ball(ink, [0.09, 0.022, 0.02], [0, 0.285, 0.3]),
    face,
  )
}

/** An enemy with a pure green cap, where the game has it. Its children are layers. */
export function Toadstool({ foe, children }: { foe: Foe; children?: ReactNode }): ReactNode {
  const body = useRef<Mesh>(null!)
  const seconds = useRef(0)
  useFrame((_, delta) => {
    const beat = 7 * (seconds.current += delta) + foe.home.x
    const squash = 0.04 * Math.cos(beat) + 0.2 * foe.flash
    body.current.position.copy(foe.position).setY(0.22 * foe.stride * Math.abs(Math.sin(beat)))
    body.current.rotation.set(-0.5 * foe.flash, foe.heading, 0.12 * foe.stride * Math.sin(beat), 'YXZ')
    body.current.scale.set(1 + squash, 1 - squash, 1 + squash)
    body.current.visible = foe.burn < 1
  })
  return (
    <mesh ref={body} geometry={useGeometry(createToadstool)} castShadow>
      <meshLambertMaterial vertexColors />
      {children}
    </mesh>
  )
}
