import { Outlines } from '@react-three/drei'
import { createRoot, extend, flushSync } from '@react-three/fiber'
import { OutlineLayer } from 'rennet'
import * as THREE from 'three'
import { differingShare, percent } from '../compat/difference.js'
import { createRenderer, frameTime, readPixels } from './frames.js'
import { race, timeOf } from './measure.js'
import { camera, lit, map } from './scenes.js'

extend(THREE)

const [SIZE, PIXELS] = [384, 4]
const material = new THREE.MeshStandardMaterial({ map })
const lines = {
  plain: null,
  kit: <OutlineLayer color="red" width={PIXELS / SIZE} />,
  drei: <Outlines color="red" thickness={PIXELS} />,
}

const one = (geometry) => (line) => <mesh {...{ geometry, material }}>{line}</mesh>
const knot = () => new THREE.TorusKnotGeometry(0.4, 0.13, 320, 32)
const bead = new THREE.SphereGeometry(0.025, 8, 6)
const place = (index) => [(index % 20) / 13 - 0.73, Math.floor(index / 20) / 13 - 0.73, 0]

/** Their costs are in their pixels, their vertices and their draws. */
const subjects = {
  'a ball': one(new THREE.SphereGeometry(0.75, 32, 24)),
  'a knot of 20,000 faces': one(knot()),
  '400 meshes': (line) => (
    <group>
      {Array.from({ length: 400 }, (_, index) => (
        <mesh key={index} geometry={bead} material={material} position={place(index)}>
          {line === lines.drei && line}
        </mesh>
      ))}
      {line === lines.kit && line}
    </group>
  ),
}

async function createView() {
  const [gl, scene] = [createRenderer(SIZE), lit(new THREE.Group())]
  const size = { width: SIZE, height: SIZE, top: 0, left: 0 }
  const root = await createRoot(gl.domElement).configure({ gl, scene, size, dpr: 1, frameloop: 'never' })
  const draw = () => gl.render(scene, camera)
  return {
    render: (element) => flushSync(() => void root.render(element)),
    time: () => frameTime(gl, draw),
    picture: () => (draw(), readPixels(gl)),
  }
}

async function outline() {
  const views = { plain: await createView(), kit: await createView(), drei: await createView() }
  const each = (task) => Object.fromEntries(Object.keys(views).map((name) => [name, () => task(views[name], name)]))
  const rows = []
  for (const [title, subject] of Object.entries(subjects)) {
    for (const name in views) views[name].render(<group key={title}>{subject(lines[name])}</group>)
    const [plain, kit, drei] = Object.values(views).map((view) => view.picture())
    const [ours, theirs] = [kit, drei].map((picture) => differingShare(plain, picture, 3))
    if (!(Math.abs(ours / theirs - 1) < 0.35))
      throw new Error(`On ${title}, the kit inks ${percent(ours)} of the frame, and drei ${percent(theirs)}.`)
    const { ratio } = await race(each((view) => view.time()))
    rows.push(
      { work: `Outline on ${title}: against no line`, ...ratio('kit', 'plain') },
      { work: `Outline on ${title}: against drei's Outlines`, ...ratio('kit', 'drei'), most: 1.1 },
    )
  }

  // The ball stays, so that no shader is compiled again.
  let key = 0
  function mount(view, name) {
    const [kept, added] = [subjects['a ball'], one(knot())].map((subject) => subject(lines[name]))
    return (
      timeOf(() => view.render([<group key="kept">{kept}</group>, <group key={key++}>{added}</group>])) + view.time()
    )
  }
  const { ratio } = await race(each(mount), 12)
  return [...rows, { work: "Outline, mounting that knot: against drei's Outlines", ...ratio('kit', 'drei'), most: 1 }]
}

export const outlineGroups = { outline }
