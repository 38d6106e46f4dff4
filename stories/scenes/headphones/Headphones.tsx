import type { ThreeElements } from '@react-three/fiber'
import { useEffect, useMemo, type ReactNode } from 'react'
import { createHeadphones, parts, type PartName } from './createHeadphones.js'

type HeadphonesProps = ThreeElements['group'] & { colors: Record<PartName, string> }

/** Each mesh has the name of its part. Its children are layers. */
export function Headphones({ colors, children, ...props }: HeadphonesProps): ReactNode {
  const meshes = useMemo(() => createHeadphones(), [])
  useEffect(
    () => () => Object.values(meshes).forEach((mesh) => [mesh.geometry, mesh.material].forEach((own) => own.dispose())),
    [meshes],
  )
  return (
    <group {...props}>
      {parts.map((name) => (
        <primitive key={name} object={meshes[name]} material-color={colors[name]} />
      ))}
      {children}
    </group>
  )
}
