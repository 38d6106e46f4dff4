import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { HighlightLayer, highlightPresets } from 'rennet'
import { Backdrop, Paladin } from './scenes/quest/index.js'
import { CRATES, Crates } from './scenes/skirmish/Crates.js'
import instancesSnippet from './snippets/highlight/instances.tsx?raw'
import presetsSnippet from './snippets/highlight/presets.tsx?raw'
import { Choices } from './support/Choices.js'
import { Diorama } from './support/Diorama.js'
import { documented } from './support/documented.js'
import { Caption, Label } from './support/index.js'
import { useTuned } from './support/useTuned.js'

/** One line round the outside of all that it reaches, over everything else: for hover, selection and x-ray. */
const meta: Meta = { title: 'Highlight' }
export default meta

/** One contour round a whole figure, a figure seen through a wall, and a glow round two of its parts. */
export const Presets: StoryObj = {
  ...documented('HighlightLayer', presetsSnippet),
  render: function Story() {
    const hover = useTuned('HighlightLayer', highlightPresets.hover, { folder: 'hover' })
    const ally = useTuned('HighlightLayer', highlightPresets.ally, { folder: 'ally' })
    const loot = useTuned('HighlightLayer', highlightPresets.loot, { folder: 'loot' })
    return (
      <Backdrop mood="dusk" width={6.6} height={3.7} lookAt={1}>
        <Paladin position={[-2.1, 0, 0]}>
          <HighlightLayer {...hover} />
        </Paladin>
        <Paladin position={[0, 0, -0.3]}>
          <HighlightLayer {...ally} />
        </Paladin>
        {[1.8, 1.8, 1.35, 0.9].map((width, row) => (
          <mesh
            key={row}
            position={[0.9 - width / 2, 0.2 + 0.4 * row, 0.6]}
            rotation-y={row % 2 ? 0.04 : -0.04}
            castShadow
          >
            <boxGeometry args={[width, 0.39, 0.35]} />
            <meshLambertMaterial color={row % 2 ? '#8c88a0' : '#9c98ac'} />
          </mesh>
        ))}
        <Paladin position={[2.1, 0, 0]}>
          <HighlightLayer {...loot} only={/Sword|Shield/} />
        </Paladin>
        {['hover', 'ally', 'loot'].map((name, index) => (
          <Label key={name} position={[2.1 * (index - 1), 0, 1.4]}>
            {name}
          </Label>
        ))}
      </Backdrop>
    )
  },
}

/** The crates are one `InstancedMesh`. `instances` takes the ids that pointer events give, and compiles nothing. */
export const Instances: StoryObj = {
  ...documented('HighlightLayer', instancesSnippet),
  render: function Story() {
    const highlight = useTuned('HighlightLayer', { color: '#5ff0ff' })
    const [picked, setPicked] = useState([40, 77, 78, 89, 111])
    const [hovered, setHovered] = useState<number>()
    const toggle = (id: number): void =>
      setPicked(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id])
    const actions = {
      'pick any': () => setPicked([...picked, Math.floor(Math.random() * CRATES)]),
      clear: () => setPicked([]),
    }
    return (
      <>
        <Diorama background="#232840" width={20} height={14} lookAt={-1} from={[0.3, 0.9, 1]}>
          <Crates
            onPointerMove={(event) => (event.stopPropagation(), setHovered(event.instanceId))}
            onPointerOut={() => setHovered(undefined)}
            onClick={(event) => (event.stopPropagation(), event.delta < 4 && toggle(event.instanceId!))}
          >
            <HighlightLayer {...highlightPresets.hover} instances={hovered === undefined ? [] : [hovered]} />
            <HighlightLayer {...highlight} instances={picked} />
          </Crates>
        </Diorama>
        <Caption>
          Click a crate, or <Choices names={['pick any', 'clear']} onPick={(name) => actions[name]()} />
        </Caption>
      </>
    )
  },
}
