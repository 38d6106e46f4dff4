import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { samplerTexture, swatches } from '../support/art.js'
import { compose, drawWithEffects, effectOptions } from '../support/composer.js'
import { failOnConsoleMessages } from '../support/console.js'
import { harshProps } from '../support/extremes.js'
import { quad } from '../support/gl.js'
import {
  expectDifferent,
  expectSame,
  expectValidLight,
  meanDifference,
  pixelAt,
  pixelsOf,
} from '../support/pictures.js'
import { effectRows } from '../support/rows.js'

failOnConsoleMessages()

const sceneOf = (map) => new THREE.Scene().add(quad(new THREE.MeshBasicMaterial({ map, transparent: true })))
const scene = sceneOf(samplerTexture())

describe.each(effectRows)('$name effect', ({ Class, look, change, moving, parameters, presets, depth }) => {
  const create = (props) => new Class({ ...effectOptions(depth), ...look, ...props })

  test('shows, and at strength 0 is exactly the frame', () => {
    const plain = drawWithEffects(scene, [])
    expectDifferent(drawWithEffects(scene, [[create()]]), plain)
    expectSame(drawWithEffects(scene, [[create({ strength: 0 })]]), plain)
  })

  test('follows a change of mode, there and back', () => {
    const effect = create()
    const { draw, dispose } = compose(scene, [[effect]])
    const result = draw()
    effect.view = 'mask'
    const mask = pixelsOf(draw())
    expect(mask.every(([r, g, b]) => r === g && g === b)).toBe(true)
    expect(Math.max(...mask.map(([r]) => r))).toBeGreaterThan(0.5)
    effect.view = 'result'
    expectSame(draw(), result)
    effect.setValues(change)
    expectDifferent(draw(), result)
    dispose()
  })

  test('keeps a transparent canvas transparent, without dark fringes', () => {
    // One colour throughout, so that a pixel's colour must not depend on its alpha.
    const alphas = [0, 0, 0.25, 0.5, 0.75, 1, 1, 1]
    const fading = sceneOf(swatches(alphas.map((alpha) => [0.3, 0.25, 0.2, alpha])))
    const solid = sceneOf(swatches([[0.3, 0.25, 0.2]]))
    const [faded, opaque] = [fading, solid].map((each) => drawWithEffects(each, [[create()]]))
    for (let y = 0; y < faded.height; y++) expect(pixelAt(faded, 2, y)).toEqual([0, 0, 0, 0])
    const expected = pixelsOf(opaque)
    const errors = pixelsOf(faded).flatMap(([r, , , alpha], index) =>
      alpha > 0.1 ? [Math.abs(r / alpha - expected[index][0] / expected[index][3])] : [],
    )
    expect(errors.length).toBeGreaterThan(500)
    expect(Math.max(...errors)).toBeLessThan(0.02)
  })

  test('gives valid light at any value', () => {
    const harsh = swatches(
      [
        [0, 0, 0],
        [1, 1, 1],
        [0, 1, 0, 0],
        [60000, 0, 3],
        [0.214041, 0.214041, 0.214041],
        [9, 0, 3, 0.5],
      ],
      3,
    )
    const effect = create()
    const { draw, dispose } = compose(sceneOf(harsh), [[effect]], { size: 24 })
    for (const props of harshProps({ parameters, presets })) {
      effect.setValues(props)
      expectValidLight(draw(), JSON.stringify(props))
    }
    dispose()
  })

  test.runIf(moving)("runs on the composer's time, as smoothly at 1,000,000 as at 0", () => {
    const effect = create(moving)
    const { draw, dispose } = compose(scene, [[effect]])
    const steps = (start) => {
      effect.setValues({ time: start }).setValues({ time: undefined })
      const frames = Array.from({ length: 9 }, () => draw(0.01))
      return frames.slice(1).map((frame, index) => meanDifference(frame, frames[index]))
    }
    const [early, late] = [steps(0), steps(1e6)]
    dispose()
    expect(Math.min(...late)).toBeGreaterThan(Math.max(...late) / 4)
    expect(Math.max(...late)).toBeLessThan(Math.max(...early) * 4)
  })
})
