import type { Meta, StoryObj } from '@storybook/react-vite'
import { useControls } from 'leva'
import { HatchLayer, hatchPresets, OutlineLayer, ToonLayer } from 'rennet'
import { Fox } from './scenes/fox/Fox.js'
import { INK } from './scenes/kraken/shapes.js'
import { Beast, Clouds, Gulls, Sea, Ship, Sky, Voyage } from './scenes/kraken/Voyage.js'
import { Plaza } from './scenes/plaza/Plaza.js'
import { Plinths } from './scenes/plaza/Plinths.js'
import dancerSnippet from './snippets/hatch/dancer.tsx?raw'
import presetsSnippet from './snippets/hatch/presets.tsx?raw'
import krakenSnippet from './snippets/hatch/kraken.tsx?raw'
import { documented } from './support/documented.js'
import { Caption, useStoryStore } from './support/index.js'
import { useTuned } from './support/useTuned.js'

/** Shade and cast shadows become ink, in marks that stay on the surface and keep their size on screen. */
const meta: Meta = { title: 'Hatch' }
export default meta

/**
 * A tinted engraving, in which no line is painted. Those of the sea ride its waves. The sky is an unlit gradient, and
 * its lines follow the dome's UVs round the sun.
 */
export const Kraken: StoryObj = {
  ...documented('HatchLayer', krakenSnippet),
  render: function Kraken() {
    const hatch = useTuned('HatchLayer', {
      ink: INK,
      paper: '#fff3d9',
      wash: 0.85,
      cells: 120,
      angle: 0.5,
      sketch: 0.15,
      exposure: 0.8,
    })
    return (
      <>
        <Voyage>
          <group>
            <Beast />
            <Ship />
            <Clouds />
            <HatchLayer {...hatch} />
            <OutlineLayer color={hatch.ink} width={0.0017} />
          </group>
          <Sea>
            <HatchLayer {...hatch} angle={0} exposure={0.5 * hatch.exposure!} />
          </Sea>
          <Sky>
            <HatchLayer {...hatch} angle={0} space="uv" />
          </Sky>
          <Gulls />
        </Voyage>
        <Caption>Drag to turn, and scroll to come closer.</Caption>
      </>
    )
  },
}

/** Marks stay on a skin as it moves, and merge as the camera pulls back. Over Toon, each band has one weight of ink. */
export const Dancer: StoryObj = {
  ...documented('HatchLayer', dancerSnippet),
  render: function Dancer() {
    const { toon } = useControls({ toon: true }, { store: useStoryStore() })
    const hatch = useTuned('HatchLayer', { pattern: 'dots', ink: '#2b1f5c', cells: 110 })
    return (
      <>
        <Plaza
          layers={
            <>
              {toon && <ToonLayer />}
              <HatchLayer {...hatch} />
              <OutlineLayer color={hatch.ink} width={0.003} />
            </>
          }
        >
          <Fox receiveShadow>
            <meshLambertMaterial vertexColors />
          </Fox>
        </Plaza>
        <Caption>Scroll to pull back: the marks keep their size.</Caption>
      </>
    )
  },
}

/** One still life under each preset. The panel tunes the last. */
export const Presets: StoryObj = {
  ...documented('HatchLayer', presetsSnippet),
  render: function Presets() {
    const looks = Object.entries({ ...hatchPresets, yours: useTuned('HatchLayer', {}) })
    return <Plinths looks={looks.map(([name, props]) => [name, <HatchLayer key={name} {...props} />])} />
  },
}
