import type { ReactNode } from 'react'
import { ToonLayer } from 'rennet'
import type { ToonOptions } from 'rennet/vanilla'
import { defineLesson } from './frame/lesson.js'
import { DarkBench, Lamplit } from './scenery/Lamplit.js'

type Values = Record<'sun' | 'steps' | 'threshold' | 'softness' | 'hue' | 'specularSize' | 'second', number>

const knot = (values: Values, props: ToonOptions, scene?: { shadows?: boolean; second?: number }): ReactNode => {
  const { sun, steps, threshold, softness, hue, specularSize } = values
  const shadowColor = `hsl(${hue}, 45%, 45%)`
  return (
    <Lamplit sun={sun} {...scene}>
      <ToonLayer {...{ steps, threshold, softness, shadowColor, specularSize }} {...props} />
    </Lamplit>
  )
}

export const toonLesson = defineLesson({
  title: 'How Toon works',
  credit: 'Cel shading is after Philippe Decaudin, and the ramp after Lake, Marshall, Harris and Blackstein.',
  Scene: DarkBench,
  sliders: {
    sun: [-45, -180, 180],
    steps: [3, 2, 8, 0],
    threshold: [0.15, -0.5, 0.9],
    softness: [0, 0, 1],
    hue: [250, 0, 360],
    specularSize: [0.2, 0, 1],
    second: [3, 0, 6],
  },
  steps: [
    {
      title: 'Measure the angle to the lamp',
      text: 'Compare the surface’s normal `N` with the direction `L` to the lamp. This cosine is all of ordinary matte shading.',
      formula: 'facing = N·L',
      controls: ['sun'],
      picture: (values) => knot(values, { steps: 64, threshold: 0, softness: 1, view: 'mask' }),
    },
    {
      title: 'Round it up to a few tones',
      text: 'Everything below `threshold` is shade, and the rest is shared out between the other tones. Each step climbs over one pixel, which `fwidth` measures, so it is crisp but never jagged.',
      formula: 'x = (facing − threshold)\n    / (1 − threshold)\nn = steps − 1\ntone = ceil(x · n) / n',
      controls: ['steps', 'threshold', 'softness'],
      picture: (values) => knot(values, { view: 'mask' }),
    },
    {
      title: 'Let shadows join the shade',
      text: 'A cast shadow lowers the tone, and doesn’t multiply the result. So it merges with the shade into one shape, as a painter would draw it.',
      formula: 'tone = min(tone, shadow)',
      controls: ['sun', 'threshold'],
      picture: (values) => knot(values, { view: 'mask' }, { shadows: true }),
    },
    {
      title: 'Give the shade a colour',
      text: 'The tone picks between `shadowColor` and white, and that filters the lamp’s light. A `ramp` is this step as a picture.',
      formula: 'c = albedo · lamp\n    · lerp(shadowColor, 1, tone)',
      controls: ['hue', 'steps'],
      picture: (values) => knot(values, {}, { shadows: true }),
    },
    {
      title: 'Cut out a highlight',
      text: 'A mirror would show the lamp where the normal is halfway between `L` and the direction `V` to the eye. All that is near enough gets one flat spot.',
      formula: 'spot = sin∠(N, L + V) < size\nc += lamp · specular · spot',
      controls: ['specularSize', 'sun'],
      picture: (values) => knot(values, { specular: 0.6 }, { shadows: true }),
    },
    {
      title: 'Do it for each lamp',
      text: 'Rounding the sum of the lamps would lose their colours. Each is cut by itself, and then they are added, so their bands cross.',
      formula: 'light = ambient + Σ c(lamp)',
      controls: ['second', 'sun'],
      picture: (values) => knot(values, { specular: 0.6 }, { shadows: true, second: values.second }),
    },
  ],
})
