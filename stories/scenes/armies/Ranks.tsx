import { useFrame } from '@react-three/fiber'
import { useMemo, useRef, type ReactNode } from 'react'
import { Color, Object3D, PlaneGeometry, type InstancedMesh } from 'three'
import { soldiers } from './muster.js'

const STEPS_PER_SECOND = 1.7
const pose = new Object3D()

const colorsOf = (part: 'field' | 'trim'): Float32Array =>
  new Float32Array(soldiers.flatMap((soldier) => new Color(soldier[part]).toArray()))

/** All armies in one instanced mesh, marking time. Its instance colour is `field`. The child is its material. */
export function Ranks({ children }: { children: ReactNode }): ReactNode {
  const mesh = useRef<InstancedMesh>(null!)
  const geometry = useMemo(() => new PlaneGeometry(1.3, 1.3).translate(0, 0.62, 0), [])
  const [fields, trims] = useMemo(() => [colorsOf('field'), colorsOf('trim')], [])

  useFrame(({ clock, camera }) => {
    soldiers.forEach(({ x, z }, index) => {
      const step = Math.sin(Math.PI * STEPS_PER_SECOND * clock.elapsedTime + 0.5 * x + 0.8 * z)
      pose.position.set(x, 0.05 * Math.abs(step), z)
      pose.rotation.set(camera.rotation.x, 0, 0.04 * step)
      pose.updateMatrix()
      mesh.current.setMatrixAt(index, pose.matrix)
    })
    mesh.current.instanceMatrix.needsUpdate = true
  })

  return (
    <instancedMesh ref={mesh} args={[geometry, undefined, soldiers.length]} frustumCulled={false}>
      <instancedBufferAttribute attach="instanceColor" args={[fields, 3]} />
      <instancedBufferAttribute attach="geometry-attributes-trim" args={[trims, 3]} />
      {children}
    </instancedMesh>
  )
}
