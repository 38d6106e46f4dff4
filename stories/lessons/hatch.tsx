import type { ReactNode } from 'react'
import { HatchLayer } from 'rennet'
import type { HatchOptions } from 'rennet/vanilla'
import { TorusKnotGeometry } from 'three'
import { defineLesson } from './frame/lesson.js'
import { Bench } from './scenery/Bench.js'

const geometry = new TorusKnotGeometry(0.95, 0.4, 200, 40)

const inked = ({ zoom = 1, ...props }: HatchOptions & { zoom?: number }): ReactNode => (
  <mesh geometry={geometry} scale={zoom}>
    <meshLambertMaterial />
    <HatchLayer paper="#f4ead2" {...props} />
  </mesh>
)

export const hatchLesson = defineLesson({
  title: 'How Hatch works',
  credit:
    'The nested marks follow the tonal art maps of Praun, Hoppe, Webb and Finkelstein, and their steady size the dynamic solid textures of Bénard, Bousseau and Thollot, and Rune Skovbo Johansen’s surface-stable fractal dithering.',
  Scene: Bench,
  sliders: {
    exposure: [0.5, 0, 2],
    cells: [70, 10, 200],
    angle: [0.8, 0, 3.14],
    zoom: [1, 0.2, 3],
    sketch: [0.6, 0, 1],
  },
  steps: [
    {
      title: 'Measure the shade',
      text: 'Divide the lit colour by the albedo, and what is left is the light that arrived, with its shadows. The less there is, the larger the share of the surface to ink. White here is solid ink.',
      formula: 'tone = (lamps + 0.35 · sky) · exposure\nshare = 1 − ∛(2 · tone)',
      controls: ['exposure'],
      picture: ({ exposure }) => inked({ exposure, view: 'mask' }),
    },
    {
      title: 'Slice the model',
      text: 'Evenly spaced planes cut through the model at rest, and each cut is a line. So lines wrap round the form, move with it and need no UVs. A line takes `share` of the way to the next.',
      formula: 'at = position · axis\nink = |at − round(at)| < share / 2',
      controls: ['angle', 'cells', 'exposure'],
      picture: ({ exposure, cells, angle }) => inked({ exposure, cells, angle, sketch: 0 }),
    },
    {
      title: 'Keep the size on screen',
      text: 'Each pixel measures how far apart the planes are on screen, and halves or doubles their spacing to suit. Zoom in slowly: a new line grows between each two, with ink that they give up, so no line moves and the tone holds.',
      formula: 'level = −log₂(|∇at| · pixels apart)\nat′ = at · 2^⌊level⌋',
      controls: ['zoom'],
      picture: ({ exposure, angle, zoom }) => inked({ exposure, angle, zoom, cells: 30, sketch: 0 }),
    },
    {
      title: 'Cross it, freehand',
      text: 'In deeper shade a second set of planes shares the work. What the two leave bare multiplies. Each line also wavers and swells to a rhythm of its own, which `sketch` scales.',
      formula: '(1 − first) · (1 − second) = 1 − share',
      controls: ['sketch', 'exposure', 'cells'],
      picture: (values) => inked({ ...values, zoom: 1, pattern: 'cross' }),
    },
    {
      title: 'Print it in dots',
      text: 'Dots lie on a square grid, projected along the axis that a face is turned to most. The next finer grid adds the centre of each square, so it holds all the old dots too.',
      formula: 'π · radius² = share',
      controls: ['zoom', 'exposure', 'cells'],
      picture: (values) => inked({ ...values, pattern: 'dots' }),
    },
    {
      title: 'Scatter the dots',
      text: 'Stipple keeps its dots one size, and varies their number. Each square has a rank in blue noise, and gets its dot when the shade passes that rank, so dots stay evenly spread at any tone.',
      formula: 'dot = share > rank(square)',
      controls: ['exposure', 'cells'],
      picture: (values) => inked({ ...values, zoom: 1, pattern: 'stipple' }),
    },
  ],
})
