import { Merged } from '@react-three/drei'
import { SwayLayer } from 'rennet'
import * as THREE from 'three'
import { expect, test, vi } from 'vitest'
import { failOnConsoleMessages } from '../support/console.js'
import { expectAlike } from '../support/pictures.js'
import { testRoot } from '../support/root.jsx'

failOnConsoleMessages()
const view = testRoot()

const material = new THREE.MeshLambertMaterial()
const trunk = new THREE.BoxGeometry(0.1, 0.8, 0.1, 1, 8).translate(0, 0.4, 0)
const crown = new THREE.SphereGeometry(0.25)
const meshes = [trunk, crown].map((geometry) => new THREE.Mesh(geometry, material))
const sites = [
  { position: [-0.6, -0.9, 0], rotation: [0, 1, 0] },
  { position: [0.3, -0.5, 0], scale: 0.8 },
]
const sway = <SwayLayer amplitude={0.4} time={1.3} />

test("trees of drei's Merged bend as whole trees, and are not joined again while they stand still", async () => {
  const expected = await view.show(
    sites.map((site, key) => (
      <group key={key} {...site}>
        <mesh args={[trunk, material]} />
        <mesh args={[crown, material]} position-y={0.95} />
        {sway}
      </group>
    )),
  )
  await view.showAfresh(
    <group>
      <Merged meshes={meshes}>
        {(Trunk, Crown) => (
          <>
            {sites.map((site, key) => (
              <group key={key} {...site}>
                <Trunk />
                <Crown position-y={0.95} />
              </group>
            ))}
          </>
        )}
      </Merged>
      {sway}
    </group>,
  )
  // drei reads its instances' places a frame late.
  expectAlike(view.frame(), expected)

  const upload = vi.spyOn(view.gl.getContext(), 'texSubImage2D')
  expectAlike(view.frame(), expected)
  expect(upload).not.toHaveBeenCalled()
  upload.mockRestore()
})
