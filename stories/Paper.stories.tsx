import { EffectComposer } from '@react-three/postprocessing'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useRef } from 'react'
import { PaperEffect, paperPresets } from 'rennet/effects'
import type { Group } from 'three'
import { Islet, IsletStage } from './scenes/islet/Islet.js'
import snippet from './snippets/paper/sheet.tsx?raw'
import { documented } from './support/documented.js'
import { useTuned } from './support/useTuned.js'

/** Puts rough paper under the whole frame. After Curtis, Bousseau and Montesdeoca. */
const meta: Meta = { title: 'Paper' }
export default meta

/** Plain Lambert materials on a rough sheet. */
export const Lighthouse: StoryObj = {
  ...documented('PaperEffect', snippet),
  render: function Story() {
    const props = useTuned('PaperEffect', paperPresets.rough)
    const boat = useRef<Group>(null)
    return (
      <IsletStage>
        <Islet boat={boat} />
        <EffectComposer>
          <PaperEffect {...props} />
        </EffectComposer>
      </IsletStage>
    )
  },
}
