import type { ReactNode } from 'react'
import { SwayLayer } from 'rennet'
import type { SwayOptions } from 'rennet/vanilla'
import { defineLesson } from './frame/lesson.js'
import { Bench } from './scenery/Bench.js'
import { Blades, steadyWind } from './scenery/Blades.js'

const field = (props: SwayOptions): ReactNode => (
  <Blades field>
    <SwayLayer amplitude={0.3} gust={0} flutter={0} {...props} />
  </Blades>
)

export const swayLesson = defineLesson({
  title: 'How Sway works',
  credit: 'The shear is from Godotneers’ introduction to shaders. The bend and the wind are this project’s.',
  Scene: Bench,
  sliders: {
    amplitude: [1.2, 0, 1.4],
    time: [1.6, 0, 6.3],
    stiffness: [2, 1, 6],
    wavelength: [3, 1.5, 12],
    speed: [2, 0, 4],
    gust: [0.6, 0, 1],
    flutter: [0.6, 0, 1],
  },
  steps: [
    {
      title: 'Slide the top',
      text: 'The simplest wind is `mode="shear"`: vertices above the root slide to and fro, and the rest stay. It suits a sprite’s four corners, but the plant stretches as it leans.',
      formula: 'if (y > root)\n  x += amplitude · sin(time)',
      controls: ['time', 'amplitude'],
      picture: ({ amplitude, time }) => (
        <Blades segments={1}>
          <SwayLayer {...steadyWind} {...{ amplitude, time }} mode="shear" />
        </Blades>
      ),
    },
    {
      title: 'Weigh by height',
      text: 'With more vertices, each can give way by its own amount: none at the black root, and most at the white tip. `stiffness` keeps the bending near the top.',
      formula: 's      = (y − root) / height\nweight = s ^ stiffness',
      controls: ['stiffness'],
      picture: ({ stiffness }) => (
        <Blades>
          <SwayLayer amplitude={0} stiffness={stiffness} view="mask" />
        </Blades>
      ),
    },
    {
      title: 'Bend along an arc',
      text: 'In place of sliding, the stem turns a little more at each height, and every vertex follows that curve. The tip dips as it leans, so the length is kept.',
      formula: 'θ(s)   = θtip · s ^ (stiffness − 1)\n(x, y) = height · ∫ (sin θ, cos θ) ds',
      controls: ['amplitude', 'stiffness'],
      picture: ({ amplitude, stiffness }) => (
        <Blades>
          <SwayLayer {...steadyWind} {...{ amplitude, stiffness }} />
        </Blades>
      ),
    },
    {
      title: 'Send a wave across',
      text: 'Each plant reads the same swing, a little later the further downwind it stands. No plant knows of another, yet a wave crosses the field.',
      formula: 'wave = sin(time − 2π · x / wavelength)',
      controls: ['wavelength', 'speed'],
      picture: ({ wavelength, speed }) => field({ wavelength, speed }),
    },
    {
      title: 'Break the rhythm',
      text: 'Two slow swells add up to gusts, which lean plants over and hold them there. A quick quiver, different for each plant, parts it from its neighbours.',
      formula: 'wind = lerp(wave, gusts, gust)\n     + 0.2 · flutter · quiver',
      controls: ['gust', 'flutter'],
      picture: ({ wavelength, speed, gust, flutter }) => field({ wavelength, speed, gust, flutter }),
    },
  ],
})
