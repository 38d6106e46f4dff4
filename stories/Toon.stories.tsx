import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { OutlineLayer, ToonLayer, toonPresets } from 'rennet'
import { Camp, Lineup, ramps, Sunlit } from './scenes/camp/index.js'
import { Ornament } from './scenes/ornaments/Ornament.js'
import campfireSnippet from './snippets/toon/campfire.tsx?raw'
import presetsSnippet from './snippets/toon/presets.tsx?raw'
import rampsSnippet from './snippets/toon/ramps.tsx?raw'
import { documented } from './support/documented.js'
import { Caption } from './support/index.js'
import { useTuned } from './support/useTuned.js'

/** Cuts the light of each lamp into flat bands, and keeps its colour and its shadows. After Philippe Decaudin. */
const meta: Meta = { title: 'Toon' }
export default meta

/** A fire, a wisp and the moon, each with bands of its own. One layer covers the whole scene. */
export const Campfire: StoryObj = {
  ...documented('ToonLayer', campfireSnippet),
  render: function Story() {
    const toon = useTuned('ToonLayer', { threshold: 0.05 })
    const [isPlain, setPlain] = useState(false)
    const off = isPlain && { strength: 0 }
    return (
      <>
        <Camp figures={<OutlineLayer width={0.003} {...off} />}>
          <ToonLayer {...toon} {...off} />
        </Camp>
        <Caption>
          <button onClick={() => setPlain(!isPlain)}>Show it {isPlain ? 'with' : 'without'} the layers</button>
        </Caption>
      </>
    )
  },
}

/** Presets are plain objects to spread. The controls drive the second figure. */
export const Presets: StoryObj = {
  ...documented('ToonLayer', presetsSnippet),
  render: function Story() {
    const looks = { 'no layer': { strength: 0 }, 'your settings': useTuned('ToonLayer', {}), ...toonPresets }
    return <Lineup looks={Object.entries(looks).map(([name, props]) => [name, <ToonLayer key={name} {...props} />])} />
  },
}

/** White knots under one lamp. Each ramp is eight texels wide: stepped with `NearestFilter`, and smooth without it. */
export const Ramps: StoryObj = {
  ...documented('ToonLayer', rampsSnippet),
  render: function Story() {
    const toon = useTuned('ToonLayer', { ramp: ramps.sunset, specular: 0.6, specularSize: 0.15 })
    return (
      <Sunlit>
        {Object.entries(ramps).map(([name, ramp], index) => (
          <Ornament key={name} shape="knot" position={[2.4 * (index - 1), 0.1, 0]} label={name}>
            <meshLambertMaterial>
              <ToonLayer {...toon} {...(index > 0 && { ramp })} />
            </meshLambertMaterial>
          </Ornament>
        ))}
      </Sunlit>
    )
  },
}
