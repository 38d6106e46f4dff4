import { EffectComposer } from '@react-three/postprocessing'
import type { ComponentProps, ReactNode } from 'react'
import { PointillismEffect } from 'rennet/effects'
import { Valley, ValleyStage } from '../scenes/valley/Valley.js'
import { defineLesson } from './frame/lesson.js'

const everywhere = { near: 0, depthMaskIntensity: 0, protectEdges: false }

const painted = (props: ComponentProps<typeof PointillismEffect>): ReactNode => (
  <EffectComposer multisampling={0}>
    <PointillismEffect {...props} />
  </EffectComposer>
)

export const pointillismLesson = defineLesson({
  title: 'How Pointillism works',
  credit:
    'A recreation of the distance painting in The Legend of Zelda: Skyward Sword, after Farms’s explanation and refactored for Godot by FelixFromOnline. The dabs are this project’s.',
  Scene: ({ children }) => (
    <ValleyStage>
      <Valley />
      {children}
    </ValleyStage>
  ),
  sliders: {
    strokeSize: [6, 1, 24],
    elongation: [1.8, 1, 4],
    colorJitter: [0.12, 0, 0.6],
    near: [9, 0, 60],
    depthMaskBase: [0.015, 0.005, 0.2],
  },
  steps: [
    {
      title: 'Draw the scene as usual',
      text: 'Pointillism is an effect: it runs afterwards, once for each pixel of the finished frame. It can read any pixel’s colour, and its distance from the eye.',
      formula: 'c = frame(uv)\nz = depth(uv)',
      controls: [],
      picture: () => painted({ strength: 0 }),
    },
    {
      title: 'Let the brightest spread',
      text: 'The original, `mode="dilate"`, looks at a pixel and six more around it, and keeps the brightest. Light specks grow into clusters, and dark detail is swallowed.',
      formula:
        'taps  = (0, 0), (0, ±4), (±3, ±2)\nstep  = tap · strokeSize / 10000\npaint = brightest frame(uv + step)',
      controls: ['strokeSize'],
      picture: ({ strokeSize }) => painted({ ...everywhere, strokeSize, mode: 'dilate' }),
    },
    {
      title: 'Or lay dabs',
      text: '`mode="dabs"` scatters ellipses, each in the colour at its centre, with the brighter ones tending to lie on top. They are seeded on directions in the world: drag the picture, and they turn with it.',
      formula: 'dab   = top ellipse over uv\npaint = frame(dab.centre) + jitter',
      controls: ['strokeSize', 'elongation', 'colorJitter'],
      picture: ({ strokeSize, elongation, colorJitter }) =>
        painted({ ...everywhere, strokeSize, elongation, colorJitter }),
    },
    {
      title: 'Make a mask from depth',
      text: 'Anything closer than `near` is black, and stays crisp. Beyond it the mask rises, to white at `1 / depthMaskBase` further on.',
      formula: 'far  = (z − near) · depthMaskBase\nmask = clamp(far ^ depthMaskIntensity)',
      controls: ['near', 'depthMaskBase'],
      picture: (values) => painted({ ...values, view: 'mask' }),
    },
    {
      title: 'Paint only the distance',
      text: 'Each dab draws a random `lateness`, so half a mask shows some dabs before others, not ghosts of them all. Samples from near things are refused, which keeps their outlines clean.',
      formula: 'show = clamp(2 · mask − lateness)\nc′   = lerp(c, paint, show)',
      controls: ['near', 'depthMaskBase', 'strokeSize'],
      picture: painted,
    },
  ],
})
