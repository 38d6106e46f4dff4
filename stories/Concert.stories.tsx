import { useFrame } from '@react-three/fiber'
import { Bloom, EffectComposer, FXAA, ToneMapping } from '@react-three/postprocessing'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { ToneMappingMode } from 'postprocessing'
import { useMemo, useRef, useState, type ReactNode } from 'react'
import {
  DissolveLayer,
  dissolvePresets,
  IridescentLayer,
  iridescentPresets,
  RennetLayer,
  rennetPresets,
  useAudioLevels,
  type AudioSource,
} from 'rennet'
import { useTechniqueControls } from 'rennet/leva'
import { DoubleSide } from 'three'
import { createSilk, Dancers, Desk, Hall, useFade, useSound, type Theme } from './scenes/concert/index.js'
import snippet from './snippets/iridescent/concert.tsx?raw'
import { documented } from './support/documented.js'
import { isSoftwareRenderer, Stage, useStoryStore } from './support/index.js'

/** Three layers on one instanced mesh, driven by `useAudioLevels`. */
const meta: Meta = { title: 'Concert', parameters: { subjects: ['IridescentLayer', 'DissolveLayer'] } }
export default meta

const fishScale = { ...iridescentPresets.fishScale, scaleSize: 0.36, phase: 0.85, glow: 0.85, rim: 0.2 }
const living = { ...rennetPresets.bioluminescent, center: '#4c5868', minDist: 0.085 }
const embers = { ...dissolvePresets.burn, progress: 0.22, spread: 2, cells: 14 }

function Performance({ source, theme }: { source?: AudioSource; theme: Theme }): ReactNode {
  const store = useStoryStore()
  const scales = useTechniqueControls('IridescentLayer', { initial: fishScale, store })
  const curds = useTechniqueControls('RennetLayer', { initial: living, store })
  const burn = useTechniqueControls('DissolveLayer', { initial: embers, store })
  const iridescent = useRef<IridescentLayer>(null!)
  const rennet = useRef<RennetLayer>(null!)
  const dissolve = useRef<DissolveLayer>(null!)
  const silk = useMemo(() => createSilk(), [])
  const levels = useAudioLevels(source)
  const fade = useFade(theme)

  // The controls set each skin at rest, and the sound adds to them. They leave out a prop that is at its default.
  useFrame(() => {
    iridescent.current.strength = (scales.strength ?? 1) * fade.Iridescent
    iridescent.current.bands = (scales.bands ?? 1) + 0.8 * levels.bass
    iridescent.current.glow = (scales.glow ?? 0.55) + 0.6 * levels.beat

    rennet.current.strength = (curds.strength ?? 1) * fade.Rennet
    rennet.current.minDist = (curds.minDist ?? 0.12) + 0.05 * levels.mid
    rennet.current.glow = (curds.glow ?? 0) + 2 * levels.treble

    dissolve.current.strength = (burn.strength ?? 1) * fade.Dissolve
    dissolve.current.progress = (burn.progress ?? 0) + 0.15 * levels.beat
    dissolve.current.speed = (burn.speed ?? 1) + 3 * levels.level
  })

  return (
    <Hall levels={levels} fade={fade}>
      <Dancers levels={levels}>
        <meshStandardMaterial map={silk} roughness={0.4} side={DoubleSide}>
          <RennetLayer ref={rennet} {...curds} />
          <IridescentLayer ref={iridescent} {...scales} />
          <DissolveLayer ref={dissolve} {...burn} />
        </meshStandardMaterial>
      </Dancers>
    </Hall>
  )
}

/**
 * Bass crowds the iridescent bands, the middle tones spread Rennet's curds, and each beat burns the gowns away.
 * All of it goes through refs, with no render, and a change of theme only moves each layer's `strength`.
 */
export const Concert: StoryObj = {
  ...documented('IridescentLayer', snippet),
  render: function Story() {
    const player = useSound()
    const [theme, setTheme] = useState<Theme>('Iridescent')
    return (
      <>
        <Stage>
          <Performance source={player.sound?.source} theme={theme} />
          <EffectComposer multisampling={isSoftwareRenderer ? 0 : 4}>
            <FXAA />
            <Bloom mipmapBlur intensity={0.9} luminanceThreshold={0.45} />
            <ToneMapping mode={ToneMappingMode.NEUTRAL} />
          </EffectComposer>
        </Stage>
        <Desk player={player} theme={theme} onTheme={setTheme} />
      </>
    )
  },
}
