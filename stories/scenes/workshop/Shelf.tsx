import type { ThreeElements } from '@react-three/fiber'
import type { ReactNode } from 'react'
import { Label } from '../../support/index.js'
import { createFoxGeometry } from '../fox/geometry.js'
import { createEgg, createKnot } from '../ornaments/shapes.js'
import { turn, vase } from '../studio/profiles.js'

/** Each stands on y = 0. */
const shapes = {
  knot: createKnot()
    .rotateZ(Math.PI / 2)
    .rotateY(0.3)
    .translate(0, 1.02, 0),
  egg: createEgg().scale(0.72, 0.72, 0.72).translate(0, 0.98, 0),
  vase: turn(vase),
  fox: createFoxGeometry()
    .deleteAttribute('skinIndex')
    .deleteAttribute('skinWeight')
    .scale(1.2, 1.2, 1.2)
    .rotateY(-0.4),
}

export const SHELF = -1.1

type PieceProps = Pick<ThreeElements['meshStandardMaterial'], 'color'> & {
  shape: keyof typeof shapes
  x: number
  label: string
  children?: ReactNode
}

/** A glazed, labelled piece that stands at the height `SHELF`. Its children are layers. */
export function Piece({ shape, x, label, color = 'white', children }: PieceProps): ReactNode {
  return (
    <group position={[x, SHELF, 0]}>
      <mesh geometry={shapes[shape]} castShadow>
        <meshStandardMaterial color={color} vertexColors={shape === 'fox'} roughness={0.22} />
        {children}
      </mesh>
      <Label position={[0, 0, 1.3]}>{label}</Label>
    </group>
  )
}
