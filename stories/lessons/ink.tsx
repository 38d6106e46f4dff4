import type { ReactNode } from 'react'
import { InkLayer, type InkLayerProps } from 'rennet'
import { defineLesson } from './frame/lesson.js'
import { BufferLayer, Desk, Solids } from './scenery/Solids.js'

const inked = (turn: number, props: InkLayerProps, beneath?: ReactNode): ReactNode => (
  <Solids turn={turn}>
    {beneath}
    <InkLayer {...props} />
  </Solids>
)

const FINE = { color: '#ff2050', width: 0.004 }

export const inkLesson = defineLesson({
  title: 'How Ink works',
  credit:
    'Lines from depth and normals are from Takafumi Saito and Tokiichiro Takahashi, and Philippe Decaudin. Ids are after Omar Shehata, and the smoothing after Alexander Reshetov.',
  Scene: Desk,
  sliders: {
    turn: [0.6, 0, 3.1],
    creaseAngle: [0.7, 0.1, 3.1],
    width: [0.009, 0, 0.02],
    wobble: [0.8, 0, 1],
    swell: [0.8, 0, 1],
  },
  steps: [
    {
      title: 'Find steps in depth',
      text: 'Before the scene is drawn, its depth goes into a buffer. `1 / depth` changes evenly across any plane, so a floor has no step at any slant. The nearer pixel takes the edge.',
      formula: 'step = slope < min(before, after)\n    or slope > max(before, after)',
      controls: ['turn'],
      picture: ({ turn }) => inked(turn, { ...FINE, creaseAngle: Math.PI }, <BufferLayer />),
    },
    {
      title: 'Find folds',
      text: 'The buffer also has normals, shown here as colours. Two neighbours that face different ways lie on a crease, or where one thing stands on another.',
      formula: 'crease = N₁·N₂ < cos(creaseAngle)',
      controls: ['creaseAngle', 'turn'],
      picture: ({ turn, creaseAngle }) =>
        inked(turn, { ...FINE, color: 'black', creaseAngle }, <BufferLayer holds="normal" />),
    },
    {
      title: 'Find borders',
      text: 'The halves of the slab are flush, so neither test parts them. An id for each object, material or colour does.',
      formula: 'border = id₁ ≠ id₂',
      controls: ['turn'],
      picture: ({ turn }) => inked(turn, { ...FINE, borders: 'object' }),
    },
    {
      title: 'Give the line a width',
      text: 'Each pixel gets its distance to the nearest edge. The mesh’s own shader reads that and paints itself, so fog, masks and glass treat the line as they treat the surface.',
      formula: 'cover = clamp(width − distance + ½)',
      controls: ['width', 'turn'],
      picture: ({ turn, width }) => inked(turn, { width, borders: 'object' }),
    },
    {
      title: 'Loosen the hand',
      text: 'Noise on the surface shifts where the distance is read, and varies the pressure. The light on the surface thins the line, and shade thickens it.',
      formula: 'pixel += wobble · noise\nwidth *= 1 + swell · (0.6 − 1.2 · lit)',
      controls: ['wobble', 'swell', 'width'],
      picture: ({ turn, width, wobble, swell }) => inked(turn, { width, wobble, swell, borders: 'object' }),
    },
  ],
})
