import { useEffect, useMemo, type ReactNode } from 'react'
import { CircleGeometry, MathUtils, type Vector3Tuple } from 'three'
import { between } from '../../support/Scatter.js'
import { ball, beam, box, merge, paint, put, QUARTER, SIDES, times, type Part } from '../../support/parts.js'

function createBridge(): Part {
  const at = (i: number, y: number, z: number): Vector3Tuple => [i - 7, 1.75 - 0.03 * (i - 7) ** 2 + y, z - 4]
  return merge(
    times(14, (i) =>
      SIDES.flatMap((side) => [
        beam('#2a8c86', 0.3, at(i, 0, side * 0.6), at(i + 1.05, 0, side * 0.6)),
        ...[0.62, 1.2].map((y) => beam('#c0f8dc', 0.13, at(i, y, side * 0.6), at(i + 1.05, y, side * 0.6))),
        ...(i % 2 ? [] : [box('#c0f8dc', [0.15, 1.25, 0.15], at(i, 0.65, side * 0.6))]),
      ]),
    ).flat(),
  )
}

function createGarden(): Part {
  const heap = (color: string, [x, y, z]: Vector3Tuple, size: number): Part[] =>
    times(16, () =>
      ball(
        color,
        size * between(0.3, 0.5),
        [x + size * between(-1, 1), y + size * between(-0.5, 0.6), z + between(-1, 1)],
        8,
      ),
    )
  const hanging = (color: string, left: number, right: number, z: number, lowest: number): Part[] =>
    times(70, () =>
      ball(
        color,
        [0.17, between(0.7, 1.4), 0.17],
        [between(left, right), lowest + between(1, 4.5), z + between(-1, 1)],
        6,
      ),
    )
  const reeds = SIDES.flatMap((side) =>
    times(45, () =>
      put(
        ball('#58b060', [0.07, between(0.7, 1.5), 0.05], [0, 0, 0], 5),
        [side * between(4.6, 7.5), 0, between(-3, 0.5)],
        [0, 0, between(-0.35, 0.35)],
      ),
    ),
  )
  return merge(
    reeds,
    hanging('#b4d850', -9.5, -3.5, -7, 0.8),
    hanging('#b48cf0', 3.6, 8, -5.8, 2.6),
    heap('#f47ca0', [6.5, 0.8, -6.5], 1.8),
    heap('#30807c', [-6, 0.5, -9], 2.2),
    heap('#f0b040', [1.5, 0.5, -13], 2.4),
    heap('#68b470', [-3.5, 1.5, -16], 3.4),
    heap('#4c94a8', [8, 2.5, -15], 4.2),
    heap('#4c94a8', [-12, 2.5, -14], 4.2),
    heap('#3c88a0', [4, 7, -17], 4.5),
    heap('#48a078', [-7, 7, -17], 4.5),
    heap('#30807c', [13, 2.5, -9], 3.6),
  )
}

/** Pads in long rafts, and a flower on every fourth. */
function createLilies(): Part {
  const rafts = [
    [-2, 5.6],
    [2.3, 4.2],
    [-3, 2.2],
    [2.6, 0.4],
    [-1.6, -1.8],
    [1.6, 6.9],
    [1.5, -6],
  ]
  return merge(
    rafts.flatMap(([x, z]) =>
      times(15, (i) => {
        const at: Vector3Tuple = [x + between(-1.4, 1.4), 0.02 + 0.002 * i, z + between(-0.5, 0.5)]
        const pad = put(paint('#9cd870', new CircleGeometry(between(0.17, 0.32), 12, 0, 5.8)), at, [-QUARTER, i, 0])
        const petals = times(9, (petal) =>
          put(ball(i % 8 ? '#fff4f0' : '#ff86ac', [0.06, 0.13, 0.05], [0, 0.12, 0], 6), at, [
            petal % 2 ? 1 : 0.5,
            0.7 * petal,
            0,
          ]),
        )
        return i % 4 ? pad : merge(pad, petals)
      }),
    ),
  )
}

/** A footbridge over water lilies, each thing in one flat colour. Its children are layers for all but the bridge. */
export function Pond({ children }: { children?: ReactNode }): ReactNode {
  const art = useMemo(() => {
    MathUtils.seededRandom(6)
    return { garden: createGarden(), lilies: createLilies(), bridge: createBridge() }
  }, [])
  useEffect(() => () => Object.values(art).forEach((part) => part.dispose()), [art])

  // The reflection is a second copy, upside down under the water, with a blue sky behind it.
  const mirrored = (part: Part): ReactNode =>
    SIDES.map((side) => (
      <mesh key={side} geometry={part} scale-y={side}>
        <meshLambertMaterial vertexColors />
      </mesh>
    ))

  return (
    <>
      <color attach="background" args={['#ffeab0']} />
      <hemisphereLight args={['#d8d8ff', '#8c94e8', 2.3]} />
      <directionalLight position={[-3, 5, 3]} color="#fff0c8" intensity={2.6} />
      {mirrored(art.bridge)}
      <group>
        <mesh geometry={art.lilies}>
          <meshLambertMaterial vertexColors />
        </mesh>
        {mirrored(art.garden)}
        <mesh rotation-x={-QUARTER}>
          <planeGeometry args={[60, 40]} />
          <meshBasicMaterial color="#2f7ccc" transparent opacity={0.55} />
        </mesh>
        <mesh position={[0, -20, -24]}>
          <planeGeometry args={[80, 40]} />
          <meshBasicMaterial color="#7cc4ff" />
        </mesh>
        {children}
      </group>
    </>
  )
}
