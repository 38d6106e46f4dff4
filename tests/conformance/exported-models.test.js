// The picture depends on the scene as it is now, not on how it got there, nor on how its file was packed.
import { applyLayers, ColorNoiseLayer, DissolveLayer, IridescentLayer, setLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { paint, samplerTexture, textureOf } from '../support/art.js'
import { failOnConsoleMessages } from '../support/console.js'
import { dealer } from '../support/deal.js'
import { draw, flatCamera, litScene, programIdsOf, quad, sharedRenderer } from '../support/gl.js'
import { throughGltf } from '../support/gltf.js'
import { quantisePositions, quantiseUvs, rig, rigKinds, sheet } from '../support/models.js'
import { expectAlike, expectDifferent, expectSame, mean, pixelsOf, shareOf } from '../support/pictures.js'
import { layerRows, rowOfEachKind } from '../support/rows.js'

failOnConsoleMessages()

const map = samplerTexture()
const basic = (options) => new THREE.MeshBasicMaterial({ side: THREE.DoubleSide, ...options })
const group = (...children) => new THREE.Group().add(...children)
const layered = (object, ...layers) => applyLayers(object, layers) && object
const covered = (picture) => mean(pixelsOf(picture).map(([, , , alpha]) => alpha))

const wipe = (props) => new DissolveLayer({ shape: 'wipe', direction: [0, 1, 0], progress: 0.4, cells: 9, ...props })
const patterns = {
  'a wipe in object space': () => wipe({ space: 'object' }),
  'a wipe in model space': () => wipe({ space: 'model' }),
  'a wipe in world space': () => wipe({ space: 'world' }),
  ColorNoise: () => new ColorNoiseLayer({ value: 0.8 }),
  Iridescent: () => new IridescentLayer({ space: 'model' }),
}
const atRest = Object.entries(patterns).filter(([name]) => !name.includes('world'))

describe.each(Object.entries(rigKinds))('a rig %s', (_, options) => {
  test.each(Object.entries(patterns))('takes %s as a plain mesh does', (_, create) => {
    const plain = layered(group(new THREE.Mesh(sheet(), basic())), create())
    expectAlike(draw(layered(rig(basic(), options).model, create())), draw(plain))
  })

  test.each(['object', 'world'])('keeps 75%% under an upward wipe at 0.25, in %s space', (space) => {
    const { model } = rig(basic(), options)
    const whole = covered(draw(model))
    const layer = wipe({ space, progress: 0.25, spread: 0, amount: 0 })
    expect(covered(draw(layered(model, layer))) / whole).toBeCloseTo(0.75, 1)
  })

  test('looks the same if its layer arrives in the middle of a clip, with a prop on a bone', () => {
    const picture = (late) => {
      const { model, hips, head } = rig(basic(), options)
      head.add(new THREE.Mesh(sheet(0.5, 0.3), basic({ color: 'red' })).translateY(0.55).translateZ(0.1))
      if (!late) draw(layered(model, wipe({ space: 'model', progress: 0.7 })))
      hips.rotateZ(1.3)
      head.rotateZ(0.6)
      return draw(late ? layered(model, wipe({ space: 'model', progress: 0.7 })) : model)
    }
    expectAlike(picture(true), picture(false))
  })
})

test('a prop on a bone goes with the skin that it covers, in any pose', () => {
  const { model, mesh, hips, head } = rig(basic())
  const upperHalf = new THREE.Mesh(sheet(1.4, 0.5).translate(0, 0.45, 0), basic())
  head.attach(upperHalf)
  hips.rotateZ(2)
  head.rotateZ(-0.3)
  layered(model, wipe({ space: 'object', progress: 0.8 }))
  const both = draw(model)
  upperHalf.visible = false
  expectAlike(both, draw(model))
  mesh.visible = false
  expectDifferent(both, draw(model))
})

test('a world wipe crosses a rig as it is posed', () => {
  const { model, hips } = rig(basic(), { geometry: sheet(0.4, 1.4) })
  draw(layered(model, wipe({ space: 'world' })))
  hips.rotateZ(Math.PI / 2)
  const lying = new THREE.Mesh(
    sheet(0.4, 1.4)
      .translate(0, 0.3, 0)
      .rotateZ(Math.PI / 2),
    basic(),
  ).translateY(-0.3)
  expectAlike(draw(model), draw(layered(group(lying), wipe({ space: 'world' }))))
})

describe('a part of a group', () => {
  function pair(layer) {
    const [still, part] = [-0.45, 0.45].map((y) => new THREE.Mesh(sheet(1.2, 0.8), basic()).translateY(y))
    const model = group(still, group(part))
    return { model, still, part, undo: applyLayers(model, [layer]) }
  }

  describe.each(Object.entries(patterns))('under %s', (_, create) => {
    test.each([
      ['nothing', (part, size) => part.scale.setScalar(size), [0, 0.1, 0.1, 0.7, 1.15, 0.95, 1]],
      ['a speck, with its parent', (part, size) => part.parent.scale.setScalar(size), [0.01, 0.6, 1]],
      ['a line', (part, size) => part.scale.setY(size), [0, 1]],
    ])('springs from %s to the look of a fresh mount', (_, resize, sizes) => {
      const { model, part } = pair(create())
      const frames = sizes.map((size) => resize(part, size) && draw(model))
      expectSame(frames.at(-1), draw(pair(create()).model))
    })

    test('is measured afresh by a remount', () => {
      const layer = create()
      const [moved, fresh] = [pair(layer), pair(layer)]
      draw(moved.model)
      for (const { part } of [moved, fresh]) part.translateY(-0.3).rotateZ(0.4)
      moved.undo()
      expectSame(draw(layered(moved.model, layer)), draw(fresh.model))
    })
  })

  test.each(atRest)('carries %s along as it moves, turns and swells', (_, create) => {
    const { model, still, part } = pair(create())
    still.visible = false
    const before = draw(model)
    // The camera makes the same move.
    const camera = Object.assign(flatCamera(), { zoom: 1 / 1.5 })
    camera.updateProjectionMatrix()
    part.parent.scale.setScalar(1.5)
    for (const object of [part.parent, camera]) object.translateX(3).rotateZ(Math.PI / 2)
    expectAlike(draw(model, { camera }), before)
  })

  test('takes the bounds of a world wipe with it', () => {
    const [moved, fresh] = [0, 1].map(() => pair(wipe({ space: 'world' })))
    draw(moved.model)
    for (const { part } of [moved, fresh]) part.translateY(-0.7)
    expectSame(draw(moved.model), draw(fresh.model))
  })

  test('and so does an instance', () => {
    const picture = (...heights) => {
      const mesh = layered(new THREE.InstancedMesh(sheet(1, 0.5), basic(), 2), wipe({ space: 'world' }))
      const frames = heights.map((y) => {
        mesh.setMatrixAt(1, new THREE.Matrix4().makeTranslation(0, y, 0))
        mesh.instanceMatrix.needsUpdate = true
        return draw(mesh)
      })
      return frames.at(-1)
    }
    expectSame(picture(-0.7, 0.7), picture(0.7))
  })
})

describe.each([DissolveLayer, ColorNoiseLayer, IridescentLayer])('model space %#', (Class) => {
  const look = Class === DissolveLayer && { progress: 0.5, cells: 9 }
  const picture = (unit, space) => {
    const mesh = new THREE.Mesh(sheet().scale(unit, unit, unit), basic())
    mesh.scale.setScalar(1 / unit)
    return draw(layered(mesh, new Class({ ...look, space })))
  }

  test('is the same in metres and in centimetres, and is object space on a model one unit high', () => {
    expectAlike(picture(100, 'model'), picture(1, 'model'))
    expectAlike(picture(100, 'model'), picture(1 / 1.4, 'object'))
    expectDifferent(picture(100, 'object'), picture(1, 'object'))
  })
})

test('a flat model has its width for a unit', () => {
  const floor = new THREE.Mesh(sheet().rotateX(-Math.PI / 2), basic()).rotateX(Math.PI / 2)
  const picture = (space, cells) => draw(layered(floor.clone(), new DissolveLayer({ progress: 0.5, space, cells })))
  expectAlike(picture('model', 7), picture('object', 5))
})

describe.each(dealer(layerRows, 5)())('$name layer', ({ Class, look, parameters, lit }) => {
  function model(packed) {
    const geometry = sheet()
    const options = { map: packed ? quantiseUvs(geometry, map) : map }
    const mesh = new THREE.Mesh(geometry, lit ? new THREE.MeshLambertMaterial(options) : basic(options))
    if (packed) mesh.applyMatrix4(quantisePositions(geometry))
    return group(mesh)
  }
  // The screen has nothing to do with a file.
  const spaces = parameters.space?.options.filter((space) => space !== 'screen') ?? [undefined]

  test.each([
    ['model', (object, layer) => applyLayers(object, [layer])],
    ['material', (object, layer) => setLayers(object.children[0].material, [layer])],
  ])('on its %s, draws a packed file like a plain one', (_, put) => {
    for (const space of spaces) {
      const [packed, plain] = [true, false].map(model)
      for (const object of [packed, plain]) put(object, new Class({ ...look, ...(space && { space }) }))
      expectAlike(draw(litScene(packed)), draw(litScene(plain)))
    }
  })
})

describe.each(rowOfEachKind.filter(({ line }) => !line))('$name layer, for its kind,', ({ Class, look }) => {
  test.each([
    ['material', (mesh, layer) => setLayers(mesh.material, [layer])],
    ['mesh', (mesh, layer) => applyLayers(mesh, [layer])],
  ])('on a %s, links nothing after compileAsync', async (_, put) => {
    const renderer = sharedRenderer()
    // No other test has compiled this program.
    const mesh = quad(new THREE.MeshPhongMaterial({ map, flatShading: true, dithering: true }))
    put(mesh, new Class(look))
    const [scene, camera] = [litScene(mesh), flatCamera()]
    renderer.render(litScene(), camera)
    await renderer.compileAsync(scene, camera)
    const compiled = programIdsOf(renderer)
    renderer.render(scene, camera)
    expect(programIdsOf(renderer).filter((id) => !compiled.includes(id))).toEqual([])
  })
})

describe("Dissolve and a material's alpha", () => {
  const soft = () =>
    textureOf(
      paint(8, (context) => {
        context.fillStyle = 'rgba(255, 255, 255, 0.3)'
        context.fillRect(0, 0, 4, 8)
        context.fillStyle = 'rgba(255, 255, 255, 0.7)'
        context.fillRect(4, 0, 4, 8)
      }),
    )
  const dissolve = (props) => new DissolveLayer({ cells: 24, ...props })
  const glass = { transparent: true, opacity: 0.3 }
  const kept = {
    'an OPAQUE glTF material': () => throughGltf(quad(basic({ map: soft() }))),
    'a MASK glTF material': () => throughGltf(quad(basic({ map: soft(), alphaTest: 0.5 }))),
    'a BLEND glTF material': () => throughGltf(quad(basic({ map: soft(), transparent: true }))),
    'an untextured OPAQUE glTF material': () => throughGltf(quad(basic({ opacity: 0.3 }))),
    'plain glass': async () => group(quad(basic(glass))),
  }

  test.each(Object.entries(kept))('%s stays as it is, and then dissolves evenly', async (_, load) => {
    const [object, layer] = [await load(), dissolve()]
    const plain = draw(object)
    expectSame(draw(layered(object, layer)), plain)
    layer.progress = 0.5
    expect(covered(draw(object)) / covered(plain)).toBeCloseTo(0.5, 1)
  })

  test.each([{}, { transparent: true }])("a user's own soft art oozes under a group, with %j", (options) => {
    const picture = draw(layered(group(quad(basic({ map: soft(), ...options }))), dissolve()))
    expect(covered(picture)).toBeCloseTo(0.5, 1)
    expect(shareOf(picture, ([, , , alpha]) => alpha === 0 || alpha === 1)).toBeGreaterThan(0.4)
  })

  test('the prop overrules the rule, both ways', async () => {
    const file = layered(await kept['an OPAQUE glTF material'](), dissolve({ alpha: 'ooze' }))
    expect(covered(draw(file))).toBeCloseTo(0.5, 1)
    const art = quad(basic({ map: soft(), transparent: true }))
    const plain = draw(art)
    expectSame(draw(layered(art, dissolve({ alpha: 'keep' }))), plain)
  })

  test('an OPAQUE glTF material casts a whole shadow', async () => {
    const caster = await kept['an OPAQUE glTF material']()
    const [mesh] = caster.children
    Object.assign(mesh.material, { colorWrite: false, depthWrite: false })
    const light = new THREE.DirectionalLight('white', Math.PI)
    light.position.set(0, 0, 5)
    const wall = new THREE.Mesh(sheet(), new THREE.MeshLambertMaterial()).translateZ(-1)
    light.castShadow = mesh.castShadow = wall.receiveShadow = true
    const scene = new THREE.Scene().add(light, wall, layered(caster, dissolve()))
    expect(mean(pixelsOf(draw(scene)).map(([r]) => r))).toBe(0)
  })
})
