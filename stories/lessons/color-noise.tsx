import { EffectComposer } from '@react-three/postprocessing'
import type { ReactNode } from 'react'
import { ColorNoiseMaterial } from 'rennet'
import { PointillismEffect } from 'rennet/effects'
import type { ColorNoiseOptions } from 'rennet/vanilla'
import { DoubleSide } from 'three'
import { turn, vase } from '../scenes/studio/profiles.js'
import { defineLesson } from './frame/lesson.js'
import { Bench } from './scenery/Bench.js'

const geometry = turn(vase)

const mottled = (props: ColorNoiseOptions): ReactNode => (
  <mesh geometry={geometry} scale={1.45} position-y={-1.68} rotation-x={0.15}>
    <ColorNoiseMaterial color="#62aee0" roughness={0.6} side={DoubleSide} {...props} />
  </mesh>
)

export const colorNoiseLesson = defineLesson({
  title: 'How ColorNoise works',
  credit:
    'Mottling is the companion recommended by the author of the original pointillism shader, which follows Farms and was refactored by FelixFromOnline.',
  Scene: Bench,
  sliders: {
    cells: [6, 1, 30],
    seed: [0, 0, 100],
    value: [0.4, 0, 1],
    hue: [0.45, 0, 1.5],
    strokeSize: [9, 1, 24],
    strength: [1, 0, 1],
  },
  steps: [
    {
      title: 'Fill space with noise',
      text: 'Every corner of a 3D grid gets random numbers, and the places between ease from one to the next. The surface just cuts through them, so it needs no UVs and has no seam.',
      formula: 'p = position · cells\nn = ease(hash(8 corners around p))',
      controls: ['cells', 'seed'],
      picture: ({ cells, seed }) => mottled({ cells, seed, view: 'mask' }),
    },
    {
      title: 'Vary the value',
      text: 'One noise, from −1 to 1, makes a flat colour lighter here and darker there. On average it stays as bright as it was.',
      formula: 'c′ = c · (1 + n.y · value)',
      controls: ['value', 'cells'],
      picture: ({ cells, seed, value }) => mottled({ cells, seed, value, hue: 0 }),
    },
    {
      title: 'Vary the hue',
      text: 'A second noise turns the colour about the line from black to white, towards its neighbours on the colour wheel. Greys lie on that line, so they stay grey.',
      formula: 'c′ = rotate(c, grey, n.x · hue)',
      controls: ['hue', 'value'],
      picture: ({ cells, seed, value, hue }) => mottled({ cells, seed, value, hue }),
    },
    {
      title: 'Feed the brush',
      text: 'Pointillism takes each dab’s colour from the picture, so a flat colour gives identical dabs. Bring `strength` down to 0, and watch the strokes melt together.',
      formula: 'paint = frame(dab.centre)',
      controls: ['strength', 'strokeSize'],
      picture: ({ strokeSize, ...props }) => (
        <>
          {mottled(props)}
          <EffectComposer multisampling={0}>
            <PointillismEffect strokeSize={strokeSize} colorJitter={0} protectEdges={false} />
          </EffectComposer>
        </>
      ),
    },
  ],
})
