import { MapControls, OrthographicCamera } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { useRef, type ComponentRef, type ReactNode } from 'react'
import { Vector3 } from 'three'
import { ART } from './geography.js'
import { paints } from './pen.js'

const corner = new Vector3(ART.width / 2, ART.height / 2, 0)
const farCorner = corner.clone().negate()

/** A sheet the size of the map. Its child is its material. */
export function Sheet({ children }: { children: ReactNode }): ReactNode {
  return (
    <mesh>
      <planeGeometry args={[ART.width, ART.height]} />
      {children}
    </mesh>
  )
}

/** A camera to drag and zoom over the map, which it can't leave. */
export function MapCamera(): ReactNode {
  const controls = useRef<ComponentRef<typeof MapControls>>(null)
  useFrame(({ camera }) => {
    const target = controls.current?.target.clamp(farCorner, corner)
    if (target) camera.position.set(target.x, target.y, camera.position.z)
  })
  return (
    <>
      <color attach="background" args={[paints.deep]} />
      <OrthographicCamera makeDefault position-z={100} zoom={1.12} />
      <MapControls ref={controls} screenSpacePanning zoomToCursor enableRotate={false} minZoom={0.5} maxZoom={6} />
    </>
  )
}
