import type { ReactNode } from 'react'
import { DissolveLayer } from 'rennet'
import type { DissolveOptions } from 'rennet/vanilla'
import dissolve from '../../shaders/dissolve.glsl'
import ink from '../../shaders/lib/ink.glsl'
import { noiseTile } from '../../src/techniques/lib/noise/tile.js'
import { defineLesson } from './frame/lesson.js'
import { Probe } from './frame/Probe.js'
import { Bench, Card } from './scenery/Bench.js'
import { redCap, Toadstool } from './scenery/Toadstool.js'

const dissolved = (props: DissolveOptions): ReactNode => (
  <Toadstool texels={1024} cap={redCap} zoom={1}>
    <DissolveLayer shape="wipe" {...props} />
  </Toadstool>
)

export const dissolveLesson = defineLesson({
  title: 'How Dissolve works',
  credit:
    'The cut against scrolling noise is Greg Lobanov’s, from Chicory: A Colorful Tale. The blue noise is made by Robert Ulichney’s void-and-cluster method.',
  Scene: Bench,
  sliders: {
    cells: [44, 4, 96],
    speed: [1, 0, 4],
    progress: [0.33, 0, 1],
    spread: [0.5, 0.02, 1.5],
    amount: [1, 0, 1],
    edgeWidth: [0.2, 0, 0.6],
    glow: [2, 0, 6],
  },
  steps: [
    {
      title: 'Take blue noise',
      text: 'Blue noise is random, but has no clumps: light and dark spots keep their distance. Cut at any grey, it gives blobs of about one size, evenly spread.',
      formula: 'p = uv · cells\na = tile(p)',
      controls: ['cells'],
      picture: ({ cells }) => (
        <Card>
          <Probe sources={[ink]} uniforms={{ tile: noiseTile(), cells }}>
            {'color = vec3(inkFlatten(inkSample(tile, uv * cells, vec2(0.0)), 1.0));'}
          </Probe>
        </Card>
      ),
    },
    {
      title: 'Scroll two copies',
      text: 'One scrolling copy would only slide. Two that go different ways add up to a pattern that wriggles in place, and a curve spreads that sum evenly from 0 to 1.',
      formula: 'a = tile(p + t · v₁)\nb = tile(turn(p) + t · v₂)\nnoise = flatten(a + b)',
      controls: ['speed', 'cells'],
      picture: ({ cells, speed }) => dissolved({ cells, speed, view: 'mask' }),
    },
    {
      title: 'Say how much is left',
      text: 'Each place gets a level, from white for whole to black for gone. In a wipe, `progress` carries a soft front from `x` = 0 on the left to 1 on the right.',
      formula: 'front = 1 − progress\n      + (x − progress) / spread\nlevel = alpha · clamp(front)',
      controls: ['progress', 'spread'],
      picture: ({ progress, spread }) => (
        <Card>
          <Probe sources={[ink, dissolve]} uniforms={{ progress, spread }}>{`
            vec2 front = dissolveFront(uv.x, vec2(0.0, 1.0), spread, progress);
            color = vec3(front.x);`}</Probe>
        </Card>
      ),
    },
    {
      title: 'Keep it or drop it',
      text: 'A pixel stays whole where its level beats the noise, and is otherwise gone. A level of 0.3 keeps 30% of the pixels, so there is a fade with nothing translucent to sort.',
      formula: 'cut  = lerp(threshold, noise, amount)\nkeep = level > cut',
      controls: ['progress', 'amount'],
      picture: (values) => dissolved({ ...values, edgeWidth: 0 }),
    },
    {
      title: 'Light the edge',
      text: 'Pixels that only just beat the noise are the next to go. Colour them, most brightly at the cut, and the picture burns away.',
      formula: 'rim  = level − cut < edgeWidth\nheat = 1 − (level − cut) / edgeWidth',
      controls: ['edgeWidth', 'glow', 'progress'],
      picture: dissolved,
    },
  ],
})
