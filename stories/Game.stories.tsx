import { EffectComposer } from '@react-three/postprocessing'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState, type ReactNode } from 'react'
import { looks } from 'rennet'
import { LookEffects } from 'rennet/effects'
import { Arcade, createGame } from './scenes/village/index.js'
import { Level } from './snippets/game/level.js'
import snippet from './snippets/game/village.tsx?raw'
import { isSoftwareRenderer } from './support/index.js'

/** A small game whose art style is one `<Look>`. */
const meta: Meta = {
  title: 'Game',
  parameters: { subjects: ['Look'], docs: { source: { code: snippet, language: 'tsx' } } },
}
export default meta

type Name = keyof typeof looks

function Playable({ first, casts = false }: { first: Name; casts?: boolean }): ReactNode {
  const [game] = useState(createGame)
  const [name, setName] = useState(first)
  const [spell, setSpell] = useState(casts)
  return (
    <Arcade
      game={game}
      styles={Object.keys(looks) as Name[]}
      style={name}
      onStyle={setName}
      spell={spell}
      onSpell={setSpell}
    >
      <Level game={game} look={looks[name]} spell={spell} />
      {looks[name].effects && (
        <EffectComposer multisampling={isSoftwareRenderer ? 0 : 4}>
          <LookEffects look={looks[name]} />
        </EffectComposer>
      )}
    </Arcade>
  )
}

/** Walk through the grass, strike a toadstool, and walk into the town wall. The buttons swap the look, and nothing else. */
export const Village: StoryObj = { render: () => <Playable first="cel" /> }

/** A second look, with a ragged sphere for its mask, turns the painting into ink as you walk. */
export const Spell: StoryObj = { render: () => <Playable first="watercolor" casts /> }
