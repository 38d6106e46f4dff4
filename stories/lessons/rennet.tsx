import type { ReactNode } from 'react'
import { RennetLayer } from 'rennet'
import type { RennetOptions } from 'rennet/vanilla'
import { Color } from 'three'
import rennet from '../../shaders/rennet.glsl'
import { defineLesson } from './frame/lesson.js'
import { Probe } from './frame/Probe.js'
import { Bench } from './scenery/Bench.js'
import { Marble, slate } from './scenery/Marble.js'

const colors = { center: new Color(slate), top: new Color('#1980cc'), bottom: new Color('#e68033') }

const curdled = (props: RennetOptions): ReactNode => (
  <Marble>
    {(map) => (
      <meshBasicMaterial map={map}>
        <RennetLayer {...colors} softness={0.02} {...props} />
      </meshBasicMaterial>
    )}
  </Marble>
)

/** Gives each pixel the gain that pushes it exactly to its goal. */
const goals = (props: Record<'minDist' | 'colFlip' | 'mixy', number>): ReactNode => (
  <Marble>
    {(map) => (
      <Probe sources={[rennet]} uniforms={{ map, ...colors, ...props }}>{`
        color = texture2D(map, uv).rgb;
        vec3 emitted = vec3(0.0);
        float gain = 1.0 / max(distance(color, center), 1e-6);
        rennet(color, emitted, center, minDist, gain, mixy, top, bottom, colFlip, 0.01 * minDist, 0.0, true, 0, 0, 1.0);`}</Probe>
    )}
  </Marble>
)

export const rennetLesson = defineLesson({
  title: 'How Rennet works',
  credit: 'The technique is by Zoë Sparks (spinnylights), 2024, for Godot 4.',
  Scene: Bench,
  sliders: {
    minDist: [0.1, 0.01, 0.3],
    colFlip: [0.12, 0.03, 0.22],
    mixy: [0.7, 0, 1],
    scale: [0.3, 0, 1.5],
    softness: [0.2, 0, 1],
  },
  steps: [
    {
      title: 'Start with gradual colour',
      text: 'Rennet looks at nothing but a pixel’s own colour, so every shape it draws is already hidden in the texture. The strip lays this marble’s colours in order, around a chosen `center`.',
      formula: 'c = texture(map, uv)',
      controls: [],
      picture: () => curdled({ strength: 0 }),
    },
    {
      title: 'Pick the colours near one',
      text: 'Treat a colour as a point in a cube of red, green and blue. Those within `minDist` of `center`, white here, will curdle; the rest are left alone.',
      formula: 'd    = |c − center|\nmask = d < minDist',
      controls: ['minDist'],
      picture: ({ minDist }) => curdled({ minDist, view: 'mask' }),
    },
    {
      title: 'Part them by brightness',
      text: 'Each chosen colour gets one of two poles: `bottom`, orange, if it is darker than `colFlip`, and `top`, blue, if not. Close neighbours now head opposite ways.',
      formula: 'pole = mean(c) < colFlip ? bottom : top',
      controls: ['colFlip', 'minDist'],
      picture: ({ minDist, colFlip }) => goals({ minDist, colFlip, mixy: 1 }),
    },
    {
      title: 'Give each a goal',
      text: 'Dividing a colour by its length gives its own hue at full strength. The goal lies between that and the pole. This marble is nearly grey, so a lower `mixy` makes its goals paler.',
      formula: 'goal = lerp(c / |c|, pole, mixy)',
      controls: ['mixy'],
      picture: ({ minDist, colFlip, mixy }) => goals({ minDist, colFlip, mixy }),
    },
    {
      title: 'Push, and overshoot',
      text: '`center` itself stays put, and the push grows with the distance from it. Above a `scale` of 0.1 the outer colours fly past their goal, which makes the bright rims of the curds.',
      formula: 'push = 10 · scale · d / minDist\nc′   = lerp(c, goal, push)',
      controls: ['scale', 'softness'],
      picture: curdled,
    },
  ],
})
