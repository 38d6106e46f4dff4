import { EffectComposer } from '@react-three/postprocessing'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { PointillismEffect } from 'rennet/effects'
import { Arcade, createGame } from './scenes/village/index.js'
import { Level } from './snippets/game/level.js'
import levelSource from './snippets/game/level.tsx?raw'
import { styles } from './snippets/game/styles.js'
import stylesSource from './snippets/game/styles.tsx?raw'
import { documentedAll } from './support/documented.js'
import { isSoftwareRenderer } from './support/index.js'

/** A small game in which every look is a layer. "Show code" has the level and its five art styles. */
const meta: Meta = { title: 'Game' }
export default meta

const names = Object.keys(styles) as (keyof typeof styles)[]

/** Walk through the grass, strike a toadstool, and walk into the town wall. The buttons swap layers, and nothing else. */
export const Village: StoryObj = {
  ...documentedAll(
    ['ToonLayer', 'OutlineLayer', 'RimLayer', 'HatchLayer'],
    `// level.tsx\n${levelSource}\n// styles.tsx\n${stylesSource}`,
  ),
  render: function Story() {
    const [game] = useState(createGame)
    const [style, setStyle] = useState(names[0])
    return (
      <Arcade game={game} styles={names} style={style} onStyle={setStyle}>
        <Level game={game} Style={styles[style]} />
        <EffectComposer multisampling={isSoftwareRenderer ? 0 : 4}>
          <PointillismEffect near={28} depthMaskBase={0.15} strokeSize={2.8} colorJitter={0.06} />
        </EffectComposer>
      </Arcade>
    )
  },
}
