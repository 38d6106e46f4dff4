import type { Meta, StoryObj } from '@storybook/react-vite'
import { useControls } from 'leva'
import { useRef, type ReactNode } from 'react'
import { CloudShadowLayer, FogLayer, InkLayer, ToonLayer, WaterLayer, Wind } from 'rennet'
import { useTechniqueControls } from 'rennet/leva'
import { Island, IslandStage } from './scenes/island/Island.js'
import snippet from './snippets/island/island.tsx?raw'
import { documentedAll } from './support/documented.js'
import { useStoryStore } from './support/index.js'
import { useTuned } from './support/useTuned.js'

/** Water, fog with its sky, and the shadows of clouds. Each is a layer, so none needs a composer. */
const meta: Meta = { title: 'Island' }
export default meta

function Voyage({ from, plays = false }: { from: number; plays?: boolean }): ReactNode {
  const store = useStoryStore()
  const [water, fog] = [useRef<WaterLayer>(null), useRef<FogLayer>(null)]
  const day = useControls({ hour: { value: from, min: 0, max: 24 }, passes: plays }, { store })
  const wind = useTechniqueControls('Wind', { initial: { direction: [1, 0, 0.3] }, store })
  const sea = useTuned('WaterLayer', {
    depth: 3,
    clarity: 0.6,
    foamWidth: 0.45,
    rippleSize: 1.5,
    ripples: 0.5,
    waveHeight: 0.2,
  })
  const clouds = useTuned('CloudShadowLayer', { cover: 0.2, size: 13, softness: 0.1 })
  const haze = useTuned('FogLayer', { density: 0.005, falloff: 0.05, sky: true }, { driven: 'colors' })
  return (
    <IslandStage>
      <Wind {...wind}>
        <Island {...day} fog={fog} water={water} sea={<WaterLayer ref={water} {...sea} />}>
          <ToonLayer steps={2} threshold={0.1} shadowColor="#6470b0" />
          <InkLayer color="#2a2440" width={0.0018} creaseAngle={1} except="Sea" />
          <CloudShadowLayer {...clouds} />
          <FogLayer ref={fog} {...haze} />
        </Island>
      </Wind>
    </IslandStage>
  )
}

const documentation = documentedAll(['WaterLayer', 'FogLayer', 'CloudShadowLayer'], snippet)

/** From dawn to night. The boat asks the water for its height, and one `<Wind>` moves the palms and the clouds. */
export const Day: StoryObj = { ...documentation, render: () => <Voyage from={10} plays /> }

/** The fog's ramp is the sky, so far rocks fade into it. */
export const Sunset: StoryObj = { ...documentation, render: () => <Voyage from={18} /> }

/** Water is lit like any surface. */
export const Night: StoryObj = { ...documentation, render: () => <Voyage from={22} /> }
