import { EffectComposer, Pixelation } from '@react-three/postprocessing'
import { createRef, type ComponentProps, type ReactNode } from 'react'
import { PixelArtEffect, pixelArtPresets } from 'rennet/effects'
import type { Group } from 'three'
import { Islet, IsletStage } from '../scenes/islet/Islet.js'
import { defineLesson } from './frame/lesson.js'

const boat = createRef<Group>()
const { palette } = pixelArtPresets.storybook

const small = (props: ComponentProps<typeof PixelArtEffect>): ReactNode => (
  <EffectComposer>
    <PixelArtEffect {...props} />
  </EffectComposer>
)

export const pixelArtLesson = defineLesson({
  title: 'How pixel art works',
  credit:
    'The steady grid is t3ssel8r’s, as written up by David Holland. The dither is after Bryce Bayer and Joel Yliluoma.',
  Scene: ({ children }) => (
    <IsletStage drift={0.6}>
      <Islet boat={boat} />
      {children}
    </IsletStage>
  ),
  sliders: { size: [6, 2, 16], rows: [110, 40, 240], dither: [0.5, 0, 1] },
  steps: [
    {
      title: 'A plain filter creeps',
      text: 'Keep one pixel of each block of the finished frame. The blocks are fixed to the screen, so as the camera drifts each lands on another spot of the scene, and every edge boils.',
      formula: 'c = frame(floor(pixel / size) · size)',
      controls: ['size'],
      picture: ({ size }) => (
        <EffectComposer multisampling={0}>
          <Pixelation granularity={size} />
        </EffectComposer>
      ),
    },
    {
      title: 'Tie the grid to the world',
      text: 'Draw the scene small, with the camera rounded to a whole texel. Each texel now always shows the same spot. Then give back what was rounded off, as a shift of the enlarged picture.',
      formula: 'view  = round(camera / texel) · texel\nshift = camera − view',
      controls: ['rows'],
      picture: ({ rows }) => small({ rows }),
    },
    {
      title: 'Snap what moves',
      text: 'The boat still boiled, because it moves across the grid. In `snap`, it is drawn at the nearest whole texel. Rays and physics see it where it really is.',
      formula: 'drawn = round(position / texel) · texel',
      controls: ['rows'],
      picture: ({ rows }) => small({ rows, snap: boat }),
    },
    {
      title: 'Pick from a palette',
      text: 'A table has the best darker and lighter entry for each colour. With no dither, a texel takes the one that is closer in lightness.',
      formula: '(dark, light) = table(oklab(c))',
      controls: ['rows'],
      picture: ({ rows }) => small({ rows, snap: boat, palette, dither: 0 }),
    },
    {
      title: 'Dither between the two',
      text: 'A pattern of thresholds mixes the two in the share that keeps the lightness. It is counted on the world’s grid, so it slides with the scene.',
      formula: 'share = (Y − Ydark) / (Ylight − Ydark)\nc′    = share > bayer(texel) ? light : dark',
      controls: ['rows', 'dither'],
      picture: ({ rows, dither }) => small({ rows, snap: boat, palette, dither }),
    },
  ],
})
