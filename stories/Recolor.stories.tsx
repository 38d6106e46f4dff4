import type { Meta, StoryObj } from '@storybook/react-vite'
import { useMemo, useState } from 'react'
import { RecolorLayer } from 'rennet'
import { useTechniqueControls } from 'rennet/leva'
import { Color } from 'three'
import { armies, drawKnight, Plain, Ranks, soldiers } from './scenes/armies/index.js'
import { drawRanger, Proofs, Yard } from './scenes/wardrobe/index.js'
import armiesSnippet from './snippets/recolor/armies.tsx?raw'
import modesSnippet from './snippets/recolor/modes.tsx?raw'
import shirtSnippet from './snippets/recolor/shirt.tsx?raw'
import { documented } from './support/documented.js'
import { Caption, useStoryStore } from './support/index.js'
import { sketch } from './support/sketch.js'

/** Art painted in a key colour takes any other at run time, shading and all. The original is from Godotneers. */
const meta: Meta = { title: 'Recolor' }
export default meta

/** The shirt is painted in shades of pure green. The hat and the leaves are natural greens, and are left alone. */
export const Shirt: StoryObj = {
  ...documented('RecolorLayer', shirtSnippet),
  render: function Story() {
    const store = useStoryStore()
    const map = useMemo(() => sketch(768, drawRanger), [])
    const { to = '#d92b3a', ...recolor } = useTechniqueControls('RecolorLayer', { store })
    const pick = (color: string): void => store.setValueAtPath('RecolorLayer.to', color, true)
    return (
      <>
        <Yard onPick={pick}>
          <sprite position-y={-0.21} scale={1.42}>
            <spriteMaterial map={map}>
              <RecolorLayer {...recolor} to={to} />
            </spriteMaterial>
          </sprite>
        </Yard>
        <Caption>
          <label>
            Click a shirt on the line, or pick any colour:{' '}
            <input
              type="color"
              value={`#${new Color(to as string).getHexString()}`}
              onChange={({ target }) => pick(target.value)}
              style={{ height: 22, padding: 0, border: 0, background: 'none', verticalAlign: 'middle' }}
            />
          </label>
        </Caption>
      </>
    )
  },
}

/**
 * `exact`, the original, takes only pure green, so it leaves the key wherever antialiasing, compression or a mip has
 * blended it with a neighbour. `unmix`, the default, works out each pixel's share of the key.
 */
export const Modes: StoryObj = {
  name: 'Exact and unmix',
  ...documented('RecolorLayer', modesSnippet),
  render: function Story() {
    const recolor = useTechniqueControls('RecolorLayer', { store: useStoryStore() })
    return (
      <>
        <Proofs>
          {(map, mode) => (
            <meshBasicMaterial map={map}>
              <RecolorLayer {...recolor} mode={mode} />
            </meshBasicMaterial>
          )}
        </Proofs>
        <Caption>One sprite of 256 pixels, enlarged. Green on the shirt is key that was left behind.</Caption>
      </>
    )
  },
}

/**
 * One texture, one material and one draw. The first layer gives green each instance's colour, and the second gives
 * magenta the colour in an attribute named `trim`.
 */
export const Armies: StoryObj = {
  ...documented('RecolorLayer', armiesSnippet),
  render: function Story() {
    const store = useStoryStore()
    const map = useMemo(() => sketch(512, drawKnight), [])
    const [asPainted, setAsPainted] = useState(false)
    const field = useTechniqueControls('RecolorLayer', { initial: { perInstance: true }, store, folder: 'Field' })
    const initial = { from: '#ff00ff', perInstance: 'trim' }
    const trim = useTechniqueControls('RecolorLayer', { initial, store, folder: 'Trim' })
    const off = asPainted && { strength: 0 }
    return (
      <>
        <Plain>
          <Ranks>
            <meshBasicMaterial map={map} alphaTest={0.4} alphaToCoverage>
              <RecolorLayer {...field} {...off} />
              <RecolorLayer {...trim} {...off} />
            </meshBasicMaterial>
          </Ranks>
        </Plain>
        <Caption>
          {soldiers.length} knights of {armies.length} armies in one draw.{' '}
          <button onClick={() => setAsPainted(!asPainted)}>Show {asPainted ? 'their colours' : 'the keys'}</button>
        </Caption>
      </>
    )
  },
}
