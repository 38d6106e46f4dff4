import { FacingMask, OutlineLayer } from 'rennet'
import { defineLesson } from './frame/lesson.js'
import { Desk, PlainHull, Solids } from './scenery/Hull.js'

export const outlineLesson = defineLesson({
  title: 'How Outline works',
  credit:
    'Enlarged back faces are from Ramesh Raskar and Michael Cohen’s “Image Precision Silhouette Edges”. The table of corners is this project’s.',
  Scene: Desk,
  sliders: {
    distance: [0.07, 0, 0.15],
    turn: [0.6, 0, 3.1],
    width: [0.015, 0, 0.03],
    size: [0.45, 0.2, 1],
    angle: [1.5, 0, 3.1],
  },
  steps: [
    {
      title: 'Inflate a copy',
      text: 'Draw the mesh again in ink, with each vertex moved out along its normal. This copy is the hull. It is half clear here, or it would hide the mesh.',
      formula: 'p′ = p + distance · normal',
      controls: ['distance', 'turn'],
      picture: ({ distance, turn }) => (
        <Solids turn={turn} beside={(geometry) => <PlainHull {...{ geometry, distance }} front />} />
      ),
    },
    {
      title: 'Keep its back faces',
      text: 'The far side of the hull lies behind the mesh, and shows only round the edge. That is enough for the knot. The cube has three normals at each corner, so its hull falls apart.',
      formula: 'keep = face · toEye < 0',
      controls: ['distance', 'turn'],
      picture: ({ distance, turn }) => (
        <Solids turn={turn} beside={(geometry) => <PlainHull {...{ geometry, distance }} />} />
      ),
    },
    {
      title: 'Mitre the corners',
      text: 'Each vertex looks up the faces that meet at its place. The silhouette passes between one that faces the eye and one that doesn’t. The vertex goes to where the lines along two such edges meet.',
      formula: 'a, b  = the two edges’ normals\nmitre = (a + b) / (1 + a · b)',
      controls: ['width', 'turn'],
      picture: ({ width, turn }) => (
        <Solids turn={turn}>
          <OutlineLayer width={width} />
        </Solids>
      ),
    },
    {
      title: 'Measure on the screen',
      text: 'Perspective divides every length by its depth, `w`. Multiply the move by `w` first, and the line is as wide round a small or distant thing as round a near one.',
      formula: 'clip.xy += 2 · width · mitre · clip.w',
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
      text: 'Masks scale the width at each vertex. A `FacingMask` that points away from the light gives the heavy underside of a brush line.',
      formula: 'width′ = width · strength · masks',
      controls: ['angle', 'width', 'turn'],
      picture: ({ width, turn, angle }) => (
        <Solids turn={turn}>
          <OutlineLayer width={1.6 * width}>
            <FacingMask direction={[0.5, -1, 0]} angle={angle} softness={3} />
          </OutlineLayer>
        </Solids>
      ),
    },
  ],
})
