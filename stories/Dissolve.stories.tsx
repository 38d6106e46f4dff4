import { Text, useFBO } from '@react-three/drei'
import { Bloom, EffectComposer, FXAA, ToneMapping } from '@react-three/postprocessing'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { ToneMappingMode } from 'postprocessing'
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react'
import { DissolveLayer, DissolveMaterial, dissolvePresets } from 'rennet'
import { DissolveEffect, dissolveEffectPresets, type DissolveEffectProps } from 'rennet/effects'
import { useTechniqueControls } from 'rennet/leva'
import { DoubleSide, type Texture } from 'three'
import { Footlights } from './scenes/fox/Footlights.js'
import { Fox } from './scenes/fox/Fox.js'
import { Lineup } from './scenes/fox/Lineup.js'
import { headline, Poster } from './scenes/poster/Poster.js'
import { Blot, Boat, createStain, drawHarbor, drawMeadow, INK, Page } from './scenes/storybook/index.js'
import besideDreiSnippet from './snippets/dissolve/beside-drei.tsx?raw'
import burnSnippet from './snippets/dissolve/burn.tsx?raw'
import oozeSnippet from './snippets/dissolve/ooze.tsx?raw'
import textSnippet from './snippets/dissolve/text.tsx?raw'
import toColorSnippet from './snippets/dissolve/to-color.tsx?raw'
import toSceneSnippet from './snippets/dissolve/to-scene.tsx?raw'
import { documented } from './support/documented.js'
import { Caption, isSoftwareRenderer, Stage, useStoryStore } from './support/index.js'
import { Offscreen } from './support/Offscreen.js'
import { PingPong, PlaybackHint, usePlayback } from './support/playback.js'

/** Each pixel is whole or gone, along an edge that wriggles. The technique is by Greg Lobanov. */
const meta: Meta = { title: 'Dissolve' }
export default meta

/** The ooze is one still, blurred blot in an `alphaMap`. Set `amount` to 0 to see what the noise adds. */
export const Ooze: StoryObj = {
  ...documented('DissolveLayer', oozeSnippet),
  render: function Story() {
    const stain = useMemo(() => createStain(), [])
    const initial = { ...dissolvePresets.ooze, cells: 120 }
    const props = useTechniqueControls('DissolveLayer', { initial, store: useStoryStore() })
    return (
      <Stage flat>
        <Page draw={drawMeadow} coloured={false}>
          <Blot>
            <meshBasicMaterial color={INK} alphaMap={stain}>
              <DissolveLayer {...props} />
            </meshBasicMaterial>
          </Blot>
        </Page>
      </Stage>
    )
  },
}

/** What each button sets. Whatever else has been tuned stays. */
const transitions = {
  uniform: { shape: 'uniform' },
  wipe: { shape: 'wipe', direction: dissolveEffectPresets.wipe.direction },
  iris: { shape: 'radial' },
}

function TransitionButtons({ shape = 'uniform' }: DissolveEffectProps): ReactNode {
  const store = useStoryStore()
  return Object.entries(transitions).map(([name, front]) => (
    <button
      key={name}
      aria-pressed={front.shape === shape}
      style={{ marginRight: 12, color: 'white', textDecoration: front.shape === shape ? 'underline' : 'none' }}
      onClick={() => {
        for (const [prop, value] of Object.entries(front)) store.setValueAtPath(`DissolveEffect.${prop}`, value, true)
      }}
    >
      {name}
    </button>
  ))
}

/** The effect eats the frame away to `color`, and gives it back as `progress` falls. It keeps the frame's alpha, so the scene needs a background. */
export const TransitionToColor: StoryObj = {
  name: 'Transition to a colour',
  ...documented('DissolveEffect', toColorSnippet),
  render: function Story() {
    const initial = { ...dissolveEffectPresets.wipe, color: INK, progress: 0.25 }
    const props = useTechniqueControls('DissolveEffect', { initial, store: useStoryStore() })
    const playback = usePlayback('DissolveEffect.progress')
    const effect = useRef<DissolveEffect>(null)
    return (
      <>
        <Stage flat>
          <Page draw={drawMeadow} />
          <EffectComposer multisampling={0}>
            <DissolveEffect ref={effect} {...props} />
          </EffectComposer>
          {playback.playing && <PingPong target={effect} from={props.progress} seconds={7} />}
        </Stage>
        <Caption>
          <TransitionButtons {...props} />
          <PlaybackHint {...playback} />
        </Caption>
      </>
    )
  },
}

type ToHarborProps = DissolveEffectProps & { playing: boolean; onMap: (map: Texture) => void }

function ToHarbor({ playing, onMap, ...props }: ToHarborProps): ReactNode {
  const harbor = useFBO()
  useEffect(() => onMap(harbor.texture), [onMap, harbor])
  const effect = useRef<DissolveEffect>(null)
  return (
    <>
      <Offscreen target={harbor}>
        <Page draw={drawHarbor}>
          <Boat />
        </Page>
      </Offscreen>
      <EffectComposer multisampling={0}>
        <DissolveEffect ref={effect} map={harbor.texture} {...props} />
      </EffectComposer>
      {playing && <PingPong target={effect} from={props.progress} seconds={8} />}
    </>
  )
}

/** With a render target as its `map`, the effect eats through to a second scene. Both keep moving. */
export const TransitionBetweenScenes: StoryObj = {
  name: 'Transition between scenes',
  ...documented('DissolveEffect', toSceneSnippet),
  render: function Story() {
    // The target is made inside the canvas. The panel needs its texture too, to copy `map` and to hide `color`.
    const [map, setMap] = useState<Texture>()
    const initial = {
      ...dissolveEffectPresets.iris,
      map,
      edgeWidth: 0.15,
      edgeColor: INK,
      spread: 0.18,
      progress: 0.52,
    }
    const props = useTechniqueControls('DissolveEffect', { initial, store: useStoryStore() })
    const playback = usePlayback('DissolveEffect.progress')
    return (
      <>
        <Stage flat>
          <Page draw={drawMeadow} />
          <ToHarbor playing={playback.playing} onMap={setMap} {...props} />
        </Stage>
        <Caption>
          <TransitionButtons {...props} />
          <PlaybackHint {...playback} />
        </Caption>
      </>
    )
  },
}

/** In `'object'` space the pattern stays on the skin while the bones move. The shadow burns away with no further code. */
export const Burn: StoryObj = {
  ...documented('DissolveMaterial', burnSnippet),
  render: function Story() {
    const initial = {
      ...dissolvePresets.burn,
      direction: [-1, 0.6, 0] as const,
      cells: 18,
      edgeWidth: 0.15,
      progress: 0.37,
    }
    const props = useTechniqueControls('DissolveMaterial', { initial, store: useStoryStore() })
    const playback = usePlayback('DissolveMaterial.progress')
    const material = useRef<DissolveMaterial>(null)
    return (
      <>
        <Stage shadows="percentage" camera={{ position: [0, 1.2, 9], fov: 24 }}>
          <Footlights>
            <Fox position={[-0.55, 0, 0.4]}>
              <DissolveMaterial ref={material} vertexColors side={DoubleSide} roughness={0.6} {...props} />
            </Fox>
          </Footlights>
          <EffectComposer multisampling={isSoftwareRenderer ? 0 : 4}>
            <FXAA />
            <Bloom mipmapBlur luminanceThreshold={1} intensity={0.9} />
            <ToneMapping mode={ToneMappingMode.ACES_FILMIC} />
          </EffectComposer>
          {playback.playing && <PingPong target={material} from={props.progress} seconds={12} />}
        </Stage>
        <Caption>
          <PlaybackHint {...playback} />
        </Caption>
      </>
    )
  },
}

/** drei's `Text` takes a layer like any mesh. Its UVs span the whole block, so `space="object"` keeps the noise unstretched. */
export const DreiText: StoryObj = {
  // drei's Text doesn't run on WebGPURenderer.
  globals: { renderer: 'webgl' },
  name: 'Text',
  ...documented('DissolveLayer', textSnippet),
  render: function Story() {
    const front = { shape: 'wipe', direction: [-1, 0.5, 0], spread: 0.6, space: 'object', cells: 13 } as const
    const initial = { ...front, edgeWidth: 0.2, edgeColor: '#22131a', progress: 0.33 }
    const props = useTechniqueControls('DissolveLayer', { initial, store: useStoryStore() })
    const playback = usePlayback('DissolveLayer.progress')
    const layer = useRef<DissolveLayer>(null)
    const [typeset, setTypeset] = useState(false)
    return (
      <>
        <Stage flat loading={!typeset}>
          <Poster>
            <Text {...headline} onSync={() => setTypeset(true)}>
              {'NOTHING\nWRITTEN\nSTAYS'}
              <DissolveLayer ref={layer} {...props} />
            </Text>
          </Poster>
          {playback.playing && <PingPong target={layer} from={props.progress} seconds={10} />}
        </Stage>
        <Caption>
          <PlaybackHint {...playback} />
        </Caption>
      </>
    )
  },
}

/** drei's `Outlines` and `ContactShadows` go with the body. With `clickThrough`, a fox that has gone takes no more clicks. */
export const BesideDrei: StoryObj = {
  // These two don't run on WebGPURenderer.
  globals: { renderer: 'webgl' },
  name: 'Beside drei',
  ...documented('DissolveLayer', besideDreiSnippet),
  render: function Story() {
    const initial = { ...dissolvePresets.cinders, progress: 0.6, clickThrough: true }
    const look = useTechniqueControls('DissolveLayer', { initial, store: useStoryStore() })
    const [hit, setHit] = useState<number[]>([])
    const onHit = (place: number): void => setHit([...hit, place])
    const next = [0, 1, 2].find((place) => !hit.includes(place))
    return (
      <>
        <Stage flat camera={{ position: [0, 2.6, 9], fov: 22 }}>
          <Lineup hit={hit} onHit={onHit} look={look} />
        </Stage>
        <Caption>
          Click a fox, or{' '}
          <button onClick={() => (next === undefined ? setHit([]) : onHit(next))}>
            {next === undefined ? 'bring them back' : 'burn the nearest'}
          </button>
        </Caption>
      </>
    )
  },
}
