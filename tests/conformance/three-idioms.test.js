import { applyLayers, setLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { describe, expect, test, vi } from 'vitest'
import { samplerTexture } from '../support/art.js'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, flatCamera, onNodes, programIdsOf, sharedRenderer } from '../support/gl.js'
import { countLinks, cut, dim, ownRenderer, shadowScene, shift, tile, tint } from '../support/idioms.js'
import { expectDifferent, expectSame, pixelAt } from '../support/pictures.js'

failOnConsoleMessages()

const SIZE = 16
const basic = (options) => new THREE.MeshBasicMaterial(options)
const show = (scene, renderer) => draw(scene, { size: SIZE, renderer })

/** One channel at the middle of the left tile and of the right one. */
function sides(scene, channel = 0) {
  const picture = show(scene)
  return [SIZE / 4, (SIZE * 3) / 4].map((x) => Number(pixelAt(picture, x, SIZE / 2)[channel].toFixed(2)))
}
const alphas = (scene) => sides(scene, 3)

/** Two tiles side by side in a group, which share a material unless they are given two. */
function pair(material = basic(), second = material) {
  const [left, right] = [tile(material, -0.5), tile(second, 0.5)]
  const group = new THREE.Group().add(left, right)
  return { material, left, right, group, scene: new THREE.Scene().add(group) }
}
const seeThrough = () => basic({ transparent: true })

function fadeOut(mesh) {
  const mixer = new THREE.AnimationMixer(mesh)
  const track = new THREE.NumberKeyframeTrack('.material.opacity', [0, 1], [1, 0])
  mixer.clipAction(new THREE.AnimationClip('fade', 1, [track])).play()
  return mixer
}

describe.each([
  ['without layers', () => () => {}],
  ['under an idle Dissolve', (object) => applyLayers(object, [cut({ strength: 0 })])],
  ['under an idle Rennet', (object) => applyLayers(object, [tint({ strength: 0 })])],
])('%s', (_, layer) => {
  describe.skipIf(onNodes)('hooks', () => {
    test.each(['before', 'after'])('one set through a mesh %s the first frame reaches all of its users', (when) => {
      const { material, left, group, scene } = pair()
      layer(group)
      if (when === 'after') show(scene)
      Object.assign(left.material, { onBeforeCompile: dim, needsUpdate: true })
      expect(sides(scene)).toEqual([0.5, 0.5])
      expect(sides(pair(material).scene)).toEqual([0.5, 0.5])
    })

    test('one set through a mesh leaves another material alone', () => {
      const { left, group, scene } = pair(basic(), basic())
      layer(group)
      left.material.onBeforeCompile = dim
      expect(sides(scene)).toEqual([0.5, 1])
    })

    test('one that wraps the last runs it once, and outlasts the layer', () => {
      const { left, group, scene } = pair(Object.assign(basic(), { onBeforeCompile: dim }))
      const undo = layer(group)
      show(scene)
      const previous = left.material.onBeforeCompile
      left.material.onBeforeCompile = function (shader, renderer) {
        previous.call(this, shader, renderer)
        shader.fragmentShader = shader.fragmentShader.replace('gl_FragColor.rgb *= 0.5;', '$& $&')
      }
      left.material.needsUpdate = true
      expect(sides(scene)).toEqual([0.25, 0.25])
      undo()
      expect(sides(scene)).toEqual([0.25, 0.25])
    })

    test('a new cache key compiles the hook again', () => {
      const { material, left, group, scene } = pair()
      let dimmed = false
      material.onBeforeCompile = (shader) => dimmed && dim(shader)
      layer(group)
      expect(sides(scene)).toEqual([1, 1])
      dimmed = true
      Object.assign(left.material, { customProgramCacheKey: () => 'dimmed', needsUpdate: true })
      expect(sides(scene)).toEqual([0.5, 0.5])
    })

    test('every mesh follows the uniforms of a shader that is kept in userData', () => {
      const { material, group, scene } = pair()
      material.onBeforeCompile = (shader) => {
        shader.uniforms.gain = { value: 1 }
        const scaled = shader.fragmentShader.replace('#include <dithering_fragment>', 'gl_FragColor.rgb *= gain;')
        shader.fragmentShader = `uniform float gain;\n${scaled}`
        material.userData.shader = shader
      }
      layer(group)
      show(scene)
      for (const gain of [0.5, 0.25]) {
        material.userData.shader.uniforms.gain.value = gain
        expect(sides(scene)).toEqual([gain, gain])
      }
    })

    test.each(['onBeforeCompile', 'onBeforeRender', 'customProgramCacheKey'])(
      '%s is called on the material itself',
      (hook) => {
        const { material, group, scene } = pair()
        const callers = new Set()
        material[hook] = function () {
          callers.add(this)
          return ''
        }
        layer(group)
        show(scene)
        expect([...callers].map((caller) => caller === material)).toEqual([true])
      },
    )
  })

  test("the methods that every object has work on a mesh's material", () => {
    const { left, group } = pair()
    layer(group)
    expect(['color', 'nothing'].map((name) => left.material.hasOwnProperty.call(left.material, name))).toEqual([
      true,
      false,
    ])
    expect(String(left.material)).toBe('[object Object]')
  })

  test('a subclass can use private fields in its hooks, accessors and methods', () => {
    class Counting extends THREE.MeshBasicMaterial {
      #count = 0
      get count() {
        return this.#count
      }
      set count(count) {
        this.#count = count
      }
      step() {
        this.#count++
      }
      onBeforeCompile(shader) {
        shader.uniforms.count = { value: this.#count }
      }
    }
    const { left, group, scene } = pair(new Counting())
    layer(group)
    expect(sides(scene)).toEqual([1, 1])
    left.material.count = 2
    left.material.step()
    expect(left.material.count).toBe(3)
    expect(left.material).toBeInstanceOf(Counting)
  })

  describe('writes through a mesh', () => {
    test.each([
      ['map', samplerTexture()],
      ['color', new THREE.Color('teal')],
      ['visible', false],
      ['side', THREE.BackSide],
    ])('%s reaches the material, and its other mesh', (key, value) => {
      const { material, left, group, scene } = pair()
      layer(group)
      show(scene)
      Object.assign(left.material, { [key]: value, needsUpdate: true })
      expect(material[key]).toBe(value)
      expectSame(show(scene), show(pair(basic({ [key]: value })).scene))
    })

    test('needsUpdate and dispose() reach the material', () => {
      const { material, left, group } = pair()
      const onDispose = vi.fn()
      material.addEventListener('dispose', onDispose)
      layer(group)
      const { version } = material
      left.material.needsUpdate = true
      expect(material.version).toBeGreaterThan(version)
      left.material.dispose()
      expect(onDispose).toHaveBeenCalledOnce()
    })

    test('a number outlasts the layer, on the material itself if that has one mesh', () => {
      const { material, left, group, scene } = pair(seeThrough(), seeThrough())
      const undo = layer(group)
      left.material.opacity = 0.25
      expect(alphas(scene)).toEqual([0.25, 1])
      undo()
      expect(alphas(scene)).toEqual([0.25, 1])
      expect(left.material).toBe(material)
    })

    test.each(['plain', 'layered'])('a number moves with the mesh to a %s parent', (kind) => {
      const { left, group, scene } = pair(seeThrough(), seeThrough())
      const next = new THREE.Group()
      scene.add(next)
      layer(group)
      if (kind === 'layered') layer(next)
      left.material.opacity = 0.25
      show(scene)
      next.add(left)
      expect(alphas(scene)).toEqual([0.25, 1])
    })

    test('a number is still there when its material is swapped back in', () => {
      const { material, left, group, scene } = pair(seeThrough(), seeThrough())
      layer(group)
      left.material.opacity = 0.25
      left.material = basic()
      expect(alphas(scene)).toEqual([1, 1])
      left.material = material
      expect(alphas(scene)).toEqual([0.25, 1])
    })

    test('an opacity track plays on as a layer goes and another comes', () => {
      const { left, group, scene } = pair(seeThrough(), seeThrough())
      const undo = layer(group)
      const mixer = fadeOut(left)
      const step = () => (mixer.update(0.25), alphas(scene))
      expect(step()).toEqual([0.75, 1])
      undo()
      expect(step()).toEqual([0.5, 1])
      layer(group)
      expect(step()).toEqual([0.25, 1])
    })
  })

  describe('programs', () => {
    test('swapping materials links nothing the second time', async () => {
      const renderer = await ownRenderer()
      const mesh = Object.assign(tile(basic()), { castShadow: true })
      const scene = shadowScene(mesh)
      const materials = [mesh.material, basic({ map: samplerTexture() })]
      layer(mesh)
      const hover = () => materials.map((material) => ((mesh.material = material), show(scene, renderer)))
      expectDifferent(...hover())
      const links = countLinks(renderer)
      hover()
      expect(links()).toBe(0)
    })

    test('moving between parents links nothing the second time', async () => {
      const renderer = await ownRenderer()
      const [mesh, parents] = [tile(basic()), [new THREE.Group(), new THREE.Group(), new THREE.Group()]]
      const scene = new THREE.Scene().add(...parents)
      parents.slice(1).forEach(layer)
      const tour = () => parents.forEach((parent) => (parent.add(mesh), show(scene, renderer)))
      tour()
      const links = countLinks(renderer)
      tour()
      expect(links()).toBe(0)
    })

    test.each([
      ['the model', ({ group }) => group.removeFromParent()],
      ['its meshes', ({ group }) => group.clear()],
    ])('removing %s and disposing the material frees them', async (_, remove) => {
      const renderer = await ownRenderer()
      const model = pair()
      layer(model.group)
      show(model.scene, renderer)
      expect(programIdsOf(renderer)).not.toEqual([])
      remove(model)
      model.material.dispose()
      expect(programIdsOf(renderer)).toEqual([])
    })

    test('a material that was disposed draws again', () => {
      const { material, group, scene } = pair()
      layer(group)
      show(scene)
      material.dispose()
      expect(sides(scene)).toEqual([1, 1])
    })

    test.each([0, 1, 3])('compileAsync resolves if the layer goes %i tasks into it', async (tasks) => {
      const { group, scene } = pair(basic(), new THREE.MeshNormalMaterial())
      const undo = layer(group)
      const compiled = Promise.allSettled([sharedRenderer().compileAsync(scene, flatCamera())])
      for (let task = 0; task < tasks; task++) await new Promise((resolve) => setTimeout(resolve))
      undo()
      expect((await compiled)[0].reason).toBeUndefined()
      expect(alphas(scene)).toEqual([1, 1])
    })
  })

  // WebGPURenderer itself holds on to a mesh for as long as its material lives.
  test.skipIf(onNodes).each(['parent', 'own'])(
    'a removed mesh is collected while its material lives on (%s layers)',
    async (whose) => {
      const { material, group, scene } = pair()
      layer(group)
      function visit() {
        const mesh = tile(material)
        if (whose === 'own') layer(mesh)
        group.add(mesh)
        show(scene)
        mesh.removeFromParent()
        return new WeakRef(mesh)
      }
      const visitors = [visit(), visit(), visit()]
      show(scene)
      for (let pass = 0; pass < 3; pass++) await new Promise((resolve) => setTimeout(resolve)).then(() => gc())
      expect(visitors.filter((visitor) => visitor.deref()).length).toBe(0)
      expect(sides(scene)).toEqual([1, 1])
    },
  )

  describe('copies', () => {
    test('copy(), clone() and toJSON() give what the user has set', () => {
      const { material, left, group, scene } = pair()
      const json = material.toJSON()
      layer(group)
      draw(scene, { size: SIZE, samples: 4 })
      for (const copy of [basic().copy(left.material), left.material.clone()])
        expect({ ...copy.toJSON(), uuid: json.uuid }).toEqual(json)
      expect(left.material.toJSON()).toEqual(json)
    })

    test("a clone of a mesh's material has the numbers that were written to it", () => {
      const mesh = tile(seeThrough())
      layer(mesh)
      mesh.material.opacity = 0.25
      expect(mesh.material.clone().opacity).toBe(0.25)
    })

    test('a shared material is written once to JSON', () => {
      const { material, group, scene } = pair()
      layer(group)
      show(scene)
      expect(group.toJSON().materials.map(({ uuid }) => uuid)).toEqual([material.uuid])
    })

    test('a shared material is written once to glTF', async () => {
      const { group, scene } = pair()
      layer(group)
      show(scene)
      expect((await new GLTFExporter().parseAsync(group)).materials).toHaveLength(1)
    })
  })
})

describe('under a layer that shows', () => {
  test.each([2, 300])("each of %i meshes has the user's own material, and a write reaches all of them", (count) => {
    const { material, left, group, scene } = pair(seeThrough())
    for (let index = 2; index < count; index++) group.add(tile(material, 9))
    applyLayers(group, [tint()])
    show(scene)
    expect(group.children.every((mesh) => mesh.material === material)).toBe(true)
    expect(Object.getOwnPropertyDescriptor(left, 'material').value).toBe(material)
    left.material.opacity = 0.25
    expect(alphas(scene)).toEqual([0.25, 0.25])
  })

  test('switching it off and on links nothing the second time', async () => {
    const renderer = await ownRenderer()
    const { left, group } = pair()
    left.castShadow = true
    const scene = shadowScene(group)
    const plain = show(scene, renderer)
    function flash() {
      const undo = applyLayers(group, [cut(), tint()])
      expectDifferent(show(scene, renderer), plain)
      undo()
      expectSame(show(scene, renderer), plain)
    }
    flash()
    const links = countLinks(renderer)
    flash()
    expect(links()).toBe(0)
  })

  test('moving between parents with different layers links nothing the second time', async () => {
    const renderer = await ownRenderer()
    const [mesh, parents] = [tile(basic()), [new THREE.Group(), new THREE.Group()]]
    const scene = new THREE.Scene().add(...parents)
    applyLayers(parents[0], [cut()])
    applyLayers(parents[1], [tint()])
    const tour = () => parents.map((parent) => (parent.add(mesh), show(scene, renderer)))
    expectDifferent(...tour())
    const links = countLinks(renderer)
    tour()
    expect(links()).toBe(0)
  })

  test.each([
    ['mesh', ({ left }) => left.clone()],
    ['group', ({ group }) => group.clone()],
  ])('a clone of the %s has no layers elsewhere, and has them once under the same object', (_, cloneOf) => {
    const model = pair()
    const plain = show(cloneOf(model))
    applyLayers(model.group, [tint({ strength: 0.5 })])
    const layered = sides(model.scene, 1)[0]
    const clone = cloneOf(model)
    expectSame(show(clone), plain)
    model.group.clear().add(clone)
    expect(sides(model.scene, 1)[0]).toBe(layered)
  })

  test("a Dissolve on the material itself stays out of that material's copies and JSON", () => {
    const { material, scene } = pair()
    const json = material.toJSON()
    setLayers(material, [cut()])
    draw(scene, { size: SIZE, samples: 4 })
    expect({ ...basic().copy(material).toJSON(), uuid: json.uuid }).toEqual(json)
    expect(material.toJSON()).toEqual(json)
  })
})

describe.skipIf(onNodes).each([
  ['without layers', () => []],
  ['under a Dissolve', () => [cut()]],
])('%s', (_, layers) => {
  test.each([
    ['deleted', (mesh) => delete mesh.customDepthMaterial],
    ['unset', (mesh) => (mesh.customDepthMaterial = undefined)],
    ['put back as it was read', (mesh, previous) => (mesh.customDepthMaterial = previous)],
  ])('a shadow is as before once a customDepthMaterial is %s', (_, remove) => {
    const mesh = Object.assign(tile(basic({ side: THREE.DoubleSide })), { castShadow: true })
    const scene = shadowScene(mesh)
    const plain = draw(scene)
    const undo = applyLayers(mesh, layers())
    const before = draw(scene)
    const previous = mesh.customDepthMaterial
    mesh.customDepthMaterial = Object.assign(new THREE.MeshDepthMaterial(), { onBeforeCompile: shift })
    expectDifferent(draw(scene), before)
    remove(mesh, previous)
    expectSame(draw(scene), before)
    undo()
    expectSame(draw(scene), plain)
  })
})
