import { PointillismEffect } from 'rennet/vanilla/effects'
import * as THREE from 'three'
import { expect, test } from 'vitest'
import { compose, effectOptions } from '../support/composer.js'
import { failOnConsoleMessages } from '../support/console.js'
import { flatCamera } from '../support/gl.js'
import { mean, pixelsOf } from '../support/pictures.js'

failOnConsoleMessages()

const SIZE = 96
const black = new THREE.MeshBasicMaterial({ color: 'black' })
/** `width` is in pixels. */
const stripe = (width, x, turn) =>
  new THREE.Mesh(new THREE.PlaneGeometry((2 * width) / SIZE, 4), black).translateX(x).rotateZ(turn)
const blades = [1, 2, 3, 1.5, 2.5].map((width, index) => stripe(width, 0.35 * index - 0.7, 0.1 * index - 0.15))
const wall = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshBasicMaterial()).translateZ(-60)

test.each([
  ['dabs', 0],
  ['dabs', 4],
  ['dilate', 4],
])('%s with %i samples keep thin things in front of the distance, and fray wide ones', (mode, samples) => {
  const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color('white') })
  const look = { mode, strokeSize: mode === 'dabs' ? 16 : 80, colorJitter: 0, depthMaskBase: 1 }
  const effect = new PointillismEffect({ ...effectOptions(true), ...look })
  const { draw, dispose } = compose(scene, [[effect]], { camera: flatCamera(), size: SIZE, samples })

  /** The share of the ink that is lost where it was, and of the ink that appears where there was none. */
  function damage(objects, near) {
    scene.clear().add(...objects)
    const [before, after] = [0, 1].map((strength) => {
      effect.setValues({ strength, near })
      return pixelsOf(draw()).map(([r]) => 1 - r)
    })
    const lost = before.map((ink, at) => Math.max(ink - after[at], 0))
    const strayed = before.map((ink, at) => (ink ? 0 : after[at]))
    return { lost: mean(lost) / mean(before), strayed: mean(strayed) / mean(before) }
  }

  for (const objects of [blades, [...blades, wall]]) {
    expect(damage(objects, 0).lost).toBeLessThan(0.15)
    const { lost, strayed } = damage(objects, 6)
    expect(lost + strayed).toBeLessThan(0.01)
  }
  expect(damage([stripe(40, 0, 0.2)], 0).lost).toBeGreaterThan(0.02)
  dispose()
})
