import { Canvas } from '@react-three/fiber'
import { useRef } from 'react'
import { createRoot } from 'react-dom/client'
import { RennetLayer, RennetMaterial, rennetPresets } from 'rennet'
import { DataTexture } from 'three'

// A grey ramp, so that any colour in the picture is the kit's.
const map = new DataTexture(
  Uint8Array.from({ length: 256 }, (_, index) => (index % 4 === 3 ? 255 : 100 + (index >> 2))),
  64,
  1,
)
map.needsUpdate = true

function Scene() {
  const material = useRef<RennetMaterial>(null)
  return (
    <mesh onClick={() => material.current?.top.setScalar(material.current.minDist + material.current.roughness)}>
      <planeGeometry args={[8, 8]} />
      <RennetMaterial ref={material} map={map} roughness={0.8} glow={undefined}>
        <RennetLayer {...rennetPresets.original} strength={0} />
      </RennetMaterial>
    </mesh>
  )
}

// @ts-expect-error modes are typed
export const wrongMode = <RennetLayer saturation="vivid" />
// @ts-expect-error a layer has no material props
export const wrongProp = <RennetLayer roughness={1} />

createRoot(document.getElementById('root')!).render(
  <Canvas frameloop="demand">
    <ambientLight intensity={3} />
    <Scene />
  </Canvas>,
)
