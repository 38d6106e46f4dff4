import { Bloom, EffectComposer, SMAA } from '@react-three/postprocessing'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useRef } from 'react'
import { ColorNoiseLayer, colorNoisePresets } from 'rennet'
import { DissolveEffect, dissolveEffectPresets, PointillismEffect, pointillismPresets } from 'rennet/effects'
import { useTechniqueControls } from 'rennet/leva'
import { Pond } from './scenes/pond/Pond.js'
import { EffectPane, PaneWithout } from './scenes/valley/panes.js'
import { Valley, ValleyStage } from './scenes/valley/Valley.js'
import colorNoiseSnippet from './snippets/pointillism/color-noise.tsx?raw'
import maskSnippet from './snippets/pointillism/mask.tsx?raw'
import presetsSnippet from './snippets/pointillism/presets.tsx?raw'
import stackSnippet from './snippets/pointillism/stack.tsx?raw'
import valleySnippet from './snippets/pointillism/valley.tsx?raw'
import { documented } from './support/documented.js'
import { Caption, Stage, stillDpr, useStoryStore } from './support/index.js'
import { PingPong, PlaybackHint, usePlayback } from './support/playback.js'
import { SplitView } from './support/SplitView.js'

/** The distance is painted in dabs, and the foreground stays crisp. After _Skyward Sword_, Farms and FelixFromOnline. */
const meta: Meta = { title: 'Pointillism' }
export default meta

/** The paint starts just behind the fox, and is complete five units further on. */
const reach = { near: 9, depthMaskBase: 0.2 }
const brush = { ...reach, strokeSize: 4.5, elongation: 2.2 }

const mottled = (
  <Valley>
    <ColorNoiseLayer {...colorNoisePresets.foliage} strength={0.55} />
  </Valley>
)

/** Drag to orbit. The dabs are seeded on directions in the world, so they turn with the valley. */
export const PaintedValley: StoryObj = {
  ...documented('PointillismEffect', valleySnippet),
  render: function Story() {
    const props = useTechniqueControls('PointillismEffect', { initial: brush, store: useStoryStore() })
    return (
      <ValleyStage>
        {mottled}
        <EffectComposer multisampling={0}>
          <PointillismEffect {...props} />
        </EffectComposer>
      </ValleyStage>
    )
  },
}

/** The scenery is only boxes and balls, mottled by ColorNoise. Drag the divider across the fox: it is the same on both sides. */
export const BeforeAndAfter: StoryObj = {
  name: 'Before and after',
  ...documented('PointillismEffect', valleySnippet),
  render: function Story() {
    const props = useTechniqueControls('PointillismEffect', { initial: brush, store: useStoryStore() })
    return (
      <SplitView labels={['before', 'after']}>
        <ValleyStage>
          {mottled}
          <EffectComposer multisampling={0}>
            <EffectPane index={0}>
              <PointillismEffect strength={0} />
            </EffectPane>
            <EffectPane index={1}>
              <PointillismEffect {...props} />
            </EffectPane>
          </EffectComposer>
        </ValleyStage>
      </SplitView>
    )
  },
}

/** Black stays crisp and white is all paint. In the greys between, only some of the dabs appear. */
export const DepthMask: StoryObj = {
  name: 'Depth mask',
  ...documented('PointillismEffect', maskSnippet),
  render: function Story() {
    const initial = { ...brush, near: 7, depthMaskBase: 0.01 }
    const props = useTechniqueControls('PointillismEffect', { initial, store: useStoryStore() })
    return (
      <SplitView labels={['view="result"', 'view="mask"']}>
        <ValleyStage>
          {mottled}
          <EffectComposer multisampling={0}>
            <EffectPane index={0}>
              <PointillismEffect {...props} />
            </EffectPane>
            <EffectPane index={1}>
              <PointillismEffect {...props} view="mask" />
            </EffectPane>
          </EffectComposer>
        </ValleyStage>
      </SplitView>
    )
  },
}

/** Presets are plain objects to spread. Drag the dividers to see more of one. The controls drive the last. */
export const Presets: StoryObj = {
  ...documented('PointillismEffect', presetsSnippet),
  render: function Story() {
    const props = useTechniqueControls('PointillismEffect', { initial: reach, store: useStoryStore() })
    const looks = { ...pointillismPresets, 'your settings': props }
    return (
      <SplitView labels={Object.keys(looks)}>
        <ValleyStage>
          {mottled}
          <EffectComposer multisampling={0}>
            {Object.entries(looks).map(([name, look], index) => (
              <EffectPane key={name} index={index}>
                <PointillismEffect {...reach} {...look} />
              </EffectPane>
            ))}
          </EffectComposer>
        </ValleyStage>
      </SplitView>
    )
  },
}

/** On a flat colour, dabs merge. `colorJitter` is low here, so the variety in the lake and the fields is ColorNoise's. */
export const ColorNoise: StoryObj = {
  name: 'With and without ColorNoise',
  ...documented('ColorNoiseLayer', colorNoiseSnippet),
  render: function Story() {
    const initial = { ...colorNoisePresets.foliage, cells: 0.9, hue: 0.5, value: 0.45 }
    const props = useTechniqueControls('ColorNoiseLayer', { initial, store: useStoryStore() })
    const layer = useRef<ColorNoiseLayer>(null)
    return (
      <SplitView labels={['without', 'with ColorNoiseLayer']}>
        <ValleyStage>
          <Valley>
            <ColorNoiseLayer ref={layer} {...props} />
          </Valley>
          <EffectComposer multisampling={0}>
            <PaneWithout layer={layer} />
            <PointillismEffect {...brush} colorJitter={0.03} />
          </EffectComposer>
        </ValleyStage>
      </SplitView>
    )
  },
}

/** The water is one flat blue, and each bush one colour. Take `strength` to 0 to see what ColorNoise adds. */
export const LilyPond: StoryObj = {
  name: 'Lily pond',
  ...documented('ColorNoiseLayer', colorNoiseSnippet),
  render: function Story() {
    const initial = { ...colorNoisePresets.foliage, cells: 2.8, hue: 0.42, value: 0.42 }
    const props = useTechniqueControls('ColorNoiseLayer', { initial, store: useStoryStore() })
    return (
      <Stage
        flat
        frameloop="demand"
        dpr={stillDpr}
        gl={{ antialias: false }}
        camera={{ position: [0, 2.1, 11], fov: 42 }}
      >
        <Pond>
          <ColorNoiseLayer {...props} />
        </Pond>
        <EffectComposer multisampling={0}>
          <PointillismEffect
            near={0}
            depthMaskBase={1}
            strokeSize={2.8}
            angle={0.1}
            elongation={2.4}
            colorJitter={0.06}
          />
        </EffectComposer>
      </Stage>
    )
  },
}

/** `mergeMode="none"` runs the effects in JSX order: Bloom spreads the dabs' light, and the dissolve eats the result. */
export const WithOtherEffects: StoryObj = {
  name: 'With Bloom, SMAA and a dissolve',
  ...documented('PointillismEffect', stackSnippet),
  render: function Story() {
    const store = useStoryStore()
    const initial = { ...dissolveEffectPresets.wipe, color: '#f6eedc', cells: 80, progress: 0.22 }
    const dissolve = useTechniqueControls('DissolveEffect', { initial, store })
    const paint = useTechniqueControls('PointillismEffect', { initial: brush, store })
    const playback = usePlayback('DissolveEffect.progress')
    const transition = useRef<DissolveEffect>(null)
    return (
      <>
        <ValleyStage animated>
          {mottled}
          <EffectComposer multisampling={0} mergeMode="none">
            <PointillismEffect {...paint} />
            <Bloom mipmapBlur luminanceThreshold={0.7} intensity={0.45} />
            <SMAA />
            <DissolveEffect ref={transition} {...dissolve} />
          </EffectComposer>
          {playback.playing && <PingPong target={transition} from={dissolve.progress} seconds={10} />}
        </ValleyStage>
        <Caption>
          The painting gives way to bare paper. <PlaybackHint {...playback} />
        </Caption>
      </>
    )
  },
}
