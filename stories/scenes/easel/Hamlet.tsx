import type { ReactNode } from 'react'
import { MathUtils, type Vector2Tuple } from 'three'
import { Diorama } from '../../support/Diorama.js'
import { merge, put, QUARTER, slab, times, type Part } from '../../support/parts.js'
import { useGeometry } from '../quest/useGeometry.js'
import { createStall, createTower, createWell } from '../village/fixtures.js'
import { createHouse } from '../village/house.js'
import { palette } from '../village/palette.js'
import { houses } from '../village/plan.js'
import { createBush, createCypress, createTree } from '../village/plants.js'

/** A flat patch with an uneven edge, whose top is at `y`. */
function patch(color: string, [x, y, z]: number[], wide: number, deep: number): Part {
  const outline = times<Vector2Tuple>(90, (index) => {
    const angle = (index / 45) * Math.PI
    const radius = 1 + 0.07 * Math.sin(5 * angle + wide) + 0.04 * Math.sin(9 * angle) + 0.02 * Math.sin(17 * angle)
    return [wide * radius * Math.cos(angle), deep * radius * Math.sin(angle)]
  })
  return put(slab(color, outline, 0.02), [x, y - 0.01, z], [-QUARTER, 0, 0])
}

function createHamlet(): Part {
  MathUtils.seededRandom(3)
  return merge(
    patch('#9cc060', [0, 0, 0], 8.4, 5.6),
    patch('#f0cf94', [0.2, 0.02, 2.2], 4.4, 2.7),
    patch('#58b0e0', [5.3, 0.04, 2.9], 1.7, 1.1),
    put(createHouse(houses[0]), [-3.4, 0, -1.2], [0, 0.55, 0]),
    put(createHouse(houses[1]), [3.3, 0, -1.6], [0, -0.75, 0]),
    put(createTower(), [0.1, 0, -3.2]),
    put(createWell(), [1.3, 0, 2.4]),
    put(createStall(), [-2.6, 0, 2.8], [0, 0.5, 0]),
    put(createTree(palette.blossom), [6.4, 0, 0.2]),
    put(createTree(palette.leaf), [-6.6, 0, 0.6]),
    put(createCypress(), [-5.6, 0, -3.2]),
    put(createBush(palette.leaf), [-4.8, 0, 2.6]),
    put(createBush(palette.pine), [3.9, 0, 1.3]),
  )
}

/** A few houses on a sheet of paper. Its children are layers. */
export const Hamlet = ({ paper, children }: { paper: string; children: ReactNode }): ReactNode => (
  <Diorama background={paper} width={19.5} height={11.4} lookAt={2.2} from={[0.08, 0.36, 1]}>
    <mesh geometry={useGeometry(createHamlet)} castShadow receiveShadow>
      <meshLambertMaterial vertexColors />
    </mesh>
    {children}
  </Diorama>
)
