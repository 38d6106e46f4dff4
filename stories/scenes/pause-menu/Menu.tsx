import inter from '@pmndrs/assets/fonts/inter_semi_bold.woff.js'
import { GradientTexture, OrthographicCamera } from '@react-three/drei'
import { useFrame, type ThreeElements } from '@react-three/fiber'
import { use, useMemo, useRef, type ReactNode } from 'react'
import { MathUtils, type Group } from 'three'
import { Fit } from '../../support/index.js'
import { blob, FONT, heavens, lettering, ridge, type Stencil } from './stencils.js'

export const items = ['Keep walking', 'Satchel', 'World map', 'Make camp']

const cream = '#fff1d6'
const heightOf = (item: number): number => 26 - item * 22

const fontLoaded = new FontFace(FONT, `url(${inter})`).load().then((face) => document.fonts.add(face))

/** A tinted stencil, at one unit to the texel. */
function Cutout({ map, color, ...props }: { map: Stencil; color: string } & ThreeElements['mesh']): ReactNode {
  return (
    <mesh {...props}>
      <planeGeometry args={[map.image.width, map.image.height]} />
      <meshBasicMaterial map={map} color={color} transparent depthWrite={false} />
    </mesh>
  )
}

/** The camera and the sky behind the menu. */
export function Dusk(): ReactNode {
  return (
    <>
      <OrthographicCamera makeDefault position-z={100} />
      <Fit width={150} height={200} />
      <color attach="background" args={['#171634']} />
      <mesh position-z={-9}>
        <planeGeometry args={[400, 200]} />
        <meshBasicMaterial>
          <GradientTexture stops={[0, 0.4, 0.68, 0.86]} colors={['#171634', '#33285e', '#7a3f78', '#e8836e']} />
        </meshBasicMaterial>
      </mesh>
    </>
  )
}

interface MenuProps {
  chosen: number
  onChoose: (item: number) => void
  /** A layer for the lettering and the scenery. */
  ink?: ReactNode
  /** A layer for the soft blob behind the chosen item. */
  highlight?: ReactNode
}

/** A pause menu over a forest, all made of tiny stencils. */
export function Menu({ chosen, onChoose, ink, highlight }: MenuProps): ReactNode {
  use(fontLoaded)
  const art = useMemo(
    () => ({
      title: lettering('PAUSED', 20),
      items: items.map((item) => lettering(item, 13)),
      blob: blob(),
      heavens: heavens(),
      ridges: [ridge(1, 30, 26), ridge(2, 20, 46), ridge(5, 8, 96)],
    }),
    [],
  )
  const marker = useRef<Group>(null!)
  useFrame((_, delta) => {
    marker.current.position.y = MathUtils.damp(marker.current.position.y, heightOf(chosen), 16, delta)
  })

  return (
    <>
      <group ref={marker} position-y={heightOf(0)}>
        {highlight}
        <Cutout map={art.blob} color="#ffb84d" position={[0, -0.5, -1]} scale={[1.02, 0.88, 1]} />
      </group>
      <group>
        {ink}
        <Cutout map={art.heavens} color="#ffdfa8" position={[0, 42, -8]} />
        {['#6b3870', '#3c2454', '#15112b'].map((color, i) => (
          <Cutout key={color} map={art.ridges[i]} color={color} position={[0, -20 - i * 10, i - 6]} />
        ))}
        <Cutout map={art.title} color={cream} position-y={61} scale={1.45} />
        {art.items.map((map, i) => (
          <Cutout
            key={i}
            map={map}
            color={i === chosen ? '#24173d' : cream}
            position-y={heightOf(i)}
            onPointerMove={() => onChoose(i)}
            onPointerDown={() => onChoose(i)}
          />
        ))}
      </group>
    </>
  )
}
