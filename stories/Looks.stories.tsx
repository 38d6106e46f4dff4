import { OrbitControls } from '@react-three/drei'
import { EffectComposer } from '@react-three/postprocessing'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useControls } from 'leva'
import type { ReactNode } from 'react'
import { Look, looks, PlaneMask, WaterLayer } from 'rennet'
import { LookEffects } from 'rennet/effects'
import { Buildings, Daylight, Grass, Land, Pond, TownWall } from './scenes/village/index.js'
import snippet from './snippets/looks/blend.tsx?raw'
import { isSoftwareRenderer, isTest, Stage, useStoryStore } from './support/index.js'

/** A whole art style in one line. Looks replace each other, so two of them blend. */
const meta: Meta = { title: 'Looks', parameters: { docs: { source: { code: snippet, language: 'tsx' } } } }
export default meta

type Name = keyof typeof looks
const pick = (value: Name) => ({ value, options: Object.keys(looks) as Name[] })

const Village = ({ children, effects }: { children: ReactNode; effects?: ReactNode }): ReactNode => (
  <Stage
    flat
    shadows={!isTest && 'percentage'}
    frameloop="demand"
    camera={{ position: [-1, 5, 10.5], fov: 44, near: 1, far: 1200 }}
  >
    <Daylight />
    <group>
      <Land />
      <Pond>
        <WaterLayer depth={0.7} foamWidth={0.14} rippleSize={0.6} waveHeight={0} speed={0} />
      </Pond>
      <Grass />
      <Buildings />
      <TownWall />
      {children}
    </group>
    {effects}
    <OrbitControls target={[0.8, 1.6, -4]} maxPolarAngle={1.5} maxDistance={20} />
  </Stage>
)

/** One of the nine, with its effects. */
export const Ready: StoryObj<{ first: Name }> = {
  args: { first: 'clearLine' },
  argTypes: { first: { table: { disable: true } } },
  render: function Story({ first }) {
    const { look, strength } = useControls(
      { look: pick(first), strength: { value: 1, min: 0, max: 1 } },
      { store: useStoryStore() },
    )
    const effects = looks[look].effects && (
      <EffectComposer multisampling={isSoftwareRenderer ? 0 : 4}>
        <LookEffects look={looks[look]} strength={strength} />
      </EffectComposer>
    )
    return (
      <Village effects={effects}>
        <Look look={looks[look]} strength={strength} background />
      </Village>
    )
  },
}

/** The later look takes over by its strength times its mask. Moving either compiles nothing. */
export const Blend: StoryObj = {
  render: function Story() {
    const { first, later, strength, edge } = useControls(
      {
        first: pick('watercolor'),
        later: pick('blueprint'),
        strength: { value: 1, min: 0, max: 1 },
        edge: { value: 1, min: -12, max: 12 },
      },
      { store: useStoryStore() },
    )
    return (
      <Village>
        <Look look={looks[first]} background />
        <Look look={looks[later]} strength={strength}>
          <PlaneMask origin={[edge, 0, 0]} direction={[1, 0, 0]} softness={0} ragged={0.4} />
        </Look>
      </Village>
    )
  },
}
