import type { ReactNode } from 'react'
import { DissolveLayer, HighlightLayer, type HighlightLayerProps } from 'rennet'
import { defineLesson } from './frame/lesson.js'
import { BufferLayer, Desk, Solids } from './scenery/Solids.js'

const knot = (turn: number, props: HighlightLayerProps): ReactNode => (
  <Solids turn={turn}>
    <HighlightLayer only="Knot" color="#5030e0" {...props} />
  </Solids>
)

export const highlightLesson = defineLesson({
  title: 'How Highlight works',
  credit: 'The smoothing follows Alexander Reshetov’s morphological antialiasing.',
  Scene: Desk,
  sliders: { turn: [-0.6, -3.1, 3.1], width: [0.02, 0, 0.05], softness: [0, 0, 1] },
  steps: [
    {
      title: 'Draw the selection alone',
      text: 'What the layer reaches is drawn into a buffer, with its depth, and with the line’s colour and width. Every other Highlight draws into the same one.',
      formula: 'buffer = depth, color, width',
      controls: ['turn'],
      picture: ({ turn }) => (
        <Solids turn={turn}>
          <DissolveLayer except="Knot" progress={1} />
          <BufferLayer only="Knot" />
        </Solids>
      ),
    },
    {
      title: 'Find its contour',
      text: 'A seed is a pixel of the selection beside an empty one. Where the knot crosses itself there is none, so no line lies inside it.',
      formula: 'seed = selected here, and not next door',
      controls: ['turn'],
      picture: ({ turn }) => knot(turn, { width: 0.003 }),
    },
    {
      title: 'Spread the seeds',
      text: 'Each pixel looks along its row, and then along its column, for the seed whose line covers it most. The result goes over the whole frame, so the cube doesn’t hide it.',
      formula: 'cover = clamp(width − distance + ½)',
      controls: ['width', 'softness', 'turn'],
      picture: ({ turn, width, softness }) => knot(turn, { width, softness }),
    },
    {
      title: 'Fill what is hidden',
      text: 'The buffer has only the selection’s nearest surface. Where the frame has something nearer still, it is filled. So the knot shows through the cube, and never through itself.',
      formula: 'hidden = frame’s depth < buffer’s depth',
      controls: ['turn', 'width'],
      picture: ({ turn, width }) => knot(turn, { width: width / 2, hiddenColor: '#b0a0ff' }),
    },
  ],
})
