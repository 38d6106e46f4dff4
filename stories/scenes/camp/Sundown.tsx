import { Bloom, EffectComposer, FXAA, ToneMapping } from '@react-three/postprocessing'
import { ToneMappingMode } from 'postprocessing'
import { useEffect, useMemo, type ReactNode } from 'react'
import { NeutralToneMapping } from 'three'
import { Fit, isSoftwareRenderer, isTest, Stage } from '../../support/index.js'
import { sketch, type Pen } from '../../support/sketch.js'
import { Paladin } from '../quest/index.js'
import { useGeometry } from '../quest/useGeometry.js'
import { createWood } from './shapes.js'

const HAZE = '#602c5c'

function drawSky(pen: Pen): void {
  const sky = pen.createLinearGradient(0, 0, 0, 256)
  for (const [index, color] of ['#1c1c48', '#282258', '#542c6c', '#b04870', HAZE].entries())
    sky.addColorStop([0, 0.35, 0.65, 0.92, 1][index], color)
  pen.fillStyle = sky
  pen.fillRect(0, 0, 256, 256)
}

/** The clearing against a low sun. Its children are layers for all but the ground. */
export function Sundown({ children }: { children: ReactNode }): ReactNode {
  const wood = useGeometry(createWood)
  const sky = useMemo(() => sketch(256, drawSky), [])
  useEffect(() => () => sky.dispose(), [sky])
  return (
    <Stage
      shadows={!isTest && 'percentage'}
      gl={{ antialias: false, toneMapping: NeutralToneMapping }}
      camera={{ position: [0, 1, 14], fov: 20 }}
    >
      <Fit width={5} height={3.5} />
      <color attach="background" args={['#1c1c48']} />
      <fog attach="fog" args={[HAZE, 13, 24]} />
      <hemisphereLight args={['#8c84ff', '#584068', 1.2]} />
      <directionalLight position={[6, 3, -2]} color="#ff9c58" intensity={2} castShadow shadow-mapSize={[1024, 1024]} />
      <group position-y={-1.1}>
        <mesh position={[0, 2.6, -10]}>
          <planeGeometry args={[40, 5.2]} />
          <meshBasicMaterial map={sky} fog={false} />
        </mesh>
        <mesh rotation-x={-Math.PI / 2} receiveShadow>
          <circleGeometry args={[14]} />
          <meshLambertMaterial color="#70788c" />
        </mesh>
        <group>
          <mesh geometry={wood} scale={0.72} position={[0, 0, -0.4]} castShadow>
            <meshLambertMaterial vertexColors />
          </mesh>
          <Paladin position={[-0.3, 0, 2]} rotation={[0, 0.3, 0]} />
          {children}
        </group>
      </group>
      {!isTest && (
        <EffectComposer multisampling={isSoftwareRenderer ? 0 : 4}>
          <FXAA />
          <Bloom mipmapBlur luminanceThreshold={1} intensity={0.8} />
          <ToneMapping mode={ToneMappingMode.NEUTRAL} />
        </EffectComposer>
      )}
    </Stage>
  )
}
