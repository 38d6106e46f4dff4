import type { Meta, StoryObj } from '@storybook/react-vite'
import { useControls } from 'leva'
import { useMemo, useRef } from 'react'
import { SwayLayer, SwayMaterial, swayPresets, Wind } from 'rennet'
import { useTechniqueControls } from 'rennet/leva'
import type { Mesh } from 'three'
import { Forest } from './scenes/kelp/Forest.js'
import { Ball, BLADES, Field, Flowers, Grass, Tree, trees } from './scenes/meadow/index.js'
import { createTuft } from './scenes/tuft/art.js'
import { Lawn, Wireframe } from './scenes/tuft/Tuft.js'
import kelpSnippet from './snippets/sway/kelp.tsx?raw'
import meadowSnippet from './snippets/sway/meadow.tsx?raw'
import spriteSnippet from './snippets/sway/sprite.tsx?raw'
import { documented } from './support/documented.js'
import { Caption, useStoryStore } from './support/index.js'

/** Plants move in the wind, with their lighting and shadows. The original is from Godotneers. */
const meta: Meta = { title: 'Sway' }
export default meta

/**
 * 50,000 blades in one draw, or fewer without a GPU. Grass, flowers and trees share one `<Wind>`, so a gust crosses
 * them all. Blades brighten as they lean into the sun, and the ball is a pusher.
 */
export const Meadow: StoryObj = {
  ...documented('SwayLayer', meadowSnippet),
  render: function Meadow() {
    const store = useStoryStore()
    const ball = useRef<Mesh>(null)
    const wind = useTechniqueControls('Wind', { initial: { direction: [1, 0, -0.3], gust: 0.8 }, store })
    const initial = { ...swayPresets.grass, pushRadius: 1.3 }
    const grass = useTechniqueControls('SwayLayer', { initial, store, folder: 'Grass' })
    const material = (
      <meshLambertMaterial vertexColors>
        <SwayLayer {...grass} pushers={[ball]} />
      </meshLambertMaterial>
    )
    return (
      <>
        <Field>
          <Wind {...wind}>
            <Grass>{material}</Grass>
            <Flowers>{material}</Flowers>
            {trees.map((tree, index) => (
              <Tree key={index} {...tree}>
                <SwayLayer {...swayPresets.tree} />
              </Tree>
            ))}
          </Wind>
          <Ball ref={ball} />
        </Field>
        <Caption>{BLADES.toLocaleString('en')} blades in one draw. Point at the grass to lead the ball.</Caption>
      </>
    )
  },
}

/** Under water the swing is slow and wide, with hardly a gust. Each instance is one stalk, leaves and all. */
export const Kelp: StoryObj = {
  ...documented('SwayMaterial', kelpSnippet),
  render: function Kelp() {
    const sway = useTechniqueControls('SwayMaterial', { initial: swayPresets.kelp, store: useStoryStore() })
    return (
      <Forest>
        <SwayMaterial vertexColors {...sway} />
      </Forest>
    )
  },
}

/** The original: of a sprite's four vertices, the two above `root` slide by `amplitude · sin(time)`. */
export const Sprite: StoryObj = {
  ...documented('SwayLayer', spriteSnippet),
  render: function Story() {
    const store = useStoryStore()
    const map = useMemo(() => createTuft(), [])
    const [{ wireframe }, set] = useControls(() => ({ wireframe: true }), { store })
    const sway = useTechniqueControls('SwayLayer', { initial: swayPresets.original, store })
    const rows = sway.mode === 'shear' ? 1 : 7
    return (
      <>
        <Lawn>
          <group>
            <mesh>
              <planeGeometry args={[1, 1, 1, rows]} />
              <meshBasicMaterial map={map} transparent />
            </mesh>
            <Wireframe visible={wireframe} rows={rows} root={sway.root} />
            <SwayLayer {...sway} root={sway.root ?? -0.5} />
          </group>
        </Lawn>
        <Caption>
          {wireframe && 'Orange vertices are above root, and move. Blue ones stay. '}
          <button onClick={() => set({ wireframe: !wireframe })}>{wireframe ? 'Hide' : 'Show'} wireframe</button>
        </Caption>
      </>
    )
  },
}
