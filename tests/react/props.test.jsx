import { animated, SpringValue } from '@react-spring/three'
import { act } from '@react-three/fiber'
import { EffectComposer } from '@react-three/postprocessing'
import { createRef, Profiler, StrictMode } from 'react'
import { MeshStandardMaterial } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { samplerTexture } from '../support/art.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { dealer } from '../support/deal.js'
import { expectDifferent, expectSame } from '../support/pictures.js'
import { testRoot } from '../support/root.jsx'
import { effectRows, layerRows, outdoorRows, rowOfEachKind } from '../support/rows.js'

failOnConsoleMessages()
const view = testRoot({ keepsPrograms: true })
const map = samplerTexture()

const sheet = (material) => (
  <mesh>
    <planeGeometry args={[1.4, 1.4, 4, 8]} />
    {material}
  </mesh>
)

const materialRows = rowOfEachKind.map((row) => ({
  ...row,
  label: `${row.name}Material`,
  Component: row.Material,
  scene: (X, props) => sheet(<X map={map} {...props} />),
}))

/** Every layer and effect, and a material of each kind, with a scene in which it shows. */
const components = [
  ...materialRows.filter(({ Component }) => Component),
  ...[...layerRows, ...outdoorRows].map((row) => ({
    ...row,
    label: `${row.name}Layer`,
    Component: row.Layer,
    scene: (X, props) =>
      sheet(
        <meshLambertMaterial map={map}>
          <X {...props} />
        </meshLambertMaterial>,
      ),
  })),
  ...effectRows.map((row) => ({
    ...row,
    label: `${row.name}Effect`,
    Component: row.Effect,
    scene: (X, props) => (
      <>
        {sheet(<meshBasicMaterial map={map} />)}
        <EffectComposer multisampling={0}>
          <X {...props} />
        </EffectComposer>
      </>
    ),
  })),
]

const badValues = {
  number: NaN,
  color: 'not a colour',
  vector: [0, NaN, 0],
  mode: 'nonsense',
  flag: 'yes',
  texture: 'a.png',
  palette: [],
}

describe.each(components)('$label', ({ label, Component, scene, look, change, parameters }) => {
  const withProps = (props) => scene(Component, props)

  test('writes changes to uniforms, and restores defaults for props that go', async () => {
    const ref = createRef()
    const defaults = await view.show(withProps({ ref }))
    const [instance, programs] = [ref.current, view.programIds()]
    const first = await view.show(withProps({ ref, ...structuredClone(look) }))
    const second = await view.show(withProps({ ref, ...look, ...structuredClone(change) }))
    expectDifferent(second, first)
    expectSame(await view.show(withProps({ ref, ...look })), first)
    expectSame(
      await view.show(withProps({ ref, ...Object.fromEntries(Object.keys(look).map((key) => [key, undefined])) })),
      defaults,
    )
    await view.show(withProps({ ref, ...look }))
    expectSame(await view.show(withProps({ ref })), defaults)
    expect(ref.current).toBe(instance)
    expect(view.programIds()).toEqual(programs)
  })

  test('keeps the last good value, and warns once for each bad prop', async () => {
    const good = await view.show(withProps(look))
    const bad = Object.fromEntries(Object.entries(parameters).map(([key, { kind }]) => [key, badValues[kind] ?? {}]))
    expectSame(await view.show(withProps(bad)), good)
    await view.render(withProps(look))
    await view.render(withProps(bad))
    const messages = takeMessages()
    expect(messages).toHaveLength(Object.keys(parameters).length)
    for (const [key, { accepts }] of Object.entries(parameters)) {
      expect(messages.find((message) => message.startsWith(`${label}: ${key} `))).toContain(accepts)
    }
  })
})

// Between them, the two renderers have every component.
const half = dealer(components, Math.ceil(components.length / 2))()

describe.each(half)('$label', ({ label, Component, scene, look, change, pierced, moving, parameters }) => {
  const withProps = (props) => scene(Component, props)
  const settle = async () => {
    await view.framesDrawnIn(4)
    return view.framesDrawnIn(4)
  }

  test('has an accessor for every prop, whose writes outlast a render', async () => {
    const expected = await view.show(withProps({ ...look, ...change }))
    const ref = createRef()
    await view.showAfresh(withProps({ ref, ...look }))
    expect(Object.keys(parameters).filter((key) => !(key in ref.current))).toEqual([])
    expect(ref.current instanceof MeshStandardMaterial).toBe(label.endsWith('Material'))
    Object.assign(ref.current, change)
    expectSame(view.frame(), expected)
    expectSame(await view.show(withProps({ ref, ...structuredClone(look) })), expected)
  })

  test('takes several values at once through its ref', async () => {
    const ref = createRef()
    const defaults = await view.show(withProps({ ref }))
    ref.current.setValues({ ...look, ...change })
    const tuned = view.frame()
    ref.current.setValues(Object.fromEntries(Object.keys({ ...look, ...change }).map((key) => [key, undefined])))
    expectSame(view.frame(), defaults)
    expectSame(await view.showAfresh(withProps({ ...look, ...change })), tuned)
  })

  test.runIf(pierced)('takes pierced props', async () => {
    const [part, whole] = pierced
    const plain = await view.show(withProps(look))
    const picture = await view.show(withProps({ ...look, ...part }))
    expectDifferent(picture, plain)
    expectSame(await view.show(withProps(look)), plain)
    expectSame(await view.showAfresh(withProps({ ...look, ...whole })), picture)
  })

  test('follows a spring without rendering', async () => {
    const expected = await view.show(withProps(look))
    const strength = new SpringValue(0)
    const onRender = vi.fn()
    const element = (
      <Profiler id="spring" onRender={onRender}>
        {scene(animated(Component), { ...look, strength })}
      </Profiler>
    )
    expectDifferent(await view.showAfresh(element), expected)
    onRender.mockClear()
    await act(async () => {
      strength.set(1)
      view.frame()
    })
    expectSame(view.frame(), expected)
    expect(onRender).not.toHaveBeenCalled()
  })

  test('leaks nothing in StrictMode, and spares what it was given', async () => {
    const onDispose = vi.fn()
    map.addEventListener('dispose', onDispose)
    const expected = await view.show(withProps(look))
    const version = map.version
    const counts = []
    for (let round = 0; round < 3; round++) {
      expectSame(await view.showAfresh(<StrictMode>{withProps(look)}</StrictMode>), expected)
      counts.push(view.resources())
    }
    expect(counts[2]).toEqual(counts[0])
    expect(map.version).toBe(version)
    expect(onDispose).not.toHaveBeenCalled()
  })

  test('on demand, sleeps while still and redraws for a prop or a ref', async () => {
    const ref = createRef()
    const still = { ref, ...look, ...(moving && { speed: 0 }) }
    await view.render(withProps(still))
    await act(async () => view.state.setFrameloop('demand'))
    expect(await settle()).toBe(0)

    const drawn = view.framesDrawnIn(6)
    await view.render(withProps({ ...still, ...change }))
    expect(await drawn).toBeGreaterThan(0)
    expect(await settle()).toBe(0)
    ref.current.strength = 0.5
    expect(await view.framesDrawnIn(4)).toBeGreaterThan(0)
  })

  test.runIf(moving)('on demand, asks for frames while it moves and wakes without a jump', async () => {
    const ref = createRef()
    const props = { ref, ...look, ...moving }
    await view.render(withProps({ ...props, time: 5 }))
    await act(async () => view.state.setFrameloop('demand'))
    expect(await settle()).toBe(0)

    ref.current.time = undefined
    await view.framesDrawnIn(1)
    expect(ref.current.time).toBe(5)
    expect(await settle()).toBeGreaterThan(2)
    expect(ref.current.time).toBeGreaterThan(5)
  })

  test.runIf(moving)('is driven exactly by advance, through a change of speed', async () => {
    const props = { speed: 1, ...look, ...moving }
    const start = await view.show(withProps(props))
    const moved = view.frame(0.125)
    expectDifferent(moved, start)
    expectSame(await view.show(withProps({ ...props, speed: 2 * props.speed })), moved)
    const end = view.frame(0.25)
    expectSame(await view.showAfresh(withProps({ ...props, time: 0.625 * props.speed })), end)
    expectSame(view.frame(1.3), end)
  })
})
