import { Bloom, EffectComposer, FXAA, ToneMapping } from '@react-three/postprocessing'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { ToneMappingMode } from 'postprocessing'
import { useMemo, useRef, useState } from 'react'
import { IridescentMaterial, iridescentPresets, randomPalette } from 'rennet'
import { useTechniqueControls } from 'rennet/leva'
import { DoubleSide, type Vector3Tuple } from 'three'
import { Betta as Fish, createRays, PaletteBlend, Tank } from './scenes/betta/index.js'
import { Ornament } from './scenes/ornaments/Ornament.js'
import { Studio } from './scenes/studio/Studio.js'
import bettaSnippet from './snippets/iridescent/betta.tsx?raw'
import normalModesSnippet from './snippets/iridescent/normal-modes.tsx?raw'
import presetsSnippet from './snippets/iridescent/presets.tsx?raw'
import { documented } from './support/documented.js'
import { Caption, isSoftwareRenderer, Stage, useStoryStore } from './support/index.js'

/** Scales whose colours run round a loop with the angle to the eye. The technique is by Phish Chiang. */
const meta: Meta = { title: 'Iridescent' }
export default meta

const veil = { side: DoubleSide, transparent: true, depthWrite: false, forceSinglePass: true }

/**
 * The body wears the built-in scales. The fins have a `scaleMap` of their own, which runs the same colours along their
 * rays. A click eases each material's live `colors` to a `randomPalette()`.
 */
export const Betta: StoryObj = {
  ...documented('IridescentMaterial', bettaSnippet),
  render: function Story() {
    const [body, fins] = [useRef<IridescentMaterial>(null), useRef<IridescentMaterial>(null)]
    const rays = useMemo(() => createRays(), [])
    const [colors, setColors] = useState(['#14286e', '#0fb5c9', '#b8f5d0', '#ffb347', '#d6308c'])
    const [next, setNext] = useState<string[]>()
    const initial = {
      colors,
      projection: 'uv',
      scaleSize: 1,
      phase: 0.1,
      relief: 0.8,
      rim: 0.15,
      glow: 0.35,
      speed: 0.04,
    } as const
    const props = useTechniqueControls('IridescentMaterial', { initial, store: useStoryStore() })
    const shuffle = (): void => setNext(randomPalette(undefined, props.colors?.length))
    return (
      <>
        {/* The scene takes no pointer events, so every click that isn't a drag is a miss. */}
        <Stage onPointerMissed={shuffle}>
          <Tank />
          <Fish
            body={<IridescentMaterial ref={body} roughness={0.32} {...props} />}
            fins={
              <IridescentMaterial ref={fins} roughness={0.5} {...props} {...veil} {...rays} scaleSize={1} bands={0.3} />
            }
          />
          <PaletteBlend targets={[body, fins]} to={next} onArrive={setColors} />
          <EffectComposer multisampling={isSoftwareRenderer ? 0 : 4}>
            <FXAA />
            <Bloom mipmapBlur intensity={0.8} luminanceThreshold={0.3} />
            <ToneMapping mode={ToneMappingMode.NEUTRAL} />
          </EffectComposer>
        </Stage>
        <Caption>
          Drag to turn. Click for a <button onClick={shuffle}>new palette</button>
        </Caption>
      </>
    )
  },
}

/** Presets are plain objects to spread. Here `time` holds them still, and the controls drive the first. */
export const Presets: StoryObj = {
  ...documented('IridescentMaterial', presetsSnippet),
  render: function Story() {
    const props = useTechniqueControls('IridescentMaterial', { initial: { time: 0 }, store: useStoryStore() })
    const looks = Object.entries({ 'your settings': props, ...iridescentPresets })
    const columns = Math.ceil(looks.length / 2)
    const placeOf = (index: number): Vector3Tuple =>
      index < columns
        ? [(index - (columns - 1) / 2) * 2.5, 1.45, 0]
        : [(index - (columns + looks.length - 1) / 2) * 2.5, -1.3, 0]
    return (
      <Studio width={columns * 2.5 + 0.3} height={6}>
        {looks.map(([name, preset], index) => (
          <Ornament key={name} shape="knot" position={placeOf(index)} label={name}>
            <IridescentMaterial roughness={0.25} {...preset} time={index ? 0 : props.time} />
          </Ornament>
        ))}
      </Studio>
    )
  },
}

/**
 * `'tilt'` shifts the loop across each scale. `'perturb'` is true normal mapping, so each scale is a small dome.
 * `'multiply'` is the original formula, which depends on the way that a surface faces in the world.
 */
export const NormalModes: StoryObj = {
  ...documented('IridescentMaterial', normalModesSnippet),
  render: function Story() {
    const initial = { projection: 'uv', time: 0 } as const
    const props = useTechniqueControls('IridescentMaterial', { initial, store: useStoryStore() })
    return (
      <Studio width={7.4} height={4} floor={-1.16}>
        {(['tilt', 'perturb', 'multiply'] as const).map((mode, index) => (
          <Ornament key={mode} shape="egg" position={[(index - 1) * 2.35, 0.2, 0]} label={mode}>
            <IridescentMaterial roughness={0.3} {...props} normalMode={mode} />
          </Ornament>
        ))}
      </Studio>
    )
  },
}
