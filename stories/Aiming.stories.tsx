import type { Meta, StoryObj } from '@storybook/react-vite'
import { useMemo, type ReactNode } from 'react'
import {
  AttributeMask,
  ColorMask,
  DissolveMask,
  FacingMask,
  PlaneMask,
  SphereMask,
  TextureMask,
  TintLayer,
} from 'rennet'
import { Backdrop, CRIMSON, drawStars, Egg, Paladin } from './scenes/quest/index.js'
import blendSnippet from './snippets/aiming/blend.tsx?raw'
import masksSnippet from './snippets/aiming/masks.tsx?raw'
import { documented, documentedAll } from './support/documented.js'
import { Label } from './support/index.js'
import { useTuned } from './support/useTuned.js'

/** Masks say where a layer applies, `only` and `except` to which parts, and `blend` how it meets the colour beneath. */
const meta: Meta = { title: 'Aiming' }
export default meta

/** The place of one of several things, in two rows. */
function inRows(index: number, columns: number, across: number, deep: number): [number, number, number] {
  return [((index % columns) - (columns - 1) / 2) * across, 0, (Math.floor(index / columns) - 0.5) * deep]
}

/** One gold `TintLayer`, through each mask. Set its `view` to `'mask'` to see the masks alone. */
export const EveryMask: StoryObj = {
  name: 'Every mask',
  ...documentedAll(
    ['TextureMask', 'SphereMask', 'PlaneMask', 'FacingMask', 'ColorMask', 'DissolveMask', 'AttributeMask'],
    masksSnippet,
  ),
  render: function Story() {
    const stars = useMemo(() => drawStars(), [])
    const tint = useTuned('TintLayer', { color: '#ffc23c', glow: 0.25 })
    const masks: Record<string, ReactNode> = {
      Texture: <TextureMask {...useTuned('TextureMask', { map: stars })} />,
      Sphere: <SphereMask {...useTuned('SphereMask', { space: 'object', center: [0.15, 1, 0.45], radius: 0.42 })} />,
      Plane: <PlaneMask {...useTuned('PlaneMask', { space: 'object', origin: [0, 0.85, 0], direction: [1, 1, 0] })} />,
      Facing: <FacingMask {...useTuned('FacingMask', { invert: true })} />,
      Color: <ColorMask {...useTuned('ColorMask', { color: CRIMSON })} />,
      Dissolve: <DissolveMask {...useTuned('DissolveMask', { space: 'object', cells: 10, progress: 0.45 })} />,
      Attribute: <AttributeMask {...useTuned('AttributeMask', { name: 'spiral' })} />,
    }
    return (
      <Backdrop mood="dusk" width={7} height={5.2} clear={2} pitch={0.45} lookAt={0.25}>
        {[['none'] as const, ...Object.entries(masks)].map(([name, mask], index) => (
          <group key={name} position={inRows(index, 4, 1.55, 5.2)}>
            <Egg>{mask && <TintLayer {...tint}>{mask}</TintLayer>}</Egg>
            <Label position={[0, 0, 0.9]}>{name}</Label>
          </group>
        ))}
      </Backdrop>
    )
  },
}

const blends = ['normal', 'multiply', 'screen', 'overlay', 'add', 'color'] as const

/** One blue `TintLayer` in each mode. `except` keeps it off two materials: the fur and the gold. */
export const BlendModes: StoryObj = {
  name: 'Blend modes',
  ...documented('TintLayer', blendSnippet),
  render: function Story() {
    const tint = useTuned('TintLayer', { color: '#3a8cff' }, { driven: 'blend' })
    return (
      <Backdrop mood="dusk" width={7.3} height={6.7} clear={4} pitch={0.4} lookAt={0.6}>
        {blends.map((blend, index) => (
          <group key={blend} position={inRows(index, 3, 2.1, 7.4)}>
            <Paladin>
              <TintLayer except={['Fur', 'Gold']} {...tint} blend={blend} />
            </Paladin>
            <Label position={[0, 0, 0.7]}>{blend}</Label>
          </group>
        ))}
      </Backdrop>
    )
  },
}
