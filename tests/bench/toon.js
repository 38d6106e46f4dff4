// Toon against the material beneath it, on both renderers.
import * as glsl from 'rennet/vanilla'
import * as tsl from 'rennet/vanilla/webgpu'
import * as THREE from 'three'
import { RenderTarget, WebGPURenderer } from 'three/webgpu'
import { createRenderer, frameTime } from './frames.js'
import { race } from './measure.js'
import { ball, camera, map } from './scenes.js'

const SIZE = 320
const standard = () => new THREE.MeshStandardMaterial({ map })

function withLamps(scene) {
  const [point, spot] = [new THREE.PointLight('orange', 4), new THREE.SpotLight('skyblue', 9, 0, 0.5, 0.3)]
  point.position.set(-2, 0, 2)
  spot.position.set(2, -1, 2)
  return scene.add(point, spot, new THREE.HemisphereLight())
}

function withShadow(scene) {
  for (const each of scene.children) each.castShadow = each.receiveShadow = !each.isAmbientLight
  return scene
}

const scenes = {
  'a standard material': () => ball(standard()),
  'the same with a shadow': () => withShadow(ball(standard())),
  'the same with three lamps': () => withLamps(ball(standard())),
  'a Lambert material': () => ball(new THREE.MeshLambertMaterial({ map })),
}

async function compare(title, kit, renderer, timeOf) {
  renderer.shadowMap.enabled = true
  const rows = []
  for (const [name, create] of Object.entries(scenes)) {
    const [plain, banded] = [create(), create()]
    kit.applyLayers(banded, [new kit.ToonLayer()])
    const { ratio } = await race({ plain: () => timeOf(plain), banded: () => timeOf(banded) })
    rows.push({ work: `${title}: against ${name}`, ...ratio('banded', 'plain'), most: 1.1 })
  }
  return rows
}

export const toonGroups = {
  'layer Toon'() {
    const renderer = createRenderer(SIZE)
    return compare('Toon', glsl, renderer, (scene) => frameTime(renderer, () => renderer.render(scene, camera)))
  },
  async 'webgpu Toon'() {
    const renderer = await new WebGPURenderer().init()
    const target = new RenderTarget(SIZE, SIZE)
    renderer.setRenderTarget(target)
    return compare('Toon in TSL, on WebGPU', tsl, renderer, async (scene) => {
      const start = performance.now()
      renderer.render(scene, camera)
      await renderer.readRenderTargetPixelsAsync(target, 0, 0, 1, 1)
      return performance.now() - start
    })
  },
}
