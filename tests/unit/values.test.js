import * as vanilla from 'rennet/vanilla'
import * as THREE from 'three'
import { expect, test } from 'vitest'
import { descriptions } from '../../src/leva/descriptions.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'

failOnConsoleMessages()
const { RennetLayer } = vanilla

test.each(
  [
    'red',
    'RED',
    '#f00',
    '#FF0000',
    0xff0000,
    'rgb(255, 0, 0)',
    'rgb(100%, 0%, 0%)',
    'hsl(0, 100%, 50%)',
    'rgba(255, 0, 0, 1)',
    [1, 0, 0],
    ['red'],
    new THREE.Color('red'),
  ].map((top) => [top]),
)('a colour may be spelled %j', (top) => expect(new RennetLayer({ top }).top.getHex()).toBe(0xff0000))

test.each(['#ff00', 'rgb(1 2 3)', 'constructor', '', [1, 0], {}, true].map((top) => [top]))(
  '%j is refused as a colour',
  (top) => {
    expect(new RennetLayer({ top: 'lime' }).setValues({ top }).top.getHex()).toBe(0x00ff00)
    expect(takeMessages()).toEqual([expect.stringMatching(/^RennetLayer: top can't be/)])
  },
)

test('values are copied, and an accessor keeps its object', () => {
  const given = new THREE.Color('red')
  const [layer, other] = [new RennetLayer({ center: given }), new RennetLayer()]
  const { center } = layer
  given.set('blue')
  layer.top.set('black')
  expect([layer.center.getHex(), other.top.getHex()]).toEqual([0xff0000, 0x1980cc])
  layer.center = 'lime'
  expect(center.getHex()).toBe(0x00ff00)
})

test('a misspelt option is named', () => {
  new RennetLayer({ mindist: 1 })
  expect(takeMessages()).toEqual([expect.stringMatching(/no prop mindist.*minDist/)])
})

test('a clone keeps time with its source, at its own speed, until it is updated itself', () => {
  const layer = new RennetLayer()
  layer.update(1)
  const clone = layer.clone().setValues({ speed: 2 })
  layer.update(1)
  expect([layer.time, clone.time]).toEqual([2, 3])
  clone.update(0.5)
  layer.update(1)
  expect([layer.time, clone.time]).toEqual([3, 4])
})

test("no prop of a shorthand's layer is a property of a material that it can patch", () => {
  const kinds = ['MeshBasic', 'MeshLambert', 'MeshPhong', 'MeshPhysical', 'MeshToon', 'MeshMatcap', 'Sprite']
  const materials = kinds.map((kind) => new THREE[`${kind}Material`]())
  const props = Object.keys(descriptions)
    .filter((name) => name.endsWith('Material'))
    .flatMap((name) => Object.keys(descriptions[name].parameters))
  expect(props).toContain('strength')
  expect(props.filter((prop) => materials.some((material) => prop in material))).toEqual([])
})
