import { EffectComposer } from '@react-three/postprocessing'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useRef } from 'react'
import { PixelArtEffect, pixelArtPresets } from 'rennet/effects'
import type { Group } from 'three'
import { Islet, IsletStage } from './scenes/islet/Islet.js'
import snippet from './snippets/pixel-art/game.tsx?raw'
import { documented } from './support/documented.js'
import { useTuned } from './support/useTuned.js'

/** Draws the scene small and enlarges it, with texels that don't creep. After t3ssel8r. */
const meta: Meta = { title: 'Pixel art' }
export default meta

/** The camera drifts, and the picture slides without a texel changing. The boat is in `snap`, so it keeps its shape. */
export const Lighthouse: StoryObj = {
  ...documented('PixelArtEffect', snippet),
  render: function Story() {
    const props = useTuned('PixelArtEffect', { ...pixelArtPresets.storybook, rows: 135 })
    const boat = useRef<Group>(null)
    return (
      <IsletStage drift={0.6}>
        <Islet boat={boat} />
        <EffectComposer>
          <PixelArtEffect {...props} snap={boat} />
        </EffectComposer>
      </IsletStage>
    )
  },
}
