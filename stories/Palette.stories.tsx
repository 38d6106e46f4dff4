import { EffectComposer } from '@react-three/postprocessing'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useRef } from 'react'
import { PaletteEffect, palettePresets } from 'rennet/effects'
import type { Group } from 'three'
import { Islet, IsletStage } from './scenes/islet/Islet.js'
import snippet from './snippets/palette/inks.tsx?raw'
import { documented } from './support/documented.js'
import { useTuned } from './support/useTuned.js'

/** Redraws the frame in any palette, with an ordered dither. After Bryce Bayer and Joel Yliluoma. */
const meta: Meta = { title: 'Palette' }
export default meta

/** Six inks. Click a swatch to change it, or pick another preset. */
export const Lighthouse: StoryObj = {
  ...documented('PaletteEffect', snippet),
  render: function Story() {
    const props = useTuned('PaletteEffect', palettePresets.stencil)
    const boat = useRef<Group>(null)
    return (
      <IsletStage>
        <Islet boat={boat} />
        <EffectComposer>
          <PaletteEffect {...props} />
        </EffectComposer>
      </IsletStage>
    )
  },
}
