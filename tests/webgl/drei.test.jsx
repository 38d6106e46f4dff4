// The table in docs/libraries.md. A Sway that slides must equal a mesh that was moved, and a full Dissolve no mesh.
import { Bvh, Instance, Instances } from '@react-three/drei'
import { act, events } from '@react-three/fiber'
import { createElement, Fragment, Suspense } from 'react'
import { DissolveLayer, SwayLayer } from 'rennet'
import { describe, expect, test } from 'vitest'
import manual from '../../docs/libraries.md?raw'
import { failOnConsoleMessages } from '../support/console.js'
import { perspectiveCamera, SIZE } from '../support/gl.js'
import { SLIDE, sliding } from '../support/idioms.js'
import { accumulativeShadows, box, contactShadows, passRows, subjectRows } from '../support/library-rows.jsx'
import { expectAlike, expectBlank, expectDifferent } from '../support/pictures.js'
import { testRoot } from '../support/root.jsx'

failOnConsoleMessages()

function createCamera() {
  const camera = perspectiveCamera()
  camera.position.set(0, 2, 4.5)
  camera.lookAt(0, 0, 0)
  return camera
}

const view = testRoot({ createCamera, keepsPrograms: true })

const layersAt = ({ sway = 0, progress = 0 }) => (
  <>
    <SwayLayer {...sliding} strength={sway} />
    <DissolveLayer progress={progress} alpha="keep" />
  </>
)

/** The same tree with layers, and with none but moved or out of sight. */
const CASES = {
  swayed: { layers: layersAt({ sway: 1 }) },
  dissolved: { layers: layersAt({ progress: 1 }) },
  resting: {},
  moved: { x: SLIDE },
  hidden: { visible: false },
}

async function picturesOf(treeOf) {
  const pictures = {}
  for (const [name, state] of Object.entries(CASES)) {
    await view.show(<Suspense>{createElement(Fragment, null, ...[treeOf(state, name)].flat())}</Suspense>)
    // Some read what the last frame drew.
    pictures[name] = view.frame()
  }
  return pictures
}

const subjectIn =
  (place, { layers, x = 0, visible = true }) =>
  ({ children } = {}) => (
    <group key="subject">
      <mesh geometry={box} position-x={x} visible={visible} castShadow>
        <meshLambertMaterial color="teal">{place === 'material' && layers}</meshLambertMaterial>
        {children}
      </mesh>
      {place === 'group' && layers}
    </group>
  )

describe.each(passRows)('$name', ({ scene }) => {
  for (const place of ['group', 'material']) {
    test(`follows the layers of a ${place}`, async () => {
      const { swayed, dissolved, resting, moved, hidden } = await picturesOf((state, key) =>
        scene(subjectIn(place, state), key),
      )
      expectDifferent(resting, moved)
      expectAlike(swayed, moved)
      expectAlike(dissolved, hidden)
    })
  }
})

describe.each(subjectRows)('$name', ({ element, isExact }) => {
  test('moves and goes with its object', async () => {
    // Some load a texture first.
    for (let tries = 0; tries < 200 && !(await view.show(<Suspense>{element}</Suspense>)).data.some(Boolean); tries++)
      await act(() => new Promise((done) => setTimeout(done, 50)))
    const { swayed, dissolved, resting, moved } = await picturesOf(({ layers, x = 0 }) => (
      <group position-x={x}>
        {element}
        {layers}
      </group>
    ))
    expectDifferent(resting, moved)
    if (isExact) expectAlike(swayed, moved)
    else expectDifferent(swayed, resting)
    expectBlank(dissolved)
  })
})

describe.each([
  ['AccumulativeShadows', accumulativeShadows()],
  ['ContactShadows', contactShadows({ frames: 1 })],
])('%s that are drawn once, as they mount,', (_, shadows) => {
  test.each(['group', 'material'])('follow the layers of a %s before or after them', async (place) => {
    const expected = await view.showAfresh([subjectIn(place, CASES.moved)(), shadows])
    expectDifferent(expected, await view.showAfresh(subjectIn(place, CASES.moved)()))
    const subject = subjectIn(place, CASES.swayed)()
    expectAlike(await view.showAfresh([subject, shadows]), expected)
    expectAlike(await view.showAfresh([shadows, subject]), expected)
  })
})

test.each([
  ['a mesh', (props) => <mesh geometry={box} {...props} />],
  [
    'Bvh',
    (props) => (
      <Bvh>
        <mesh geometry={box.clone()} {...props} />
      </Bvh>
    ),
  ],
  [
    'Instances',
    (props) => (
      <Instances geometry={box}>
        <meshBasicMaterial />
        <Instance {...props} />
      </Instances>
    ),
  ],
])('with clickThrough, the pointer passes %s that has dissolved', async (_, Enemy) => {
  const clicked = []
  const click = (name) => (event) => (event.stopPropagation(), clicked.push(name))
  for (const progress of [0.9, 1]) {
    await view.show(
      <>
        <group>
          <Enemy onPointerDown={click('enemy')} />
          <DissolveLayer progress={progress} clickThrough />
        </group>
        <mesh geometry={box} position={[0, -0.8, -1.8]} onPointerDown={click('floor')} />
      </>,
    )
    const manager = events(view.store)
    view.state.setEvents({ compute: manager.compute })
    manager.handlers.onPointerDown({ offsetX: SIZE / 2, offsetY: SIZE / 2 })
  }
  expect(clicked).toEqual(['enemy', 'floor'])
})

test('the manual lists each of them', () => {
  expect([...passRows, ...subjectRows].filter(({ name }) => !manual.includes(`\`${name}\``))).toEqual([])
})
