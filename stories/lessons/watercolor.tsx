import type { ReactNode } from 'react'
import { WatercolorLayer, type WatercolorLayerProps } from 'rennet'
import { defineLesson } from './frame/lesson.js'
import { DarkBench, Lamplit } from './scenery/Lamplit.js'

const PAPER = '#fbf6ea'

const Easel = ({ children }: { children: ReactNode }): ReactNode => (
  <DarkBench>
    <color attach="background" args={[PAPER]} />
    {children}
  </DarkBench>
)

const knot = (sun: number, props: WatercolorLayerProps): ReactNode => (
  <Lamplit sun={sun} color="#e8784c" shadows>
    <WatercolorLayer paper={PAPER} turbulence={0} edges={0} grain={0} dryness={0.35} exposure={1.2} {...props} />
  </Lamplit>
)

export const watercolorLesson = defineLesson({
  title: 'How Watercolor works',
  credit:
    'After Cassidy Curtis, Adrien Bousseau, Santiago Montesdeoca and their co-authors. The noise is after Pierre Bénard’s dynamic solid textures.',
  Scene: Easel,
  sliders: {
    density: [0.8, 0, 2],
    sun: [-40, -180, 180],
    exposure: [1.2, 0, 3],
    turbulence: [0.6, 0, 1],
    zoom: [1, 0.5, 4],
    edges: [0.9, 0, 1],
    grain: [0.7, 0, 1],
    dryness: [0.8, 0, 1],
  },
  steps: [
    {
      title: 'Filter the paper',
      text: 'Watercolour has no white. The paper gives the light, and pigment takes some away. Twice the pigment filters it twice, so density is a power, and a thick wash is richer as well as darker.',
      formula: 'color = paper · pigment ^ density',
      controls: ['density'],
      picture: ({ density }) => knot(0, { density, shadowColor: 'white', exposure: 0.8 }),
    },
    {
      title: 'Paint the light in washes',
      text: 'The brightest parts stay bare. Shade and shadows get a second, cooler wash, which is as flat as the first.',
      formula: 'color *= shadowColor ^ (tone < shade)\ndensity *= tone < light',
      controls: ['sun', 'exposure'],
      picture: ({ sun, exposure }) => knot(sun, { exposure }),
    },
    {
      title: 'Let it settle unevenly',
      text: 'Noise on the surface varies the density, and one contour of it is the frill of a bloom. Come closer: coarse octaves fade out as fine ones fade in, so blotches keep their size.',
      formula: 'noise = Σ wᵢ · octaveᵢ / √Σ wᵢ²\ndensity *= exp(turbulence · noise)',
      controls: ['turbulence', 'zoom'],
      picture: ({ sun, turbulence, zoom }) => <group scale={zoom}>{knot(sun, { turbulence })}</group>,
    },
    {
      title: 'Pool it at the rims',
      text: 'A wash dries first at its rim, which draws pigment there. That goes for the edge of a shape, and for the edge of the shade.',
      formula: 'pool = (1 − distance / rim)²\ndensity *= 1 + edges · pool',
      controls: ['edges', 'sun'],
      picture: ({ sun, turbulence, edges }) => knot(sun, { turbulence, edges }),
    },
    {
      title: 'Show the paper’s tooth',
      text: 'The finest octave is the paper’s height. Pigment settles in its hollows, and a dry brush skips its peaks.',
      formula: 'density *= exp(−grain · height)\nbare = height > 1 − dryness',
      controls: ['grain', 'dryness'],
      picture: ({ sun, turbulence, edges, grain, dryness }) => knot(sun, { turbulence, edges, grain, dryness }),
    },
  ],
})
