import { Bloom, EffectComposer, FXAA, ToneMapping } from '@react-three/postprocessing'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { ToneMappingMode } from 'postprocessing'
import { useRef, type ReactNode } from 'react'
import {
  ColorNoiseLayer,
  colorNoisePresets,
  DissolveLayer,
  dissolvePresets,
  IridescentLayer,
  iridescentPresets,
  type DissolveLayerProps,
} from 'rennet'
import { useTechniqueControls } from 'rennet/leva'
import { ChorusLine } from './scenes/fox/ChorusLine.js'
import wholeModelsSnippet from './snippets/models/whole-models.tsx?raw'
import { documented } from './support/documented.js'
import { Caption, isSoftwareRenderer, Stage, useStoryStore } from './support/index.js'
import { PingPong, PlaybackHint, usePlayback } from './support/playback.js'

/** Presets that give one look on any character, whatever its units, its axes and its UVs. */
const meta: Meta = { title: 'Whole models', parameters: { subjects: ['DissolveLayer', 'IridescentLayer'] } }
export default meta

function Vanishing({ playing, ...props }: DissolveLayerProps & { playing: boolean }): ReactNode {
  const layer = useRef<DissolveLayer>(null)
  return (
    <>
      <DissolveLayer ref={layer} {...props} />
      {playing && <PingPong target={layer} from={props.progress} seconds={12} />}
    </>
  )
}

/**
 * Each pair wears a layer with the same props. The fox behind is modelled in metres. The cub is modelled in centimetres,
 * under an armature that is turned by 90°. With `space="model"`, both have as many cells or scales from ear to toe.
 * Set `space` to `'object'`, and the cub's are 100 times finer.
 */
export const WholeModels: StoryObj = {
  name: 'Whole models',
  ...documented('DissolveLayer', wholeModelsSnippet),
  render: function Story() {
    const store = useStoryStore()
    const cinders = useTechniqueControls('DissolveLayer', {
      initial: { ...dissolvePresets.cinders, progress: 0.3 },
      store,
    })
    const dragon = useTechniqueControls('IridescentLayer', { initial: iridescentPresets.dragon, store })
    const painted = useTechniqueControls('ColorNoiseLayer', { initial: colorNoisePresets.painted, store })
    const playback = usePlayback('DissolveLayer.progress')
    const { playing } = playback
    return (
      <>
        <Stage shadows="percentage" camera={{ position: [0, 7.5, 20], fov: 16, near: 5 }}>
          <ChorusLine
            looks={{
              cinders: <Vanishing {...cinders} playing={playing} />,
              dragon: <IridescentLayer {...dragon} />,
              painted: <ColorNoiseLayer {...painted} />,
              teleport: <Vanishing {...dissolvePresets.teleport} progress={cinders.progress} playing={playing} />,
            }}
          />
          <EffectComposer multisampling={isSoftwareRenderer ? 0 : 4}>
            <FXAA />
            <Bloom mipmapBlur luminanceThreshold={1} intensity={0.7} />
            <ToneMapping mode={ToneMappingMode.ACES_FILMIC} />
          </EffectComposer>
        </Stage>
        <Caption>
          The foxes are modelled in metres, the cubs in centimetres. <PlaybackHint {...playback} />
        </Caption>
      </>
    )
  },
}
