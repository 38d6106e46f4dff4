import type { Meta, StoryObj } from '@storybook/react-vite'
import { RimLayer, rimPresets } from 'rennet'
import { Lineup, Sundown } from './scenes/camp/index.js'
import presetsSnippet from './snippets/rim/presets.tsx?raw'
import sundownSnippet from './snippets/rim/sundown.tsx?raw'
import { documented } from './support/documented.js'
import { useTuned } from './support/useTuned.js'

/** Light along the outline lifts a figure off its background. */
const meta: Meta = { title: 'Rim' }
export default meta

/** Two rims: a cool one all round, and one that keeps to the sun's side and is bright enough to bloom. */
export const Backlit: StoryObj = {
  ...documented('RimLayer', sundownSnippet),
  render: function Story() {
    const sun = useTuned('RimLayer', { color: '#ff9440', width: 0.62, lightSide: 1, glow: 2 }, { folder: 'Sun' })
    const sky = useTuned('RimLayer', { color: '#4c50c0', width: 0.6, softness: 0.9 }, { folder: 'Sky' })
    return (
      <Sundown>
        <RimLayer {...sky} />
        <RimLayer {...sun} />
      </Sundown>
    )
  },
}

/** Presets are plain objects to spread. The controls drive the second figure. */
export const Presets: StoryObj = {
  ...documented('RimLayer', presetsSnippet),
  render: function Story() {
    const looks = { 'no layer': { strength: 0 }, 'your settings': useTuned('RimLayer', {}), ...rimPresets }
    return (
      <Lineup dim looks={Object.entries(looks).map(([name, props]) => [name, <RimLayer key={name} {...props} />])} />
    )
  },
}
