import { applyLayers, setLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { sampler, samplerTexture } from '../support/art.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { dealer } from '../support/deal.js'
import { draw, litScene } from '../support/gl.js'
import { expectAlike, expectDifferent, expectSame, expectValidLight, pixelsOf, shareOf } from '../support/pictures.js'
import { clippingGroup } from '../support/renderer.js'
import { layerRows } from '../support/rows.js'

failOnConsoleMessages()

const map = samplerTexture()
const sheet = () => new THREE.PlaneGeometry(1.4, 1.4, 4, 8)
const lambert = (options) => new THREE.MeshLambertMaterial({ map, ...options })
const without = (...names) => names.reduce((geometry, name) => geometry.deleteAttribute(name), sheet())
const deal = dealer(layerRows, 2)
const SHIFT = 0.125

/** Each puts the sheet SHIFT to the right, in its own way. */
const meshKinds = {
  'skinned and morphed'(material) {
    const geometry = sheet()
    const count = geometry.attributes.position.count
    geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(count * 4, 4))
    geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(Array(count).fill([1, 0, 0, 0]).flat(), 4))
    geometry.morphAttributes.position = [sheet().translate(SHIFT / 2, 0, 0).attributes.position]
    const bone = new THREE.Bone()
    const mesh = new THREE.SkinnedMesh(geometry, material).add(bone)
    mesh.bind(new THREE.Skeleton([bone]))
    bone.position.x = SHIFT / 2
    mesh.morphTargetInfluences[0] = 1
    return mesh
  },
  instanced(material) {
    const mesh = new THREE.InstancedMesh(sheet(), material, 1)
    mesh.setMatrixAt(0, new THREE.Matrix4().makeTranslation(SHIFT, 0, 0))
    return mesh
  },
  batched(material) {
    const mesh = new THREE.BatchedMesh(1, 45, 192, material)
    mesh.setMatrixAt(mesh.addInstance(mesh.addGeometry(sheet())), new THREE.Matrix4().makeTranslation(SHIFT, 0, 0))
    return mesh
  },
  'material-array'(material) {
    const geometry = sheet()
    geometry.addGroup(0, 96, 0)
    geometry.addGroup(96, 96, 1)
    return new THREE.Mesh(geometry, [material, material.clone()]).translateX(SHIFT)
  },
}

async function videoTexture() {
  const canvas = sampler()
  const video = Object.assign(document.createElement('video'), { muted: true, srcObject: canvas.captureStream() })
  await video.play()
  return Object.assign(new THREE.VideoTexture(video), { colorSpace: THREE.SRGBColorSpace, needsUpdate: true })
}

/** It shows, it is valid light, and at strength 0 it is exactly the mesh without it. */
function expectToWorkOn(mesh, { Class, look, refuses }, props) {
  const scene = litScene(mesh)
  const plain = draw(scene)
  const layer = new Class({ ...look, ...props })
  setLayers(mesh.material, [layer])
  const layered = draw(scene)
  expectValidLight(layered, 'the look')
  if (refuses?.test(mesh.material.type)) return expect(takeMessages()).toEqual([expect.stringMatching("can't affect")])
  expectDifferent(layered, plain)
  layer.strength = 0
  expectSame(draw(scene), plain)
}

describe.each(['Basic', 'Lambert', 'Phong', 'Standard', 'Physical', 'Toon', 'Matcap'])('on Mesh%sMaterial,', (kind) => {
  test.each(deal())('$name works', (row) =>
    expectToWorkOn(new THREE.Mesh(sheet(), new THREE[`Mesh${kind}Material`]({ map })), row),
  )
})

test.each(deal())('$name works on a sprite', (row) =>
  expectToWorkOn(new THREE.Sprite(new THREE.SpriteMaterial({ map })), row),
)

describe.each([
  ['a map or UVs', without('uv'), THREE.MeshLambertMaterial],
  ['UVs or normals, lit', without('uv', 'normal'), THREE.MeshStandardMaterial],
  ['UVs or normals, unlit', without('uv', 'normal'), THREE.MeshBasicMaterial],
])('without %s,', (_, geometry, Material) => {
  test.each(deal())('$name works', (row) => {
    const { color, ...props } = row.bare || { color: 'gray' }
    const mesh = new THREE.Mesh(geometry, new Material({ color }))
    if (row.bare) return expectToWorkOn(mesh, row, props)
    const plain = draw(litScene(mesh))
    setLayers(mesh.material, [new row.Class(row.look)])
    expectSame(draw(litScene(mesh)), plain)
    expect(takeMessages()).toEqual([expect.stringMatching('has no map')])
  })
})

describe.each(Object.keys(meshKinds))('on a %s mesh,', (kind) => {
  test.each(deal())('$name draws as on a plain one', ({ Class, look }) => {
    const layers = [new Class(look)]
    const expected = draw(litScene(new THREE.Mesh(sheet(), setLayers(lambert(), layers)).translateX(SHIFT)))
    const mesh = meshKinds[kind](lambert())
    expectDifferent(draw(litScene(mesh)), expected)
    applyLayers(mesh, layers)
    expectAlike(draw(litScene(mesh)), expected)
  })
})

test.each(deal())('$name works with flat shading, from behind, and with a moved video', async (row) => {
  const moved = await videoTexture()
  moved.repeat.set(0.8, 0.7)
  moved.rotation = 0.3
  const material = lambert({ map: moved, flatShading: true, side: THREE.DoubleSide })
  expectToWorkOn(new THREE.Mesh(sheet(), material).rotateY(Math.PI - 0.3), row)
})

test.each(deal())('$name works on a transparent, two-sided material with an alpha test', (row) => {
  // What is seen through gets no ink.
  const material = lambert({ transparent: !row.edges, opacity: 0.8, alphaTest: 0.1, side: THREE.DoubleSide })
  expectToWorkOn(new THREE.Mesh(sheet(), material), row)
})

// A line goes round the cut too. Its own suite fogs it.
test.each(deal().filter(({ line }) => !line))('$name is clipped and fogged', ({ Class, look }) => {
  const clippingPlanes = [new THREE.Plane(new THREE.Vector3(0, 1, 0), 0)]
  const scene = Object.assign(litScene(), { fog: new THREE.Fog('red', 0, 1) })
  const material = setLayers(lambert({ clippingPlanes }), [new Class(look)])
  const group = clippingGroup(clippingPlanes)
  const pixels = pixelsOf(draw(scene.add(group.add(new THREE.Mesh(sheet(), material)))))
  const drawn = pixels.filter(([, , , alpha]) => alpha > 0)
  expect(drawn.length).toBeGreaterThan(200)
  expect(new Set(drawn.map((pixel) => pixel.map((value) => value.toFixed(3)).join()))).toEqual(
    new Set(['1.000,0.000,0.000,1.000']),
  )
  expect(pixels.slice(0, pixels.length / 2).every(([, , , alpha]) => alpha === 0)).toBe(true)
})

test.each(layerRows.filter(({ lit }) => !lit))('$name draws its mask as unlit grey', ({ Class, look, even }) => {
  const mesh = new THREE.Mesh(sheet(), setLayers(lambert(), [new Class({ ...look, view: 'mask' })]))
  const lit = draw(litScene(mesh))
  expectSame(draw(new THREE.Scene().add(mesh)), lit)
  expect(shareOf(lit, ([r, g, b]) => r === g && g === b)).toBe(1)
  // Only the mesh's own pixels count, so that the empty frame around it can't pass for a dark part of the mask.
  const greys = pixelsOf(lit).flatMap(([r, , , alpha]) => (alpha ? r : []))
  expect(greys.length).toBeGreaterThan(1500)
  expect(Math.max(...greys)).toBeGreaterThan(0.5)
  expect(Math.max(...greys) - Math.min(...greys))[even ? 'toBe' : 'toBeGreaterThan'](even ? 0 : 0.4)
})

// The camera stands where the light does, so a true shadow is the mesh's own outline.
describe.each(['Directional', 'Spot', 'Point'])('under a %s light,', (kind) => {
  test.each(layerRows.filter(({ shadows }) => shadows))('$name casts its outline', ({ Class, look }) => {
    const light = Object.assign(new THREE[`${kind}Light`]('white', Math.PI), { castShadow: true, decay: 0 })
    light.position.set(0, 0, 5)
    light.shadow.mapSize.set(512, 512)
    if (kind === 'Directional') Object.assign(light.shadow.camera, { left: -1, right: 1, top: 1, bottom: -1 })
    if (kind === 'Spot') light.angle = 0.4
    const camera = kind === 'Directional' ? undefined : new THREE.PerspectiveCamera(23, 1).translateZ(5)
    const caster = Object.assign(new THREE.Mesh(sheet(), lambert({ side: THREE.DoubleSide })), { castShadow: true })
    const wall = Object.assign(new THREE.Mesh(new THREE.PlaneGeometry(9, 9), lambert({ map: null })), {
      receiveShadow: true,
    })
    const scene = new THREE.Scene().add(light, caster)
    const outline = () => pixelsOf(draw(scene, { camera })).map(([, , , alpha]) => alpha > 0.5)

    const plain = outline()
    applyLayers(caster, [new Class(look)])
    const layered = outline()
    Object.assign(caster.material, { colorWrite: false, depthWrite: false })
    const shadow = pixelsOf(draw(scene.add(wall.translateZ(-1)), { camera })).map(([r]) => r < 0.5)

    const mismatches = (other) => shadow.filter((dark, index) => dark !== other[index]).length
    expect(mismatches(layered)).toBeLessThan(mismatches(plain) / 4)
  })
})
