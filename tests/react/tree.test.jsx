import font from '@pmndrs/assets/fonts/inter_black.woff.js'
import { Clone, Instance, Instances, Text, View } from '@react-three/drei'
import { act } from '@react-three/fiber'
import { applyLayers, RennetLayer as RennetClass } from 'rennet/vanilla'
import { RennetLayer } from 'rennet'
import { createRef, Suspense, use } from 'react'
import * as THREE from 'three'
import { describe, expect, test, vi } from 'vitest'
import { samplerTexture } from '../support/art.js'
import { failOnConsoleMessages } from '../support/console.js'
import { dealer } from '../support/deal.js'
import { onNodes, SIZE } from '../support/gl.js'
import { expectAlike, expectDifferent, expectSame } from '../support/pictures.js'
import { testRoot } from '../support/root.jsx'
import { layerRows, rowOfEachKind } from '../support/rows.js'

failOnConsoleMessages()
const view = testRoot({ keepsPrograms: true })
const map = samplerTexture()
const geometry = new THREE.PlaneGeometry(1.4, 1.4, 4, 8)

const sheet = (layers) => (
  <mesh geometry={geometry}>
    <meshLambertMaterial map={map}>{layers}</meshLambertMaterial>
  </mesh>
)
const model = () => new THREE.Group().add(new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ map })))

function Wait({ promise }) {
  if (promise) use(promise)
  return null
}

const tint = { center: 'black', minDist: 2, scale: 0.3, mixy: 1, top: 'gold', bottom: 'navy', colFlip: 0.2 }
const other = <RennetLayer key="other" {...tint} />

describe.each(dealer(layerRows, 6)())('$name layer', ({ Layer, Material, look, refuses, edges }) => {
  const layer = <Layer key="own" {...look} />

  test.runIf(Material)('as a material, takes further layers and clones', async () => {
    const expected = await view.show(
      <mesh geometry={geometry}>
        <meshStandardMaterial map={map} roughness={0.4}>
          {layer}
          {other}
        </meshStandardMaterial>
      </mesh>,
    )
    const ref = createRef()
    const stacked = (
      <Material ref={ref} map={map} roughness={0.4} {...look}>
        {other}
      </Material>
    )
    expectSame(await view.showAfresh(<mesh geometry={geometry}>{stacked}</mesh>), expected)
    const [original, clone] = [ref.current, ref.current.clone()]
    expectSame(await view.showAfresh(<mesh geometry={geometry} material={clone} />), expected)
    clone.strength = 0
    expectDifferent(view.frame(), expected)
    expect(original.strength).toBe(1)
  })

  // drei's Text is made for WebGLRenderer alone. It is transparent, so it has no edges.
  test.skipIf(onNodes || edges).each(['material', 'object'])("works in drei's Text, on its %s", async (parent) => {
    const onSync = vi.fn()
    const Surface = refuses?.test('Basic') ? 'meshLambertMaterial' : 'meshBasicMaterial'
    const text = (layers) => (
      <Text font={font} characters="M" fontSize={1.9} onSync={onSync}>
        M<Surface map={map}>{parent === 'material' && layers}</Surface>
        {parent === 'object' && layers}
      </Text>
    )
    await view.render(<Suspense>{text()}</Suspense>)
    while (!onSync.mock.calls.length) await act(() => new Promise(requestAnimationFrame))
    const plain = view.frame()
    for (let round = 0; round < 2; round++) {
      expectDifferent(await view.show(<Suspense>{text(layer)}</Suspense>), plain)
      expectSame(await view.show(<Suspense>{text(<Layer key="own" {...look} strength={0} />)}</Suspense>), plain)
      expectSame(await view.show(<Suspense>{text()}</Suspense>), plain)
    }
  })
})

describe.each(rowOfEachKind)('$name layer, for its kind,', ({ Class, Layer, look, change }) => {
  const layer = <Layer key="own" {...look} />

  test('follows JSX order as layers come, go and swap, with a flat count of programs', async () => {
    const stacks = [
      [[layer, other], () => [new Class(look), new RennetClass(tint)]],
      [[other, layer], () => [new RennetClass(tint), new Class(look)]],
      [[layer], () => [new Class(look)]],
      [[], () => []],
    ]
    const expected = []
    for (const [, create] of stacks) {
      const object = model()
      const undo = applyLayers(object, create())
      expected.push(await view.showAfresh(<primitive object={object} />))
      undo()
    }
    const counts = []
    for (let round = 0; round < 2; round++) {
      for (const [index, [layers]] of stacks.entries()) expectSame(await view.show(sheet(layers)), expected[index])
      counts.push(view.resources())
    }
    expect(counts[1]).toEqual(counts[0])
  })

  test('steps aside under Suspense, and returns alive', async () => {
    const changed = await view.show(sheet(<Layer {...look} {...change} />))
    const plain = await view.showAfresh(sheet())
    const { promise, resolve } = Promise.withResolvers()
    const waiting = (pending, props) =>
      sheet(
        <Suspense>
          <Layer {...look} {...props} />
          <Wait promise={pending} />
        </Suspense>,
      )
    const layered = await view.show(waiting())
    expectSame(await view.show(waiting(promise)), plain)
    await act(async () => resolve())
    expectSame(view.frame(), layered)
    expectSame(await view.show(waiting(promise, change)), changed)
  })

  test('under an object, leaves shared materials alone and restores everything', async () => {
    const expected = await view.show(sheet(layer))
    const object = model()
    const [mesh] = object.children
    const { material } = mesh
    const twin = new THREE.Mesh(geometry, material)
    const plain = await view.showAfresh(<primitive object={twin} />)
    const fields = { ...material }

    expectSame(await view.showAfresh(<primitive object={object}>{layer}</primitive>), expected)
    expect(mesh.customDepthMaterial).toBeUndefined()
    expect({ ...material }).toEqual(fields)
    mesh.visible = false
    object.parent.add(twin)
    expectSame(view.frame(), plain)
    twin.removeFromParent()
    mesh.visible = true

    expectSame(await view.show(<primitive object={object} />), plain)
    expect(mesh.material).toBe(material)
    expect(Object.values(Object.getOwnPropertyDescriptors(mesh)).filter(({ get }) => get)).toEqual([])
  })

  test("works in drei's Instances, Clone and View", async () => {
    const expected = await view.show(sheet(layer))
    await view.showAfresh(
      <Instances geometry={geometry}>
        <meshLambertMaterial map={map}>{layer}</meshLambertMaterial>
        <Instance />
      </Instances>,
    )
    expectAlike(view.frame(), expected)
    expectSame(await view.showAfresh(<Clone object={model()}>{layer}</Clone>), expected)

    const box = document.body.appendChild(document.createElement('div'))
    box.style.cssText = `position: fixed; top: 0; left: 0; width: ${SIZE}px; height: ${SIZE}px`
    const inView = (layers) => (
      <View track={{ current: box }}>
        <directionalLight position={[1, 2, 3]} intensity={3} />
        {sheet(layers)}
      </View>
    )
    const plain = await view.showAfresh(inView())
    view.gl.clear()
    expectDifferent(await view.show(inView(layer)), plain)
    box.remove()
  })
})
