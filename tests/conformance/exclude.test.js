import { applyLayers, OutlineLayer, SwayLayer } from 'rennet/vanilla'
import { DissolveEffect, PointillismEffect } from 'rennet/vanilla/effects'
import * as THREE from 'three'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { swatches } from '../support/art.js'
import { compose, drawWithEffects, effectOptions } from '../support/composer.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { flatCamera, litScene, onNodes, perspectiveCamera, programIdsOf, sharedRenderer } from '../support/gl.js'
import { cut } from '../support/idioms.js'
import { rig, sheet } from '../support/models.js'
import { expectDifferent, expectSame, pixelAt, pixelsOf } from '../support/pictures.js'
import { newRenderer } from '../support/renderer.js'
import { effectRows } from '../support/rows.js'

failOnConsoleMessages()
// A composer clears its very first frame to opaque black otherwise.
sharedRenderer().setClearColor(0, 0)

// Only what is excluded has any red, so the plain frame says which pixels must be kept.
const red = (props) => new THREE.MeshBasicMaterial({ color: 'red', ...props })
const green = (props) => new THREE.MeshBasicMaterial({ color: 'lime', ...props })
const card = (material, x = 0, z = 0, size = 1) =>
  new THREE.Mesh(sheet(size, size), material).translateX(x).translateZ(z)
const holes = swatches(
  [0, 1, 1, 0].map((alpha) => [1, 1, 1, alpha]),
  2,
)
const toBlue = (props) => new DissolveEffect({ ...effectOptions(), progress: 1, color: 'blue', ...props })

/** Pixels that are all red stay, and those with none turn blue. */
function expectOnlyRedKept(result, plain) {
  const [after, before] = [result, plain].map(pixelsOf)
  const isNear = (a, b) => a.every((value, channel) => Math.abs(value - b[channel]) < 0.01)
  const kept = before.flatMap((pixel, index) => (pixel[0] > 0.99 ? isNear(after[index], pixel) : []))
  const covered = before.flatMap(([r, , , a], index) => (r === 0 ? isNear(after[index], [0, 0, a, a]) : []))
  expect(Math.min(kept.length, covered.length)).toBeGreaterThan(20)
  expect([kept, covered].map((list) => list.filter((isRight) => !isRight).length)).toEqual([0, 0])
}

const layered = (object, layer) => (applyLayers(object, [layer]), object)
const drawnAt = (renderOrder, object) => Object.assign(object, { renderOrder })
const slanted = () => [new THREE.Vector3(-0.9, -0.7, 0), new THREE.Vector3(0.9, 0.6, 0)]

// Each gives the excluded object, and then any others.
const common = {
  'a group, behind a mesh and through another': () => [
    new THREE.Group().add(card(red()).rotateZ(0.3).rotateY(0.4)),
    card(green(), 0.6, 1),
    card(green(), -0.5).rotateY(-0.9),
  ],
  'a posed skin': () => {
    const { model, head } = rig(red())
    head.rotateZ(0.8)
    return [model]
  },
  'a swaying mesh behind a dissolving one': () => [
    layered(card(red()), new SwayLayer({ amplitude: 0.6, time: 1 })),
    layered(card(green(), 0, 1), cut()),
  ],
  'an outlined mesh behind another': () => [
    layered(card(red()), new OutlineLayer({ color: 'red', width: 1 / 16 })),
    layered(card(green(), 0.5, 1, 0.6), new OutlineLayer({ color: 'lime', width: 1 / 16 })),
  ],
  'a label without depth, behind a mesh and a label': () => [
    card(red({ map: holes, transparent: true, depthWrite: false }), 0, 0, 1.6),
    card(green(), 0.7, 1),
    card(green({ map: holes, transparent: true, depthWrite: false }), -0.4, 2),
  ],
  'a label that shows through walls': () => [
    card(red({ map: holes, transparent: true, depthTest: false })),
    card(green(), 0.5, 1),
  ],
}
const rare = {
  instances: () => {
    const mesh = new THREE.InstancedMesh(sheet(0.5, 0.5), red(), 2)
    for (const index of [0, 1]) mesh.setMatrixAt(index, new THREE.Matrix4().makeTranslation(index - 0.5, index / 2, 0))
    return [mesh]
  },
  'a dissolving mesh': () => [layered(card(red()), cut({ edgeWidth: 0 }))],
  'cut-outs': () => [card(red({ map: holes, alphaTest: 0.5 })), card(green({ map: holes, alphaTest: 0.5 }), 0.3, 1)],
  'a sprite': () => [new THREE.Sprite(new THREE.SpriteMaterial({ color: 'red', map: holes }))],
  'a line': () => [
    new THREE.Line(new THREE.BufferGeometry().setFromPoints(slanted()), new THREE.LineBasicMaterial({ color: 'red' })),
  ],
  'both sides of a transparent mesh': () => [card(red({ transparent: true, side: THREE.DoubleSide })).rotateY(3)],
  'a glow on black': () => [
    card(
      red({
        map: swatches([
          [0, 0, 0],
          [1, 1, 1],
        ]),
        transparent: true,
        blending: THREE.AdditiveBlending,
      }),
    ),
  ],
  'a mesh behind a glow': () => [
    card(red()),
    card(green({ transparent: true, blending: THREE.AdditiveBlending }), 0.5, 1),
  ],
  'a backdrop that is drawn first': () => [drawnAt(-1, card(red({ depthWrite: false }), 0, 1)), card(green(), 0.5)],
  'a mesh under one that ignores depth': () => [card(red(), 0, 1), drawnAt(1, card(green({ depthTest: false }), 0.5))],
  'a mesh whose material another shares': () => {
    const material = new THREE.MeshBasicMaterial()
    return ['red', 'lime'].map((color, index) => {
      const mesh = new THREE.InstancedMesh(sheet(1, 1), material, 1).translateX(index / 2).translateZ(index)
      mesh.setColorAt(0, new THREE.Color(color))
      return mesh
    })
  },
  'a mesh beside glass': () => [
    card(red(), -0.5, 0, 0.8),
    card(new THREE.MeshPhysicalMaterial({ color: 'lime', transmission: 1, roughness: 0 }), 0.6, 1, 0.6),
  ],
}

describe.each([
  { samples: 0, background: null },
  { samples: 4, background: new THREE.Color('#004400') },
])('with $samples samples', ({ samples, background }) => {
  const scene = Object.assign(new THREE.Scene(), { background })
  let effect, frames
  beforeAll(() => void (frames = compose(scene, [[(effect = toBlue())]], { samples })))
  afterAll(() => frames.dispose())

  function check(name) {
    const objects = { ...common, ...rare }[name]()
    scene.clear().add(...objects)
    effect.setValues({ exclude: objects[0], progress: 0 })
    const plain = frames.draw()
    effect.progress = 1
    expectOnlyRedKept(frames.draw(), plain)
  }
  test.each(Object.keys(common))('keeps what shows of %s', check)
  if (!samples) test.each(Object.keys(rare))('keeps what shows of %s', check)
})

describe.each(effectRows)('$name effect', ({ name, Class, look, depth }) => {
  test('leaves the excluded alone, draws nothing more without them, and follows the list', () => {
    const [hero, other] = [card(red(), -0.5, 0, 0.8), card(red(), 0.5, 0, 0.8)]
    const scene = new THREE.Scene().add(hero, other, card(green({ color: '#00aa66' }), 0, -1, 2))
    let draws = 0
    other.onAfterRender = () => draws++
    const ref = { current: null }
    const props = { Pointillism: { colorJitter: 0.5 }, Dissolve: { progress: 1 }, Rennet: { minDist: 2 } }[name]
    const effect = new Class({ ...effectOptions(depth), ...look, ...props, exclude: [ref, null], strength: 0 })
    const { draw, dispose } = compose(scene, [[effect]])
    const kept = (picture) => [16, 48].map((x) => String(pixelAt(picture, x, 32)) === '1,0,0,1')
    const step = (values) => {
      draws = 0
      effect.setValues(values)
      return [...kept(draw()), draws]
    }

    expect(step({})).toEqual([true, true, 1])
    expect(step({ strength: 1 })).toEqual([false, false, 1])
    const painted = draw()
    ref.current = hero
    expect(step({})).toEqual([true, false, 2])
    expect(step({ exclude: other })).toEqual([false, true, 2])
    const programs = programIdsOf(sharedRenderer())
    expect(step({ exclude: [{ current: other }, hero] })).toEqual([true, true, 2])
    expect(programIdsOf(sharedRenderer())).toEqual(programs)
    expect(step({ strength: 0 })).toEqual([true, true, 1])
    expect(step({ strength: 1, exclude: undefined })).toEqual([false, false, 1])
    expectSame(draw(), painted)
    dispose()
  })
})

test.each([
  ['dabs', true],
  ['dabs', false],
  ['dilate', true],
  ['dilate', false],
])('no excluded colour gets into %s, with protectEdges %s', (mode, protectEdges) => {
  const heroes = [
    card(red(), -0.4, 0, 0.5).rotateZ(0.4),
    card(red({ map: holes, transparent: true, depthWrite: false }), 0.4),
  ]
  const scene = new THREE.Scene().add(...heroes, card(green({ color: '#004400' }), 0, -0.1, 2))
  const look = { mode, protectEdges, near: 0, depthMaskBase: 1, strokeSize: mode === 'dabs' ? 20 : 150 }
  const effect = new PointillismEffect({ ...effectOptions(true), ...look, exclude: heroes, strength: 0 })
  const { draw, dispose } = compose(scene, [[effect]], { samples: 4 })
  const plain = pixelsOf(draw())
  const halo = (values) => (effect.setValues(values), pixelsOf(draw()).filter(([r], at) => r && !plain[at][0]).length)
  expect(halo({ strength: 1 })).toBe(0)
  expect(halo({ exclude: { current: null } })).toBeGreaterThan(30)
  dispose()
})

test('two effects each have their own list', () => {
  const [left, right] = [card(red(), -0.5, 0, 0.8), card(red(), 0.5, 0, 0.8)]
  const effects = [toBlue({ exclude: [left, right] }), toBlue({ color: 'lime', exclude: right })]
  const picture = drawWithEffects(new THREE.Scene().add(left, right), [effects])
  expect([16, 48].map((x) => pixelAt(picture, x, 32))).toEqual([
    [0, 1, 0, 1],
    [1, 0, 0, 1],
  ])
})

test.each([{ logarithmicDepthBuffer: true }, { reversedDepthBuffer: true }])('works with %j', async (buffer) => {
  const renderer = await newRenderer({ alpha: true, ...buffer })
  renderer.setClearColor(0, 0)
  const objects = Object.values(common)[0]()
  const scene = new THREE.Scene().add(...objects)
  for (const camera of [perspectiveCamera(), flatCamera()]) {
    const options = { renderer, camera, samples: 4 }
    const plain = drawWithEffects(scene, [], options)
    expectOnlyRedKept(drawWithEffects(scene, [[toBlue({ exclude: objects[0] })]], options), plain)
  }
  renderer.dispose()
})

test('leaves the scene, the camera, the shadows and the renderer as they were', () => {
  const hero = Object.assign(card(red(), 0, 1), { castShadow: true, renderOrder: 0.1 })
  const floor = Object.assign(card(new THREE.MeshLambertMaterial(), 0, 0, 2), { receiveShadow: true })
  const scene = Object.assign(litScene(hero, floor), { background: new THREE.Color('teal') })
  scene.children[0].castShadow = true
  scene.children[0].shadow.mapSize.set(64, 64)
  const [renderer, camera] = [sharedRenderer(), flatCamera()]
  camera.layers.enable(3)
  let shadows = 0
  hero[onNodes ? 'onAfterRender' : 'onAfterShadow'] = (...args) => (shadows += !onNodes || args[2] !== camera)
  const effect = toBlue({ exclude: hero, progress: 0 })
  const { draw, dispose } = compose(scene, [[effect]], { camera })
  const state = () => [
    [scene.toJSON(), scene.matrixWorldAutoUpdate, camera.layers.mask, hero.material.version, floor.material.version],
    [
      renderer.autoClear,
      renderer.getClearColor(new THREE.Color()),
      renderer.getClearAlpha(),
      renderer.shadowMap.autoUpdate,
    ],
    shadows - (shadows = 0),
  ]
  renderer.setClearColor('orange', 0.5)
  const plain = draw()
  const before = state()
  effect.progress = 1
  expectDifferent(draw(), plain)
  expect(state()).toEqual(before)
  effect.progress = 0
  expectSame(draw(), plain)
  renderer.setClearColor(0, 0)
  dispose()
})

test('says what is wrong with a list or a ref', () => {
  const hero = card(red())
  const effect = toBlue({ exclude: hero })
  effect.exclude = [hero, 'Hero']
  expect(effect.exclude).toEqual([hero])
  effect.exclude = { current: hero.material }
  drawWithEffects(new THREE.Scene().add(hero), [[effect]])
  expect(takeMessages()).toEqual([
    expect.stringMatching(/DissolveEffect: exclude can't be .*'Hero'.*an object, a ref to one, or a list/),
    expect.stringMatching(/DissolveEffect: a ref in exclude holds this MeshBasicMaterial/),
  ])
})
