import inter from '@pmndrs/assets/fonts/inter_black.woff.js'
import { OrthographicCamera } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { use, useMemo, useRef, type ReactNode } from 'react'
import { MathUtils, type Mesh, type Texture } from 'three'
import { Fit } from '../../support/index.js'
import { CARD, cutLetters, cutPlate, FONT, sweepRing, type Block } from './blocks.js'
import { chapters } from './chapters.js'
import { createPaper } from './print.js'

export const paperColor = '#f1e4c8'

const SECONDS_PER_LETTER = 0.22
const STAMP_SECONDS = 0.55
const LOOP_SECONDS = 7.5

const fontLoaded = new FontFace(FONT, `url(${inter})`).load().then((face) => document.fonts.add(face))

/** A letter that lifts off the paper when its turn comes, and is stamped down again at a new angle. */
function Letter({ block, turn }: { block: Block; turn: number }): ReactNode {
  const mesh = useRef<Mesh>(null!)
  const seconds = useRef(LOOP_SECONDS - turn * SECONDS_PER_LETTER)
  useFrame((_, delta) => {
    seconds.current += delta
    const stamps = Math.floor(seconds.current / LOOP_SECONDS)
    const progress = Math.min((seconds.current % LOOP_SECONDS) / STAMP_SECONDS, 1)
    const lift = Math.sin(Math.PI * progress ** 2)
    const tilt = (stamp: number): number => 0.05 * Math.sin(turn * 2.4 + stamp * 4)
    mesh.current.scale.setScalar(1 + 0.3 * lift)
    mesh.current.position.set(block.x, block.y + 12 * lift, 3 + lift)
    mesh.current.rotation.z = MathUtils.lerp(tilt(stamps - 1), tilt(stamps), progress) * (1 + 3 * lift)
  })
  return (
    <mesh ref={mesh}>
      <planeGeometry args={[block.width, block.height]} />
      <meshBasicMaterial map={block.map} transparent depthWrite={false} />
    </mesh>
  )
}

function Sheet({ map, z }: { map: Texture; z: number }): ReactNode {
  return (
    <mesh position-z={z}>
      <planeGeometry args={[CARD.width, CARD.height]} />
      <meshBasicMaterial map={map} transparent depthWrite={false} />
    </mesh>
  )
}

/** Three chapter cards, printed in greys. Its child is a layer, which applies to the ink and spares the paper. */
export function ChapterCards({ children }: { children: ReactNode }): ReactNode {
  use(fontLoaded)
  const paper = useMemo(() => createPaper(CARD.width, CARD.height, paperColor), [])
  const ring = useMemo(() => sweepRing(), [])
  const cards = useMemo(
    () =>
      chapters.map((chapter, i) => ({
        plate: cutPlate(chapter, i),
        letters: cutLetters(chapter, i * 10),
        placement: {
          position: [(i - 1) * 462, i === 1 ? 30 : -14, i === 1 ? 10 : 0] as const,
          'rotation-z': (1 - i) * 0.045,
        },
      })),
    [],
  )

  return (
    <>
      <OrthographicCamera makeDefault position-z={100} />
      <Fit width={1490} height={1200} />
      <color attach="background" args={['#0e1c22']} />
      {cards.map(({ placement }, i) => (
        <group key={i} {...placement}>
          <mesh position={[7, -12, 0]}>
            <planeGeometry args={[CARD.width, CARD.height]} />
            <meshBasicMaterial map={paper} color="black" transparent opacity={0.4} depthWrite={false} />
          </mesh>
          <Sheet map={paper} z={1} />
        </group>
      ))}
      <group>
        {children}
        <mesh position-z={-5}>
          <planeGeometry args={[1190, 1190]} />
          <meshBasicMaterial map={ring} transparent opacity={0.7} depthWrite={false} />
        </mesh>
        {cards.map(({ plate, letters, placement }, i) => (
          <group key={i} {...placement}>
            <Sheet map={plate.map} z={2} />
            {letters.map((block, j) => (
              <Letter key={j} block={block} turn={i * 10 + j} />
            ))}
          </group>
        ))}
      </group>
    </>
  )
}
