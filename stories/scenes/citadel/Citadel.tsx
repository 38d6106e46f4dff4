import type { ReactNode } from 'react'
import type { Vector2Tuple, Vector3Tuple } from 'three'
import { Diorama } from '../../support/Diorama.js'
import { ball, box, doorway, drum, merge, put, QUARTER, SIDES, slab, times, type Part } from '../../support/parts.js'
import { useGeometry } from '../quest/useGeometry.js'

const [CHALK, ROSE, SAND, TEAL, DARK, GOLD] = ['#fff4e2', '#f5a08a', '#f6d79c', '#58b8b4', '#5a5a8c', '#ffc545']

const block = (color: string, size: Vector3Tuple, [x, y, z]: Vector3Tuple): Part =>
  box(color, size, [x, y + size[1] / 2, z])

/** It climbs towards −z. */
const stairs = (steps: number, width: number): Part =>
  merge(times(steps, (step) => block(CHALK, [width, 0.25 * (step + 1), 0.3], [0, 0, -0.3 * step - 0.15])))

function arcade(color: string, bays: number, height: number): Part {
  const arch = doorway(0.42, height - 0.35)
  const piers = times(bays, (bay) => arch.map(([x, y]): Vector2Tuple => [x + 1.2 * (bays / 2 - bay - 0.5), y])).flat()
  const half = 0.6 * bays
  const wall = slab(color, [[-half, 0], [-half, height], [half, height], [half, 0], ...piers], 0.9)
  return merge(wall, block(CHALK, [2 * half + 0.1, 0.15, 1.1], [0, height, 0]))
}

/** A square house, with a row of windows on each side for each storey. */
function house(color: string, width: number, storeys: number): Part {
  const [height, count] = [1.25 * storeys, Math.floor(width / 0.75)]
  const opening = (index: number, storey: number): Part =>
    put(slab(DARK, doorway(0.16, 0.62), 0.01), [0.7 * (index - (count - 1) / 2), 1.25 * storey + 0.3, width / 2])
  const front = (): Part => merge(times(storeys, (storey) => times(count, (index) => opening(index, storey))).flat())
  return merge(
    block(color, [width, height, width], [0, 0, 0]),
    block(CHALK, [width + 0.25, 0.18, width + 0.25], [0, height, 0]),
    times(4, (side) => front().rotateY(side * QUARTER)),
  )
}

const cupola = (color: string, radius: number): Part =>
  merge(
    times(8, (index) => put(drum(CHALK, 0.08, 0.08, 0.8), [0.85 * radius, 0, 0]).rotateY((index * QUARTER) / 2)),
    put(drum(CHALK, 1.1 * radius, 1.1 * radius, 0.16, 32), [0, 0.8, 0]),
    put(drum(color, radius, 0, 1.5 * radius, 32), [0, 0.96, 0]),
    ball(GOLD, 0.13, [0, 1 + 1.5 * radius, 0]),
  )

const cypress = (at: Vector3Tuple): Part =>
  put(merge(block(ROSE, [0.5, 0.3, 0.5], [0, 0, 0]), ball('#5fae7c', [0.3, 0.75, 0.3], [0, 1, 0], 24)), at)

const createCitadel = (): Part =>
  merge(
    block(SAND, [11.4, 0.4, 8], [0, -0.4, 0]),
    block(SAND, [5.4, 1.5, 4.2], [-2.4, 0, -1.4]),
    block(CHALK, [2.9, 0.12, 2.3], [3.4, 0, 2.2]),
    block('#8adcf0', [2.5, 0.125, 1.9], [3.4, 0, 2.2]),
    put(stairs(6, 1.6), [-1.2, 0, 2.5]),
    put(stairs(5, 0.9), [-0.2, 1.5, -0.6]),
    put(house(ROSE, 2.4, 3), [-3.5, 1.5, -2]),
    put(cupola(TEAL, 0.95), [-3.5, 5.43, -2]),
    put(house(CHALK, 1.6, 1), [-1.2, 1.32, -2.6]),
    put(arcade(ROSE, 3, 2.6), [1.5, 0, -2.6]),
    put(house(TEAL, 1.8, 3), [4.2, 0, -2.6]),
    put(cupola(ROSE, 0.7), [4.2, 3.93, -2.6]),
    put(house(CHALK, 1.8, 1), [-4.2, 0, 2.3]),
    ball(GOLD, 0.72, [-4.2, 1.43, 2.3], 32),
    SIDES.map((side) => cypress([-1.2 + 1.2 * side, 0, 3.2])),
    times(3, (index) => cypress([2 + 1.3 * index, 0, 0.1])),
  )

/** Towers, stairs and arches in flat colours. Its children are layers. */
export const Citadel = ({ children }: { children: ReactNode }): ReactNode => (
  <Diorama background="#cfe9e4" width={15} height={12.6} lookAt={2.4} from={[0.5, 0.5, 1]}>
    <mesh geometry={useGeometry(createCitadel)} castShadow receiveShadow>
      <meshLambertMaterial vertexColors />
    </mesh>
    {children}
  </Diorama>
)
