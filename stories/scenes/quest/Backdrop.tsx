import { Bloom, EffectComposer, FXAA, ToneMapping } from '@react-three/postprocessing'
import { ToneMappingMode } from 'postprocessing'
import { useMemo, type ReactNode } from 'react'
import { ACESFilmicToneMapping, NeutralToneMapping } from 'three'
import { Fit, isSoftwareRenderer, isTest, Stage } from '../../support/index.js'
import { drawFlagstones } from './art.js'

/** The colours of the air, of the light from above and from below, of the sun, and of the floor. */
const moods = {
  dusk: { air: '#33355a', above: '#b9b4ff', below: '#b06a48', sun: '#ffe2bd', floor: '#7c7c98' },
  night: { air: '#141c36', above: '#93b0ff', below: '#5a4668', sun: '#e4ecff', floor: '#4d5c86' },
  winter: { air: '#5f7fb0', above: '#b8ceff', below: '#8a8098', sun: '#ffe9cf', floor: '#c8d4ea' },
  moonlit: { air: '#141c36', above: '#4c64b8', below: '#2c2848', sun: '#6c84c8', floor: '#a8a8b4' },
  forest: { air: '#2f5054', above: '#bfe6e0', below: '#7a6a48', sun: '#fff0c8', floor: '#7d9484' },
}

const DISTANCE = 22

interface BackdropProps {
  mood: keyof typeof moods
  /** The rectangle that stays in the picture. */
  width: number
  height: number
  /** The height that the camera looks at. */
  lookAt?: number
  /** How far it looks down, in radians. */
  pitch?: number
  /** How far behind the middle the mist starts. */
  clear?: number
  floor?: boolean
  bloom?: boolean
  children: ReactNode
}

function Flagstones({ color }: { color: string }): ReactNode {
  const map = useMemo(() => drawFlagstones(), [])
  return (
    <mesh rotation={[-Math.PI / 2, 0, 0.5]} receiveShadow>
      <planeGeometry args={[80, 80]} />
      <meshLambertMaterial color={color} map={map} />
    </mesh>
  )
}

/** A `Stage` with a sun, a paved floor at 0 and mist behind it. */
export function Backdrop(props: BackdropProps): ReactNode {
  const { mood, width, height, lookAt = 1.1, pitch = 0.25, clear = 0, floor = true, bloom, children } = props
  const { air, above, below, sun, floor: paving } = moods[mood]
  const reach = 0.75 * width
  return (
    <Stage
      shadows={!isTest && 'percentage'}
      gl={{ antialias: !bloom, toneMapping: bloom ? ACESFilmicToneMapping : NeutralToneMapping }}
      camera={{ position: [0, DISTANCE * Math.sin(pitch), DISTANCE * Math.cos(pitch)], fov: 20, near: 4, far: 80 }}
    >
      <Fit width={width} height={height} />
      <color attach="background" args={[air]} />
      <fog attach="fog" args={[air, DISTANCE + clear, DISTANCE + clear + width + 2]} />
      <hemisphereLight args={[above, below, 1.55]} />
      <directionalLight position={[6, 3, -6]} color={above} intensity={1.2} />
      <directionalLight
        position={[-7, 11, 9]}
        color={sun}
        intensity={2.3}
        castShadow
        shadow-mapSize={[1024, 1024]}
        shadow-radius={2}
        shadow-normalBias={0.04}
      >
        <orthographicCamera attach="shadow-camera" args={[-reach, reach, reach, -reach, 1, 40]} />
      </directionalLight>
      <group position-y={-lookAt}>
        {floor && !isTest && <Flagstones color={paving} />}
        {children}
      </group>
      {bloom && !isTest && (
        <EffectComposer multisampling={isSoftwareRenderer ? 0 : 4}>
          <FXAA />
          <Bloom mipmapBlur luminanceThreshold={1} intensity={0.7} />
          <ToneMapping mode={ToneMappingMode.ACES_FILMIC} />
        </EffectComposer>
      )}
    </Stage>
  )
}
