// A column of balls: a plain one, then one for each example. The test copies own/ from stories/snippets.
import { Canvas } from '@react-three/fiber'
import { createRoot } from 'react-dom/client'
import * as webgl from 'rennet'
import * as webgpu from 'rennet/webgpu'
import { DataTexture } from 'three'
import { WebGPURenderer } from 'three/webgpu'
import { DipMask } from './own/dip'
import { HologramLayer } from './own/hologram'
import { MatcapLayer } from './own/matcap'
import { StripesLayer } from './own/stripes'
import { WaveLayer } from './own/wave'

const onWebGPU = location.search === '?webgpu'
const { TintLayer, defineLayer, defineMask, defineMaterial } = onWebGPU ? webgpu : webgl
const Stripes = onWebGPU ? defineLayer(StripesLayer.definition) : StripesLayer
const Matcap = onWebGPU ? defineLayer(MatcapLayer.definition) : MatcapLayer
const Wave = onWebGPU ? defineLayer(WaveLayer.definition) : WaveLayer
const Hologram = onWebGPU ? defineLayer(HologramLayer.definition) : HologramLayer
const Dip = onWebGPU ? defineMask(DipMask.definition) : DipMask
const StripesMaterial = defineMaterial(Stripes)

const map = new DataTexture(Uint8Array.of(255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 0, 255), 2, 2)
map.needsUpdate = true

const looks = [
  null,
  <Stripes count={3} width={0.3} direction={[1, 2, 0]} time={0.3} />,
  <Matcap map={map} keepColor={0.5} />,
  <Wave height={0.3} time={1} />,
  <Hologram lines={2} time={1.3} />,
  <TintLayer color="red">
    <Dip level={0} softness={0} />
  </TintLayer>,
  <StripesMaterial count={2} time={0} />,
]

createRoot(document.getElementById('root')!).render(
  <Canvas
    flat
    orthographic
    frameloop="demand"
    camera={{ zoom: 32 }}
    gl={
      onWebGPU
        ? ({ canvas }) => new WebGPURenderer({ canvas: canvas as HTMLCanvasElement }).init()
        : { antialias: false }
    }
  >
    <color attach="background" args={['black']} />
    <directionalLight position={[1, 1, 2]} intensity={3} />
    {looks.map((look, index) => (
      <mesh key={index} position-y={6 - 2 * index}>
        <sphereGeometry args={[0.95]} />
        {index < 6 && <meshLambertMaterial color="tan" />}
        {look}
      </mesh>
    ))}
  </Canvas>,
)
