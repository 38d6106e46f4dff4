import { useThree } from '@react-three/fiber'
import type { ReactNode } from 'react'
import { NeutralToneMapping } from 'three'
import { Fit, isTest, Label, Stage, stillDpr } from '../../support/index.js'
import { Paladin } from '../quest/index.js'

interface LineupProps {
  /** Each figure's label and layers. */
  looks: [name: string, layers: ReactNode][]
  /** Dims the lamps, so that added light shows. */
  dim?: boolean
}

const [WIDTH, HEIGHT] = [2.2, 2.85]

function Figures({ looks }: LineupProps): ReactNode {
  const isWide = useThree(({ size }) => size.width > size.height)
  const columns = isWide ? 3 : 2
  const rows = Math.ceil(looks.length / columns)
  return (
    <>
      <Fit width={columns * WIDTH + 0.2} height={rows * HEIGHT + 0.2} />
      {looks.map(([name, layers], index) => {
        const [column, row] = [index % columns, Math.floor(index / columns)]
        return (
          <group key={name} position={[(column - (columns - 1) / 2) * WIDTH, (rows / 2 - row - 1) * HEIGHT + 0.45, 0]}>
            <Paladin rotation={[0.12, 0.3, 0]}>{layers}</Paladin>
            <Label position={[0, -0.25, 0]}>{name}</Label>
          </group>
        )
      })}
    </>
  )
}

/** The same figure in the same light, once for each look. */
export function Lineup({ looks, dim }: LineupProps): ReactNode {
  return (
    <Stage
      frameloop="demand"
      dpr={stillDpr}
      gl={{ toneMapping: NeutralToneMapping }}
      camera={{ position: [0, 0, 40], fov: 10, near: 30, far: 50 }}
    >
      <color attach="background" args={[dim ? '#14172a' : '#343c58']} />
      <ambientLight intensity={dim ? 0.35 : 0.45} />
      <directionalLight position={dim ? [-5, 4, 0.5] : [-6, 3.5, 2.6]} color="#fff3e4" intensity={dim ? 1.2 : 2.8} />
      <Figures looks={isTest ? looks.slice(0, 2) : looks} />
    </Stage>
  )
}
