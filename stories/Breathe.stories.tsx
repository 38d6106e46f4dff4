import type { Meta, StoryObj } from '@storybook/react-vite'
import { useMemo } from 'react'
import { BreatheLayer, breathePresets, DissolveLayer, dissolvePresets } from 'rennet'
import { useTechniqueControls } from 'rennet/leva'
import { Dusk, items, Menu, useChoice } from './scenes/pause-menu/index.js'
import { bytesOf, createMaps, loadMapFont, MapCamera, megabytes, Sheet, sizeOf } from './scenes/world-map/index.js'
import pauseMenuSnippet from './snippets/breathe/pause-menu.tsx?raw'
import worldMapSnippet from './snippets/breathe/world-map.tsx?raw'
import { documented } from './support/documented.js'
import { Caption, Stage, useStoryStore } from './support/index.js'
import { Panes, SplitView } from './support/SplitView.js'

/** Small art, magnified, gets crisp and living edges in place of blur. After Greg Lobanov. */
const meta: Meta = { title: 'Breathe' }
export default meta

/**
 * Both sides draw the same textures, with letters 13 texels high. Breathe cuts the blur of the text and the trees into
 * an edge, and Dissolve does the same to the soft blob behind the chosen item.
 */
export const PauseMenu: StoryObj = {
  ...documented('BreatheLayer', pauseMenuSnippet),
  render: function PauseMenu() {
    const store = useStoryStore()
    const breathe = useTechniqueControls('BreatheLayer', { initial: breathePresets.text, store })
    const dissolve = useTechniqueControls('DissolveLayer', { initial: dissolvePresets.highlight, store })
    const [chosen, choose] = useChoice(items.length)
    return (
      <SplitView labels={['Plain filtering', 'Breathe and Dissolve']}>
        <Stage flat gl={{ antialias: false }}>
          <Dusk />
          <Panes>
            <Menu chosen={chosen} onChoose={choose} />
            <Menu
              chosen={chosen}
              onChoose={choose}
              ink={<BreatheLayer {...breathe} />}
              highlight={<DissolveLayer {...dissolve} />}
            />
          </Panes>
        </Stage>
        <Caption>Choose with the pointer, or the up and down arrows.</Caption>
      </SplitView>
    )
  },
}

/**
 * The left and middle panes share one texture, of half the art's width and height. Nothing in it is animated: the
 * waves move because their edges do. Memory is counted as uncompressed RGBA, with mipmaps.
 */
export const WorldMap: StoryObj = {
  ...documented('BreatheLayer', worldMapSnippet),
  loaders: [loadMapFont],
  render: function WorldMap() {
    const { half, full } = useMemo(() => createMaps(), [])
    const breathe = useTechniqueControls('BreatheLayer', { initial: breathePresets.map, store: useStoryStore() })
    const saved = bytesOf(full) - bytesOf(half)
    return (
      <SplitView labels={[`Bilinear, ${sizeOf(half)}`, `Breathe, ${sizeOf(half)}`, `Full size, ${sizeOf(full)}`]}>
        <Stage flat gl={{ antialias: false }}>
          <MapCamera />
          <Panes>
            <Sheet>
              <meshBasicMaterial map={half} />
            </Sheet>
            <Sheet>
              <meshBasicMaterial map={half}>
                <BreatheLayer {...breathe} />
              </meshBasicMaterial>
            </Sheet>
            <Sheet>
              <meshBasicMaterial map={full} />
            </Sheet>
          </Panes>
        </Stage>
        <Caption>
          {megabytes(bytesOf(half))} instead of {megabytes(bytesOf(full))}: {Math.round((100 * saved) / bytesOf(full))}%
          saved. Drag to pan, scroll to zoom.
        </Caption>
      </SplitView>
    )
  },
}
