import { getLayers, setLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { samplerTexture, swatches } from '../support/art.js'
import { failOnConsoleMessages } from '../support/console.js'
import { dealer } from '../support/deal.js'
import { harshProps } from '../support/extremes.js'
import { createRenderer, draw, litScene, onNodes, programIdsOf, sharedRenderer } from '../support/gl.js'
import { expectDifferent, expectSame, expectValidLight, meanDifference } from '../support/pictures.js'
import { newRenderer } from '../support/renderer.js'
import { layerRows, rowOfEachKind } from '../support/rows.js'

failOnConsoleMessages()

const map = samplerTexture()
const lambert = () => new THREE.MeshLambertMaterial({ map })
const sceneOf = (material) => litScene(new THREE.Mesh(new THREE.PlaneGeometry(1.4, 1.4, 4, 8), material))
const nextEvent = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }))

/** A user's hook that replaces a chunk, and keeps only one channel of the picture. */
const keepChannel = (mask) => (shader) => {
  shader.fragmentShader = shader.fragmentShader.replace('#include <dithering_fragment>', `gl_FragColor *= ${mask};`)
}

describe.each(dealer(layerRows, 5)())('$name layer', ({ Class, look, change }) => {
  const layered = (props) => setLayers(lambert(), [new Class({ ...look, ...props })])

  test('survives clone(), with values of its own', () => {
    const material = layered()
    const first = draw(sceneOf(material))
    const clone = material.clone()
    expectSame(draw(sceneOf(clone)), first)
    getLayers(clone)[0].setValues(change)
    expectDifferent(draw(sceneOf(clone)), first)
    expectSame(draw(sceneOf(material)), first)
  })

  test('shares one program between equal stacks, and may appear twice in one', () => {
    const twice = (props) =>
      setLayers(lambert(), [new Class({ ...look, strength: 0 }), new Class({ ...look, ...props })])
    expectSame(draw(sceneOf(twice())), draw(sceneOf(layered())))
    const programs = programIdsOf(sharedRenderer()).length
    const changed = sceneOf(twice(change))
    // A first frame also searches for the edges of an Ink that doesn't show, which rounds distances differently.
    draw(changed)
    expectSame(draw(changed), draw(sceneOf(layered(change))))
    expect(programIdsOf(sharedRenderer()).length).toBe(programs)
  })
})

describe.each(layerRows)('$name layer', ({ Class, look, moving, edges, parameters, presets }) => {
  test('gives valid light at any value', () => {
    const harsh = swatches(
      [
        [0, 0, 0],
        [1, 1, 1],
        [0, 1, 0],
        [0.2, 0.2, 0.2, 0],
        [0.214041, 0.214041, 0.214041],
        [9, 0, 3, 0.5],
      ],
      3,
    )
    const layer = new Class()
    const material = setLayers(new THREE.MeshLambertMaterial({ map: harsh }), [layer])
    const scene = litScene(new THREE.Mesh(new THREE.SphereGeometry(0.9, 12, 8), material))
    // Both renderers run one body, and parity.test.js compares its modes.
    for (const props of harshProps({ parameters, presets }, { inEachMode: !onNodes })) {
      layer.setValues(props)
      expectValidLight(draw(scene, { size: 24 }), JSON.stringify(props))
    }
  })

  // Ink boils in steps, as a line that is redrawn does.
  test.runIf(moving && !edges)('moves as smoothly at time 1,000,000 as at 0', () => {
    const layer = new Class({ ...look, ...moving })
    const scene = sceneOf(setLayers(lambert(), [layer]))
    // The step is far finer than the 1/16 that a float resolves at a million.
    const steps = (start) => {
      const frames = Array.from({ length: 9 }, (_, index) => {
        layer.time = start + index / 100
        return draw(scene, { samples: 4 })
      })
      return frames.slice(1).map((frame, index) => meanDifference(frame, frames[index]))
    }
    const [early, late] = [steps(0), steps(1e6)]
    expect(Math.min(...late)).toBeGreaterThan(Math.max(...late) / 4)
    expect(Math.max(...late)).toBeLessThan(Math.max(...early) * 4)
  })
})

describe.each(rowOfEachKind)('$name layer, for its kind,', ({ name, Class, look, change }) => {
  const layered = (props) => setLayers(lambert(), [new Class({ ...look, ...props })])

  test.skipIf(onNodes)("keeps a material's own hook and cache key, set before or after it", () => {
    const before = Object.assign(lambert(), {
      onBeforeCompile: keepChannel('vec4(1, 0, 0, 1)'),
      customProgramCacheKey: () => 'r',
    })
    setLayers(before, [new Class(look)])
    const after = Object.assign(layered(), {
      onBeforeCompile: keepChannel('vec4(0, 1, 0, 1)'),
      customProgramCacheKey: () => 'g',
    })
    const whole = draw(sceneOf(layered()))
    const only = (channel) => ({
      data: whole.data.map((value, index) => ([channel, 3].includes(index % 4) ? value : 0)),
    })
    expectSame(draw(sceneOf(before)), only(0))
    expectSame(draw(sceneOf(after)), only(1))
  })

  test('draws on a second canvas, and again after a lost context', async () => {
    const scene = sceneOf(layered())
    const expected = draw(scene)
    const renderer = await newRenderer({ alpha: true })
    expectSame(draw(scene, { renderer }), expected)
    expectSame(draw(scene), expected)
    // WebGPURenderer doesn't come back from a loss: an app makes a new one, as above.
    if (onNodes) return renderer.dispose()

    renderer.forceContextLoss()
    await nextEvent(renderer.domElement, 'webglcontextlost')
    await new Promise(setTimeout)
    renderer.forceContextRestore()
    await nextEvent(renderer.domElement, 'webglcontextrestored')
    expectSame(draw(scene, { renderer }), expected)
    renderer.forceContextLoss()
  })

  test('is undone by an empty list, and comes back alive', () => {
    const material = lambert()
    const scene = sceneOf(material)
    const plain = draw(scene)
    const layer = new Class(look)
    for (let round = 0; round < 2; round++) {
      setLayers(material, [layer])
      expectSame(draw(scene), draw(sceneOf(layered())))
      setLayers(material, [])
      expectSame(draw(scene), plain)
    }
    expect(material.toJSON()).toEqual({ ...lambert().toJSON(), uuid: material.uuid })
    expect(material.onBeforeCompile).toBe(THREE.Material.prototype.onBeforeCompile)
    setLayers(material, [layer.setValues(change)])
    expectSame(draw(scene), draw(sceneOf(layered(change))))
  })

  test.skipIf(onNodes)('names a chunk that three no longer has', () => {
    const { lambert: stock } = THREE.ShaderLib
    THREE.ShaderLib.lambert = {
      ...stock,
      vertexShader: stock.vertexShader.replace('<project_vertex>', '<renamed>'),
    }
    const renderer = createRenderer()
    try {
      expect(() => draw(sceneOf(layered()), { renderer })).toThrow(
        new RegExp(`${name}Layer.*project_vertex.*peer range`),
      )
    } finally {
      THREE.ShaderLib.lambert = stock
      renderer.forceContextLoss()
    }
  })
})
