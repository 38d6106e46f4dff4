import type { ReactNode } from 'react'
import { RecolorLayer } from 'rennet'
import type { RecolorOptions } from 'rennet/vanilla'
import { defineLesson } from './frame/lesson.js'
import { Bench } from './scenery/Bench.js'
import { Toadstool } from './scenery/Toadstool.js'

const key = ['#00ff00', '#00a800'] as const

const recolored = (
  { zoom, hue, tolerance }: Record<'zoom' | 'hue' | 'tolerance', number>,
  props: RecolorOptions,
): ReactNode => (
  <Toadstool texels={128} cap={key} zoom={zoom}>
    <RecolorLayer to={`hsl(${hue}, 80%, 58%)`} tolerance={tolerance} {...props} />
  </Toadstool>
)

export const recolorLesson = defineLesson({
  title: 'How Recolor works',
  credit: 'The exact match is from Godotneers’ introduction to shaders. Unmixing is this project’s.',
  Scene: Bench,
  sliders: { zoom: [1, 1, 6], hue: [335, 0, 360], tolerance: [0.3, 0, 1] },
  steps: [
    {
      title: 'Paint with a key',
      text: 'The part that will change is painted pure green, and shaded with darker pure greens. That leaves the green channel holding the shading.',
      formula: 'c = shade · (0, 1, 0)',
      controls: ['zoom'],
      picture: (values) => recolored(values, { strength: 0 }),
    },
    {
      title: 'Find it',
      text: 'A pixel with next to no red or blue is the key. The grass has some of both, so it is safe.',
      formula: 'mask = |(c.r, c.b)| < 0.01',
      controls: ['zoom'],
      picture: (values) => recolored(values, { mode: 'exact', view: 'mask' }),
    },
    {
      title: 'Swap it, shading and all',
      text: 'Multiply the new colour by the green channel. This is `mode="exact"`, and it leaves a fringe: where the key is blended with a neighbour, the test fails.',
      formula: 'c′ = mask ? c.g · to : c',
      controls: ['hue', 'zoom'],
      picture: (values) => recolored(values, { mode: 'exact' }),
    },
    {
      title: 'Ask how much, not whether',
      text: '`mode="unmix"` estimates the key’s share of each pixel, and raises it where a neighbouring colour explains the rest. A gate opens only near a shade of the key; too much `tolerance` lets the grass in.',
      formula: 'amount = gate · max(g − max(r, b), 0)',
      controls: ['tolerance', 'zoom'],
      picture: (values) => recolored(values, { view: 'mask' }),
    },
    {
      title: 'Swap only that much',
      text: 'Take that share of the key out, and put as much of the new colour in. What it was blended with stays, so the edges come out clean.',
      formula: 'c′ = c + amount · (to − from)',
      controls: ['hue', 'zoom'],
      picture: (values) => recolored(values, {}),
    },
  ],
})
