import type { ThreeEvent } from '@react-three/fiber'
import { useEffect, type ReactNode } from 'react'
import type { Texture, Vector2 } from 'three'
import { Label } from '../../support/index.js'
import { marbleTexture } from '../studio/marble.js'
import { turn, vase } from '../studio/profiles.js'
import { Studio } from '../studio/Studio.js'

const geometry = turn(vase)

/** The texture that the vase starts with. Each of its colours curdles into a different pattern. */
export const glaze = (): Texture<HTMLCanvasElement> =>
  marbleTexture(vase, {
    seed: 12,
    frequency: 0.75,
    colors: ['#080b1c', '#141e42', '#283c64', '#56697c', '#9a9486', '#e6dcc4', '#b5573a'],
  })

interface ExhibitProps {
  map: Texture<HTMLCanvasElement>
  onPick: (uv: Vector2) => void
  /** The vase's material. */
  children: ReactNode
}

/** A vase beside a print of its plain texture. A click on either reports its UV. */
export function Exhibit({ map, onPick, children }: ExhibitProps): ReactNode {
  useEffect(() => () => map.dispose(), [map])

  const unit = 2.2 / Math.max(map.image.width, map.image.height)
  const [width, height] = [map.image.width * unit, map.image.height * unit]

  function pick(event: ThreeEvent<MouseEvent>) {
    event.stopPropagation()
    if (event.uv) onPick(event.uv)
  }

  return (
    <Studio width={5.2} height={4.2} floor={-1.5}>
      <mesh geometry={geometry} position={[1.25, -1.5, 0]} scale={1.35} castShadow onClick={pick}>
        {children}
      </mesh>
      <group position={[-1.2, 0.1, 0]} rotation-x={-0.245}>
        <mesh onClick={pick} scale={[width, height, 1]}>
          <planeGeometry />
          <meshBasicMaterial map={map} toneMapped={false} />
        </mesh>
        <Label position={[0, -height / 2 - 0.16, 0]}>the plain texture</Label>
      </group>
    </Studio>
  )
}
