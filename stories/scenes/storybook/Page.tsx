import { OrthographicCamera } from '@react-three/drei'
import { useThree } from '@react-three/fiber'
import { useEffect, useMemo, type ReactNode } from 'react'
import { inked, PAGE, PAPER, type Nib } from './nib.js'

interface PageProps {
  draw: (nib: Nib) => void
  coloured?: boolean
  /** Placed in the page's units, from its middle. */
  children?: ReactNode
}

/** An inked drawing that covers the frame. */
export function Page({ draw, coloured = true, children }: PageProps): ReactNode {
  const { width, height } = useThree((state) => state.size)
  const map = useMemo(() => inked(draw, { coloured }), [draw, coloured])
  useEffect(() => () => map.dispose(), [map])
  return (
    <>
      <OrthographicCamera makeDefault position-z={100} />
      <color attach="background" args={[PAPER]} />
      <group scale={Math.max(width / PAGE.width, height / PAGE.height)}>
        <mesh>
          <planeGeometry args={[PAGE.width, PAGE.height]} />
          <meshBasicMaterial map={map} />
        </mesh>
        {children}
      </group>
    </>
  )
}
