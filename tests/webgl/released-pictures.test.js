// A default or a preset keeps its picture for good. A new one fails once, and leaves its picture in released/.
import { applyLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { samplerTexture } from '../support/art.js'
import { drawWithEffects } from '../support/composer.js'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, litScene, perspectiveCamera } from '../support/gl.js'
import { changedShare } from '../support/pictures.js'
import { flatten, readPng, writePng } from '../support/png.js'
import { effectRows, builtInRows } from '../support/rows.js'

failOnConsoleMessages()

const SIZE = 128
const stored = import.meta.glob('./released/*.png', { eager: true, query: '?url', import: 'default' })
const map = samplerTexture()
const part = (geometry) => new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ map }))

/** A ball on a turned block: two parts, each with a place and axes of its own. */
function figure() {
  const ball = part(new THREE.SphereGeometry(0.65, 32, 24).rotateY(0.6)).translateY(0.4)
  const block = part(new THREE.BoxGeometry(1.1, 0.9, 1.1, 1, 6)).translateY(-0.55)
  return new THREE.Group().add(ball, block.rotateY(0.5))
}

function landscape() {
  const floor = part(new THREE.PlaneGeometry(16, 60).rotateX(-1.45)).translateY(-1).translateZ(-12)
  return Object.assign(litScene(floor, figure().translateX(0.7)), { background: new THREE.Color('#8899bb') })
}

function looksOf({ presets, parameters }) {
  const midway = { ...('time' in parameters && { time: 1.3 }), ...('progress' in parameters && { progress: 0.45 }) }
  return Object.entries({ defaults: {}, ...presets }).map(([name, props]) => [name, { ...props, ...midway }])
}

async function expectStored(name, light) {
  const [file, picture] = [`released/${name}.png`, flatten(light)]
  if (!stored[`./${file}`]) {
    await writePng(`tests/webgl/${file}`, picture)
    expect.unreachable(`${file} is new. Look at it, and commit it.`)
  }
  // Of the whole frame, which the subject half fills. Another version of the rasteriser moves a few edges.
  expect(changedShare(picture, await readPng(stored[`./${file}`]), 3 / 255)).toBeLessThan(0.003)
}

describe.each(builtInRows)('$name layer', (row) => {
  test.each(looksOf(row))('keeps the picture of %s', (look, props) => {
    const subject = figure()
    applyLayers(subject, [new row.Class(props)])
    return expectStored(
      `${row.name}Layer-${look}`,
      draw(litScene(subject), { camera: perspectiveCamera(), size: SIZE }),
    )
  })
})

describe.each(effectRows)('$name effect', (row) => {
  test.each(looksOf(row))('keeps the picture of %s', (look, props) => {
    const camera = perspectiveCamera()
    const effect = new row.Class({ ...props, ...(row.depth && { camera }) })
    return expectStored(`${row.name}Effect-${look}`, drawWithEffects(landscape(), [[effect]], { camera, size: SIZE }))
  })
})
