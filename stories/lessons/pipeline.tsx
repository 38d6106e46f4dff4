import { IridescentLayer } from 'rennet'
import { defineLesson } from './frame/lesson.js'
import { Bench } from './scenery/Bench.js'
import { Pixels } from './scenery/Pixels.js'
import { Pod, Wireframe } from './scenery/Pod.js'

export const pipelineLesson = defineLesson({
  title: 'How a shader runs',
  credit:
    'The vertex stage here is the kit’s Sway, after Godotneers. The fragment stage is its Iridescent, after Phish Chiang.',
  Scene: Bench,
  sliders: { turn: [0.2, 0, 6.2], amplitude: [1, -1, 1.5], rows: [28, 8, 240], phase: [0, 0, 1] },
  steps: [
    {
      title: 'A mesh is triangles',
      text: 'The GPU is handed a list of points, the vertices, and told which three make each triangle. Nothing has a colour yet.',
      formula: 'vertex   = position, normal, uv\ntriangle = three vertices',
      controls: ['turn'],
      picture: ({ turn }) => <Wireframe amplitude={0} turn={turn} fill="#18202e" />,
    },
    {
      title: 'The vertex stage moves them',
      text: 'A small program runs once for each vertex, and says where it lands on the screen. It may move the vertex on the way, as Sway does here; the stored mesh never changes.',
      formula: 'world  = model · position + sway\nscreen = projection · view · world',
      controls: ['amplitude', 'turn'],
      picture: ({ amplitude, turn }) => <Wireframe {...{ amplitude, turn }} fill="#18202e" />,
    },
    {
      title: 'Triangles become pixels',
      text: 'The rasteriser lays the screen’s grid over each triangle, and keeps the pixels whose centres fall inside. Each becomes a fragment, with a blend of the three corners’ normals and UVs.',
      formula: 'value = a · v₁ + b · v₂ + c · v₃\na + b + c = 1',
      controls: ['rows', 'amplitude'],
      picture: ({ rows, amplitude, turn }) => (
        <>
          <Pixels rows={rows}>
            <Pod {...{ amplitude, turn }}>
              <meshBasicMaterial color="#2d6ba3" />
            </Pod>
          </Pixels>
          <Wireframe {...{ amplitude, turn }} color="white" />
        </>
      ),
    },
    {
      title: 'The fragment stage paints',
      text: 'A second program runs once for each fragment, and returns one colour without knowing what the others chose. Raise `rows`, and the same program makes a finer picture.',
      formula: 'colour = f(normal, uv, uniforms)',
      controls: ['rows', 'phase'],
      picture: ({ rows, amplitude, turn, phase }) => (
        <Pixels rows={rows}>
          <Pod {...{ amplitude, turn }}>
            <meshBasicMaterial>
              <IridescentLayer relief={0} rim={0} time={0} phase={phase} />
            </meshBasicMaterial>
          </Pod>
        </Pixels>
      ),
    },
    {
      title: 'Layers join both stages',
      text: 'Each of the kit’s layers adds a few lines to the two programs of a three material. Its numbers are uniforms: inputs that all vertices and fragments share, and that change without a recompile.',
      formula:
        '<meshStandardMaterial>\n  <SwayLayer amplitude={…} />\n  <IridescentLayer phase={…} />\n</meshStandardMaterial>',
      controls: ['amplitude', 'phase'],
      picture: ({ amplitude, turn, phase }) => (
        <Pod {...{ amplitude, turn }}>
          <meshStandardMaterial roughness={0.35}>
            <IridescentLayer time={0} phase={phase} />
          </meshStandardMaterial>
        </Pod>
      ),
    },
  ],
})
