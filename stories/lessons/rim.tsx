import type { ReactNode } from 'react'
import { RimLayer } from 'rennet'
import type { RimOptions } from 'rennet/vanilla'
import { defineLesson } from './frame/lesson.js'
import { DarkBench, Lamplit } from './scenery/Lamplit.js'

const knot = ({ sun, ...values }: { sun: number }, props: RimOptions): ReactNode => (
  <Lamplit sun={sun} color="#3c4c8c">
    <RimLayer color="#ffc078" {...values} {...props} />
  </Lamplit>
)

export const rimLesson = defineLesson({
  title: 'How Rim works',
  credit: 'Rim light is an old device of painters and photographers.',
  Scene: DarkBench,
  sliders: {
    width: [0.55, 0, 1],
    softness: [0.2, 0, 1],
    lightSide: [1, 0, 1],
    sun: [-100, -180, 180],
    glow: [0, 0, 4],
  },
  steps: [
    {
      title: 'Measure the angle to the eye',
      text: 'At the outline of anything round, its normal `N` is square to the direction `V` to the eye. So their cosine tells how far in a pixel is. Here it is white where that is 0.',
      formula: 'facing = N·V',
      controls: [],
      picture: (values) => knot(values, { width: 1, softness: 1, lightSide: 0, view: 'mask' }),
    },
    {
      title: 'Keep a band of it',
      text: 'The band ends where `facing` reaches `width`. It fades over a share of that width, and never over less than a pixel.',
      formula: 'rim = smoothstep(0, softness · width,\n                 width − facing)',
      controls: ['width', 'softness'],
      picture: (values) => knot(values, { lightSide: 0, view: 'mask' }),
    },
    {
      title: 'Narrow it away from the lamps',
      text: 'Dimming the band in the shade would leave a grey smear. Narrowing it leaves a crescent that tapers to a point, like a stroke of a brush.',
      formula: 'lit = smoothstep(0, 0.5, N·L)\nwidth *= lerp(1, lit, lightSide)',
      controls: ['lightSide', 'sun'],
      picture: (values) => knot(values, { view: 'mask' }),
    },
    {
      title: 'Add it as light',
      text: 'It goes on after the lighting, so it shows on a dark surface too. `glow` takes it past white, where Bloom picks it up.',
      formula: 'light += color · (1 + glow) · rim',
      controls: ['glow', 'width', 'sun'],
      picture: (values) => knot(values, {}),
    },
  ],
})
