import type { ReactNode } from 'react'
import { IridescentMaterial } from 'rennet'
import type { IridescentOptions } from 'rennet/vanilla'
import { Ornament } from '../scenes/ornaments/Ornament.js'
import { defineLesson } from './frame/lesson.js'
import { Bench } from './scenery/Bench.js'

const bare = { projection: 'uv', relief: 0, rim: 0, glow: 1, time: 0 } as const

const egg = (props: IridescentOptions): ReactNode => (
  <Ornament shape="egg" scale={1.28} label="">
    <IridescentMaterial roughness={0.3} {...bare} {...props} />
  </Ornament>
)

export const iridescentLesson = defineLesson({
  title: 'How Iridescent works',
  credit: 'The technique is by Phish Chiang, after Dare Matheson’s audio-reactive fish-scale skin.',
  Scene: Bench,
  sliders: {
    power: [1, 0.2, 4],
    bands: [2, 0, 6],
    phase: [0, 0, 1],
    relief: [0.7, 0, 2],
    scaleSize: [0.9, 0.2, 2],
    rim: [0.3, 0, 1],
    glow: [0.35, 0, 1],
  },
  steps: [
    {
      title: 'Measure the angle to the eye',
      text: 'Compare the surface’s normal `N` with the direction `V` to the eye. The result is black where the surface faces you, and white at its outline.',
      formula: 'f = clamp(1 − N·V) ^ power',
      controls: ['power'],
      picture: ({ power }) => egg({ power, view: 'mask' }),
    },
    {
      title: 'Wrap it into bands',
      text: 'Multiply, and keep only the fraction, so that the ramp repeats. Adding `phase`, or taking away time, makes the rings travel.',
      formula: 'u = fract(f · bands + phase − time)',
      controls: ['bands', 'phase'],
      picture: ({ power, bands, phase }) => egg({ power, bands, phase, view: 'mask' }),
    },
    {
      title: 'Run round a loop of colours',
      text: 'That number picks a place on a palette whose last colour eases back into its first. So the jump from 1 to 0 leaves no seam.',
      formula: 'c = lerp(colors[i], colors[i + 1],\n         smoothstep(u · count − i))',
      controls: ['phase', 'bands'],
      picture: ({ power, bands, phase }) => egg({ power, bands, phase }),
    },
    {
      title: 'Tilt each scale',
      text: 'A normal map says which way each scale leans, as `t`. The lean shifts the place on the loop, so every scale gets a small rainbow of its own.',
      formula: 'u += relief · (0.3 t.x + 0.6 t.y)',
      controls: ['relief', 'scaleSize'],
      picture: (values) => egg({ ...values, rim: 0, glow: 1 }),
    },
    {
      title: 'Add rim and light',
      text: 'The rim darkens what faces you and brightens the outline. Then `glow` is the share of the colour that is emitted, and the rest is lit like any other.',
      formula: 'edge = 2 · clamp(1 − 1.35 N·V)\nc′   = c · lerp(1, edge, rim)',
      controls: ['rim', 'glow'],
      picture: egg,
    },
  ],
})
