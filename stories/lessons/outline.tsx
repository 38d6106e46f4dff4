import { FacingMask, OutlineLayer } from 'rennet'
import { defineLesson } from './frame/lesson.js'
import { BufferLayer, Desk, Solids } from './scenery/Solids.js'

export const outlineLesson = defineLesson({
  title: 'How Outline works',
  credit:
    'Lines from a buffer of depth are from Takafumi Saito and Tokiichiro Takahashi. The smoothing follows Alexander Reshetov’s morphological antialiasing.',
  Scene: Desk,
  sliders: { turn: [0.6, 0, 3.1], width: [0.015, 0, 0.03], size: [0.45, 0.2, 1], angle: [1.5, 0, 3.1] },
  steps: [
    {
      title: 'Draw the depth',
      text: 'The meshes that the layer reaches are drawn once more, into a buffer that keeps their distance. Near is light here. From now on only pixels count, so the geometry may be open, flat or inside out.',
      formula: 'near = 1 / depth',
      controls: ['turn'],
      picture: ({ turn }) => (
        <Solids turn={turn}>
          <BufferLayer />
        </Solids>
      ),
    },
    {
      title: 'Find the steps',
      text: 'On a plane or across a fold, the slope between two pixels lies between the slopes on either side of them. Where it doesn’t, one surface passes in front of another.',
      formula: 'step = slope < min(before, after)\n    or slope > max(before, after)',
      controls: ['turn'],
      picture: ({ turn }) => (
        <Solids turn={turn}>
          <BufferLayer />
          <OutlineLayer color="#ff2050" width={0.003} />
        </Solids>
      ),
    },
    {
      title: 'Widen them outwards',
      text: 'Each pixel beyond a step measures its distance to it. The line has the depth of the surface that it goes round, so nearer things hide it, and glass lies over it.',
      formula: 'cover = clamp(width − distance + ½)',
      controls: ['width', 'turn'],
      picture: ({ width, turn }) => (
        <Solids turn={turn}>
          <OutlineLayer width={width} />
        </Solids>
      ),
    },
    {
      title: 'Measure on the screen',
      text: 'The distance is in pixels, so the line is as wide round a small or distant thing as round a near one.',
      formula: 'pixels = width · the frame’s height',
      controls: ['size', 'width'],
      picture: ({ width, turn, size }) => (
        <group scale={size}>
          <Solids turn={turn}>
            <OutlineLayer width={width} />
          </Solids>
        </group>
      ),
    },
    {
      title: 'Vary the pressure',
      text: 'Each pixel of the buffer has a width of its own, which masks scale. A `FacingMask` that points away from the light gives the heavy underside of a brush line.',
      formula: 'width′ = width · strength · masks',
      controls: ['angle', 'width', 'turn'],
      picture: ({ width, turn, angle }) => (
        <Solids turn={turn}>
          <OutlineLayer except="Knot" width={0.4 * width} />
          <OutlineLayer only="Knot" width={1.6 * width}>
            <FacingMask direction={[0.5, -1, 0]} angle={angle} softness={3} />
          </OutlineLayer>
        </Solids>
      ),
    },
  ],
})
