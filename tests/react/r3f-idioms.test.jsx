import { MeshTransmissionMaterial } from '@react-three/drei'
import { DissolveLayer } from 'rennet'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { samplerTexture } from '../support/art.js'
import { failOnConsoleMessages } from '../support/console.js'
import { onNodes } from '../support/gl.js'
import { countLinks, shift } from '../support/idioms.js'
import { expectDifferent, expectSame } from '../support/pictures.js'
import { testRoot } from '../support/root.jsx'

failOnConsoleMessages()
const view = testRoot()
const map = samplerTexture()
const geometry = new THREE.PlaneGeometry(0.8, 0.8)

describe.each([
  ['without layers', null],
  ['under a Dissolve', <DissolveLayer progress={0.5} cells={4} time={0} />],
])('%s', (_, layer) => {
  /** Shows each scene with the layer, then the last one without, which must look as if there had never been one. */
  async function expectKept(...scenes) {
    const expected = await view.show(scenes.at(-1)(null))
    await view.render(null)
    for (const scene of scenes) await view.show(scene(layer))
    expectSame(await view.show(scenes.at(-1)(null)), expected)
  }

  const faded = (opacity) => (layer) => (
    <group>
      {layer}
      <mesh geometry={geometry} material-opacity={opacity} material-transparent />
    </group>
  )

  test('material-opacity that changed meanwhile stays when the layer unmounts', () => expectKept(faded(1), faded(0.25)))

  test('material-opacity on a mesh that arrived later stays when the layer unmounts', () =>
    expectKept((layer) => <group>{layer}</group>, faded(0.25)))

  test('material-color and material-map stay when the layer unmounts', () => {
    const painted = (color, texture) => (layer) => (
      <mesh geometry={geometry} material-color={color} material-map={texture}>
        {layer}
      </mesh>
    )
    return expectKept(painted('white', map), painted('teal', Object.assign(map.clone(), { rotation: 1 })))
  })

  test('swapping the material prop on hover links nothing the second time', async () => {
    const materials = [new THREE.MeshLambertMaterial({ map }), new THREE.MeshNormalMaterial()]
    async function hover() {
      const pictures = []
      for (const material of materials) {
        const mesh = (
          <mesh geometry={geometry} material={material}>
            {layer}
          </mesh>
        )
        pictures.push(await view.show(mesh))
      }
      return pictures
    }
    const first = await hover()
    expectDifferent(...first)
    const links = countLinks(view.gl)
    const second = await hover()
    expect(links()).toBe(0)
    second.forEach((picture, index) => expectSame(picture, first[index]))
  })

  describe.skipIf(onNodes)('on WebGLRenderer', () => {
    const custom = <meshDepthMaterial attach="customDepthMaterial" onBeforeCompile={shift} />
    const casting = (depth, layer) => (
      <>
        <directionalLight castShadow position={[2, 2, 3]} intensity={2} shadow-mapSize={[256, 256]} />
        <mesh receiveShadow geometry={geometry} scale={3} position-z={-0.5}>
          <meshLambertMaterial color="gray" />
        </mesh>
        <mesh castShadow geometry={geometry}>
          <meshBasicMaterial side={THREE.DoubleSide} />
          {depth}
          {layer}
        </mesh>
      </>
    )

    test.each(['with', 'after'])('a customDepthMaterial that mounted %s the mesh can unmount', async (when) => {
      const plain = await view.show(casting(null, null))
      const expected = await view.showAfresh(casting(null, layer))
      if (when === 'with') await view.render(null)
      expectDifferent(await view.show(casting(custom, layer)), expected)
      expectSame(await view.show(casting(null, layer)), expected)
      expectSame(await view.show(casting(null, null)), plain)
    })

    test('MeshTransmissionMaterial links nothing from frame to frame', async () => {
      const empty = await view.show(null)
      await view.show(
        <mesh geometry={geometry}>
          <MeshTransmissionMaterial samples={1} resolution={8} />
          {layer}
        </mesh>,
      )
      view.frame()
      const links = countLinks(view.gl)
      view.frame()
      expectDifferent(view.frame(), empty)
      expect(links()).toBe(0)
    })
  })
})
