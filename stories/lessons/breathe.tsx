import type { ReactNode } from 'react'
import { BreatheLayer } from 'rennet'
import { defineLesson } from './frame/lesson.js'
import { Bench } from './scenery/Bench.js'
import { redCap, Toadstool } from './scenery/Toadstool.js'

const art = ({ texels, zoom }: Record<'texels' | 'zoom', number>, layer?: ReactNode): ReactNode => (
  <Toadstool {...{ texels, zoom }} cap={redCap}>
    {layer}
  </Toadstool>
)

export const breatheLesson = defineLesson({
  title: 'How Breathe works',
  credit:
    'The cut against scrolling noise is Greg Lobanov’s, from Chicory: A Colorful Tale. Cutting between two colours is this project’s.',
  Scene: Bench,
  sliders: {
    texels: [56, 24, 128],
    zoom: [1, 1, 5],
    threshold: [0.45, 0.1, 0.9],
    amount: [0.4, 0, 1],
    cellSize: [2, 0.5, 8],
  },
  steps: [
    {
      title: 'Store the art small',
      text: 'Half the width is a quarter of the memory. The texels along an edge are blends of its two sides, and those blends still record where the edge ran.',
      formula: 'bytes = 4 · texels²',
      controls: ['texels', 'zoom'],
      picture: ({ texels, zoom }) => <Toadstool {...{ texels, zoom }} cap={redCap} blocky />,
    },
    {
      title: 'Magnified, it blurs',
      text: 'The GPU blends the four texels around each pixel. The squares go, but every edge becomes a ramp at least a texel wide.',
      formula: 'here = lerp(lerp(t₀₀, t₁₀, x),\n            lerp(t₀₁, t₁₁, x), y)',
      controls: ['zoom', 'texels'],
      picture: (values) => art(values),
    },
    {
      title: 'Find the two sides',
      text: 'Among the sixteen nearest texels, Breathe finds the two colours that meet: paper, and a darker ink. This grey is how far each pixel lies from one to the other; inside a flat fill it goes unused.',
      formula: 'line     = ink − paper\nposition = (here − paper) · line\n         / |line|²',
      controls: ['zoom'],
      picture: (values) => art(values, <BreatheLayer view="mask" amount={0} />),
    },
    {
      title: 'Cut between them',
      text: 'Each pixel now takes one side or the other, and the ramp is an edge again at any zoom. A lower `threshold` makes the ink bolder.',
      formula: 'c = position > threshold ? ink : paper',
      controls: ['threshold', 'zoom'],
      picture: (values) => art(values, <BreatheLayer threshold={values.threshold} amount={0} />),
    },
    {
      title: 'Let the cut wander',
      text: 'Mix Dissolve’s wriggling noise into the threshold. The flaws of a small picture now pass for the wobble of a pen.',
      formula: 'cut = lerp(threshold, noise, amount)\nc   = position > cut ? ink : paper',
      controls: ['amount', 'cellSize'],
      picture: ({ texels, zoom, ...props }) => art({ texels, zoom }, <BreatheLayer {...props} />),
    },
  ],
})
