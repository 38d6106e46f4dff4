import { BoxGeometry, Mesh, MeshBasicMaterial, MeshStandardMaterial, MeshToonMaterial, Texture } from 'three'
import { expect, test } from 'vitest'
import { withMaterial } from '../../stories/playground/copied/withMaterial.js'

test("the Playground's base material keeps the maps and the emission of each of a mesh's materials", () => {
  const [normalMap, emissiveMap, alphaMap] = [new Texture(), new Texture(), new Texture()]
  const skin = new MeshStandardMaterial({ name: 'Skin', normalMap, emissiveMap, alphaMap, emissive: 'red' })
  skin.normalScale.set(1, -1)
  const mesh = new Mesh(new BoxGeometry(), [skin, new MeshBasicMaterial({ color: 'blue' })])

  const [first, second] = withMaterial(mesh, MeshToonMaterial).material
  expect([first.type, second.type]).toEqual(['MeshToonMaterial', 'MeshToonMaterial'])
  for (const key of ['name', 'normalMap', 'normalScale', 'emissiveMap', 'emissive', 'alphaMap'])
    expect(first[key], key).toEqual(skin[key])
  expect([second.color.getHex(), second.emissive.getHex()]).toEqual([0x0000ff, 0])
  expect(mesh.material[0]).toBe(skin)
})
