import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { InkLayer, inkPresets, OutlineLayer, ToonLayer } from 'rennet'
import { Citadel as Scenery } from './scenes/citadel/Citadel.js'
import { Hamlet } from './scenes/easel/Hamlet.js'
import citadelSnippet from './snippets/ink/citadel.tsx?raw'
import presetsSnippet from './snippets/ink/presets.tsx?raw'
import { Choices } from './support/Choices.js'
import { documented } from './support/documented.js'
import { Caption } from './support/index.js'
import { useTuned } from './support/useTuned.js'

/** Lines on silhouettes, creases, contacts and borders, with no composer. After Saito and Takahashi, and Decaudin. */
const meta: Meta = { title: 'Ink' }
export default meta

const lines = ['no line', 'Outline', 'Ink'] as const
const pens = ['technical', 'brush', 'pencil'] as const

/** Outline goes round shapes. Ink also draws each step, each corner, and where a wall meets the floor. */
export const Citadel: StoryObj = {
  ...documented('InkLayer', citadelSnippet),
  render: function Story() {
    const ink = useTuned('InkLayer', { color: '#2c2440', width: 0.0024, borders: 'color' })
    const [line, setLine] = useState<(typeof lines)[number]>('Ink')
    return (
      <>
        <Scenery>
          <ToonLayer steps={2} shadowColor="#6a64a8" specular={0} />
          {line === 'Ink' && <InkLayer {...ink} />}
          {line === 'Outline' && <OutlineLayer color={ink.color} width={ink.width} />}
        </Scenery>
        <Caption>
          <Choices names={lines} picked={line} onPick={setLine} />
        </Caption>
      </>
    )
  },
}

/** A ruled pen, a brush that swells in shade, and a pencil that boils. */
export const Presets: StoryObj = {
  ...documented('InkLayer', presetsSnippet),
  render: function Story() {
    const [pen, setPen] = useState<(typeof pens)[number]>('brush')
    const tuned = {
      technical: useTuned('InkLayer', inkPresets.technical, { folder: 'technical' }),
      brush: useTuned('InkLayer', inkPresets.brush, { folder: 'brush' }),
      pencil: useTuned('InkLayer', inkPresets.pencil, { folder: 'pencil' }),
    }
    return (
      <>
        <Hamlet paper="#f3e9d6">
          <InkLayer {...tuned[pen]} />
        </Hamlet>
        <Caption>
          <Choices names={pens} picked={pen} onPick={setPen} />
        </Caption>
      </>
    )
  },
}
