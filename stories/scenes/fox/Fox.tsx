import { useFrame, type ThreeElements } from '@react-three/fiber'
import { useEffect, useMemo, type ReactNode } from 'react'
import { dance } from './dance.js'
import { createFoxGeometry, foxColors } from './geometry.js'
import { createRig, type Bones } from './rig.js'

type FoxProps = Omit<ThreeElements['skinnedMesh'], 'ref'> & {
  colors?: typeof foxColors
  /** Poses the bones each frame. Unset: the dance, at 96 beats a minute. */
  pose?: (bones: Bones, seconds: number) => void
}

const danceAlone = (bones: Bones, seconds: number): void => dance(bones, seconds * 1.6)

/** A dancing `SkinnedMesh`. Its child is its material, which needs `vertexColors`. */
export function Fox({ colors = foxColors, pose = danceAlone, children, ...props }: FoxProps): ReactNode {
  const geometry = useMemo(() => createFoxGeometry(colors), [colors])
  const { bones, skeleton } = useMemo(() => createRig(), [])
  useEffect(() => () => geometry.dispose(), [geometry])
  useEffect(() => () => skeleton.dispose(), [skeleton])
  useFrame(({ clock }) => pose(bones, clock.elapsedTime))
  return (
    <skinnedMesh geometry={geometry} skeleton={skeleton} castShadow frustumCulled={false} {...props}>
      <primitive object={bones.hips} />
      {children}
    </skinnedMesh>
  )
}
