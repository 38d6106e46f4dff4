import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { InkLayer, inkPresets, PlaneMask, WatercolorLayer, watercolorPresets } from 'rennet'
import { Hamlet as Scenery } from './scenes/easel/Hamlet.js'
import { Plinths } from './scenes/plaza/Plinths.js'
import hamletSnippet from './snippets/watercolor/hamlet.tsx?raw'
import presetsSnippet from './snippets/watercolor/presets.tsx?raw'
import wetAndDrySnippet from './snippets/watercolor/wet-and-dry.tsx?raw'
import { Choices } from './support/Choices.js'
import { documented, documentedAll } from './support/documented.js'
import { Caption } from './support/index.js'
import { useTuned } from './support/useTuned.js'

/** Washes that stay on surfaces, pool at edges and leave the lights bare. After Curtis, Bousseau, Montesdeoca and Bénard. */
const meta: Meta = { title: 'Watercolor' }
export default meta

const PAPER = '#fbf6ea'
const stages = ['plain', 'washes', 'washes and pencil'] as const

/** Flat vertex colours and one sun. Nothing is painted in a texture. */
export const Hamlet: StoryObj = {
  ...documented('WatercolorLayer', hamletSnippet),
  render: function Story() {
    const watercolor = useTuned('WatercolorLayer', { paper: PAPER })
    const [stage, setStage] = useState<(typeof stages)[number]>('washes and pencil')
    return (
      <>
        <Scenery paper={watercolor.paper as string}>
          {stage !== 'plain' && <WatercolorLayer {...watercolor} />}
          {stage === 'washes and pencil' && <InkLayer {...inkPresets.pencil} width={0.0016} speed={0} />}
        </Scenery>
        <Caption>
          <Choices names={stages} picked={stage} onPick={setStage} />
        </Caption>
      </>
    )
  },
}

/** A second layer repaints the first wherever its mask lets it. Here the ground is wet, and the roofs are dry. */
export const WetAndDry: StoryObj = {
  name: 'Wet and dry',
  ...documentedAll(['WatercolorLayer', 'PlaneMask'], wetAndDrySnippet),
  render: function Story() {
    const wet = useTuned('WatercolorLayer', watercolorPresets.wet, { folder: 'wet' })
    const dry = useTuned('WatercolorLayer', watercolorPresets.dryBrush, { folder: 'dry' })
    const above = useTuned('PlaneMask', { origin: [0, -0.5, 0], direction: [0, 1, 0], softness: 1 })
    return (
      <Scenery paper={PAPER}>
        <WatercolorLayer {...wet} />
        <WatercolorLayer {...dry}>
          <PlaneMask {...above} />
        </WatercolorLayer>
      </Scenery>
    )
  },
}

/** One still life under each preset. The panel tunes the last. */
export const Presets: StoryObj = {
  ...documented('WatercolorLayer', presetsSnippet),
  render: function Story() {
    const looks = Object.entries({ ...watercolorPresets, yours: useTuned('WatercolorLayer', {}) })
    return <Plinths looks={looks.map(([name, props]) => [name, <WatercolorLayer key={name} {...props} />])} />
  },
}
