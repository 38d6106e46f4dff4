import { Bloom, EffectComposer, EffectGroup, FXAA, ToneMapping } from '@react-three/postprocessing'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { ToneMappingMode } from 'postprocessing'
import { Fragment, useMemo, useState } from 'react'
import { pickColor, RennetLayer, RennetMaterial, rennetPresets } from 'rennet'
import { RennetEffect, rennetEffectPresets } from 'rennet/effects'
import { useTechniqueControls } from 'rennet/leva'
import { Color } from 'three'
import { Exhibit, glaze } from './scenes/eyedropper/Exhibit.js'
import { FLAT, hasShades } from './scenes/eyedropper/hasShades.js'
import { ImageDrop } from './scenes/eyedropper/ImageDrop.js'
import { Fjord, NIGHT } from './scenes/fjord/Fjord.js'
import { createSkin, Mantas, Sea } from './scenes/manta/index.js'
import { Wheel } from './scenes/spectrum/Wheel.js'
import { Orb } from './scenes/studio/Orb.js'
import { StillLife } from './scenes/studio/StillLife.js'
import { stone } from './scenes/studio/stones.js'
import { Studio } from './scenes/studio/Studio.js'
import { ChapterCards, paperColor } from './scenes/title-cards/index.js'
import defaultsSnippet from './snippets/rennet/defaults.tsx?raw'
import effectSnippet from './snippets/rennet/effect.tsx?raw'
import eyedropperSnippet from './snippets/rennet/eyedropper.tsx?raw'
import gltfSnippet from './snippets/rennet/gltf.tsx?raw'
import mantaSnippet from './snippets/rennet/manta.tsx?raw'
import presetsSnippet from './snippets/rennet/presets.tsx?raw'
import spectrumSnippet from './snippets/rennet/spectrum.tsx?raw'
import titleCardsSnippet from './snippets/rennet/title-cards.tsx?raw'
import { documented } from './support/documented.js'
import { Caption, isSoftwareRenderer, Stage, useStoryStore } from './support/index.js'

/** Colours near a chosen one curdle apart into two others. The technique is by Zoë Sparks. */
const meta: Meta = { title: 'Rennet' }
export default meta

/** The skin is plain slate with pale markings. The tones between the two curdle into light, and Bloom spreads it. */
export const Manta: StoryObj = {
  ...documented('RennetMaterial', mantaSnippet),
  render: function Manta() {
    const skin = useMemo(() => createSkin(), [])
    const initial = { ...rennetPresets.bioluminescent, center: '#4c5a6c' }
    const rennet = useTechniqueControls('RennetMaterial', { initial, store: useStoryStore() })
    return (
      <Stage>
        <Sea />
        <Mantas>
          <RennetMaterial map={skin} roughness={0.5} {...rennet} />
        </Mantas>
        <EffectComposer multisampling={isSoftwareRenderer ? 0 : 4}>
          <FXAA />
          <Bloom mipmapBlur intensity={1.1} luminanceThreshold={0.2} />
          <ToneMapping mode={ToneMappingMode.ACES_FILMIC} />
        </EffectComposer>
      </Stage>
    )
  },
}

/** With only a `map`, the material finds the texture's most common colour and curdles around it. */
export const Defaults: StoryObj = {
  ...documented('RennetMaterial', defaultsSnippet),
  render: function Story() {
    const props = useTechniqueControls('RennetMaterial', { store: useStoryStore() })
    return (
      <Studio width={7.2} height={4.9}>
        {(['dark', 'bright', 'saturated'] as const).map((name, index) => (
          <Fragment key={name}>
            <Orb position={[(index - 1) * 2.3, 1.55, 0]} radius={0.6} label={`${name} texture`}>
              <meshStandardMaterial map={stone(name)} roughness={0.3} />
            </Orb>
            <Orb position={[(index - 1) * 2.3, -0.7, 0]} radius={1.05} label="RennetMaterial">
              <RennetMaterial map={stone(name)} roughness={0.3} {...props} />
            </Orb>
          </Fragment>
        ))}
      </Studio>
    )
  },
}

/** Presets are plain objects to spread. All six spheres share one texture, and the controls drive the first. */
export const Presets: StoryObj = {
  ...documented('RennetMaterial', presetsSnippet),
  render: function Story() {
    const props = useTechniqueControls('RennetMaterial', { store: useStoryStore() })
    return (
      <Studio width={7.2} height={5.6}>
        {Object.entries({ 'your settings': props, ...rennetPresets }).map(([name, preset], index) => (
          <Orb key={name} position={[((index % 3) - 1) * 2.3, index < 3 ? 1.4 : -1.15, 0]} label={name}>
            <RennetMaterial map={stone('slate')} roughness={0.3} {...preset} />
          </Orb>
        ))}
      </Studio>
    )
  },
}

/** The blocks are printed in brushed greys. Rennet parts them into two inks, and `pulse` floods the darkest strokes. */
export const TitleCards: StoryObj = {
  ...documented('RennetLayer', titleCardsSnippet),
  render: function TitleCards() {
    const inks = { center: paperColor, top: '#e2502c', bottom: '#1f6572', colFlip: 0.16, mixy: 1, softness: 0.01 }
    const initial = { ...inks, minDist: 1.225, scale: 0.135, pulse: 0.03, speed: 0.3 }
    const rennet = useTechniqueControls('RennetLayer', { initial, store: useStoryStore() })
    return (
      <Stage flat>
        <ChapterCards>
          <RennetLayer {...rennet} />
        </ChapterCards>
      </Stage>
    )
  },
}

/** `pickColor` reads the unlit texture under the pointer: the colour that `center` is compared with. */
export const Eyedropper: StoryObj = {
  ...documented('RennetMaterial', eyedropperSnippet),
  render: function Story() {
    const [map, setMap] = useState(glaze)
    const store = useStoryStore()
    const props = useTechniqueControls('RennetMaterial', { initial: { center: '#131c3f' }, store })
    function setCenter(color: Color | undefined): void {
      if (color) store.setValueAtPath('RennetMaterial.center', `#${color.getHexString()}`, false)
      store.disableInputAtPath('RennetMaterial.center', !color)
    }
    const { center, minDist = 0.12 } = props
    const isFlat = useMemo(
      () => !!center && !hasShades(map, new Color(center as string), minDist),
      [map, center, minDist],
    )
    return (
      <ImageDrop
        hint={isFlat ? FLAT : 'Click a colour to curdle it.'}
        onImage={(image) => {
          setMap(image)
          setCenter(undefined)
        }}
      >
        <Exhibit map={map} onPick={(uv) => setCenter(pickColor(map, uv))}>
          <RennetMaterial map={map} roughness={0.25} {...props} />
        </Exhibit>
      </ImageDrop>
    )
  },
}

/**
 * Under an object, a layer reaches every mesh. Each material keeps its own finish and finds its own `center`.
 * The copy on the left shares those materials, and is untouched.
 */
export const Gltf: StoryObj = {
  name: 'glTF',
  ...documented('RennetLayer', gltfSnippet),
  render: function Story() {
    const props = useTechniqueControls('RennetLayer', { initial: rennetPresets.oxide, store: useStoryStore() })
    return (
      <Studio width={6.6} height={4} floor={-1.2}>
        <StillLife position={[-1.6, -0.9, 0]} label="as loaded" />
        <StillLife position={[1.6, -0.9, 0]} label="with RennetLayer">
          <RennetLayer {...props} />
        </StillLife>
      </Studio>
    )
  },
}

/**
 * The effect sees the lit frame instead of a texture. Here `center` is the night sky: thin mist curdles to violet and
 * thick mist to green, as does moonlit snow. The stars lie beyond `minDist`.
 * `EffectGroup` gives it its own pass, so that the bloom sees what it drew.
 */
export const Effect: StoryObj = {
  ...documented('RennetEffect', effectSnippet),
  render: function Story() {
    const store = useStoryStore()
    const poles = { top: '#2bffa8', bottom: '#a030ff', colFlip: 0.055 }
    const initial = { ...rennetEffectPresets.neon, ...poles, center: NIGHT, minDist: 0.7, softness: 0.14, glow: 0.8 }
    const props = useTechniqueControls('RennetEffect', { initial, store })
    const isOn = props.strength !== 0
    return (
      <>
        <Fjord>
          <EffectComposer multisampling={0}>
            <EffectGroup>
              <RennetEffect {...props} />
            </EffectGroup>
            <Bloom mipmapBlur luminanceThreshold={0.1} luminanceSmoothing={0.6} intensity={0.8} />
            <ToneMapping mode={ToneMappingMode.NEUTRAL} />
          </EffectComposer>
        </Fjord>
        <Caption>
          The mist is plain grey.{' '}
          <button onClick={() => store.setValueAtPath('RennetEffect.strength', isOn ? 0 : 1, true)}>
            Turn the effect {isOn ? 'off' : 'on'}
          </button>
        </Caption>
      </>
    )
  },
}

// Every colour is as far from a very distant `center`: half of `minDist`, so the factor is 10 × 0.2 × ½ = 1.
const far = 1000 / Math.sqrt(3)
const normalise = { center: new Color(far, far, far), minDist: 2000, scale: 0.2, mixy: 0 }

/**
 * With `mixy` at 0, a colour `c` moves towards `c / |c|`. That brightens the primaries, and dulls white, cyan, magenta
 * and yellow. `saturation="preserve"` leaves the second group as it is.
 */
export const Spectrum: StoryObj = {
  ...documented('RennetLayer', spectrumSnippet),
  render: function Story() {
    const store = useStoryStore()
    const props = useTechniqueControls('RennetLayer', { initial: normalise, store })
    const otherMode = props.saturation === 'preserve' ? 'sphere' : 'preserve'
    return (
      <>
        <Studio width={4.7} height={3}>
          <Wheel position={[-1.13, 0.1, 0]} label="c" />
          <Wheel position={[1.13, 0.1, 0]} label={props.saturation === 'preserve' ? 'c / min(|c|, 1)' : 'c / |c|'}>
            <RennetLayer {...props} />
          </Wheel>
        </Studio>
        <Caption>
          The two agree on the line, where |c| = 1.{' '}
          <button onClick={() => store.setValueAtPath('RennetLayer.saturation', otherMode, true)}>
            Switch to saturation="{otherMode}"
          </button>
        </Caption>
      </>
    )
  },
}
