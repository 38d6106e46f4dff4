import { CopyPass, EffectComposer, EffectPass, RenderPass } from 'postprocessing'
import { PixelArtEffect, pixelArtPresets } from 'rennet/vanilla/effects'
import * as THREE from 'three'
import { createRandom } from '../../src/techniques/lib/random.js'
import { createRenderer, frameTime } from './frames.js'
import { race } from './measure.js'
import { map } from './scenes.js'

/** A floor that fills the frame, and 200 props, under a sun with shadows and two lamps. */
function createLevel() {
  const material = new THREE.MeshStandardMaterial({ map })
  const shapes = [new THREE.BoxGeometry(1, 2, 1), new THREE.SphereGeometry(0.7), new THREE.ConeGeometry(0.6, 2)]
  const sun = Object.assign(new THREE.DirectionalLight('white', 2), { castShadow: true })
  sun.position.set(-10, 20, 6)
  Object.assign(sun.shadow.camera, { left: -16, right: 16, top: 16, bottom: -16 })
  const scene = new THREE.Scene().add(sun, new THREE.HemisphereLight())
  for (const x of [-5, 5]) scene.add(new THREE.PointLight('orange', 20).translateX(x).translateY(3))
  const random = createRandom(1)
  for (let index = 0; index <= 200; index++) {
    const mesh = new THREE.Mesh(index ? shapes[index % 3] : new THREE.BoxGeometry(60, 0.1, 60), material)
    if (index) mesh.position.set(24 * random() - 12, 0.7, 24 * random() - 12)
    scene.add(Object.assign(mesh, { castShadow: index > 0, receiveShadow: true }))
  }
  return scene
}

async function pixelArt() {
  const [renderer, scene] = [createRenderer(1280, 720), createLevel()]
  renderer.shadowMap.enabled = true
  const camera = new THREE.OrthographicCamera(-12.8, 12.8, 7.2, -7.2, 1, 80)
  camera.position.set(20, 20, 20)
  camera.lookAt(0, 0, 0)
  /** As React's composer is by default. */
  function through(pass) {
    const composer = new EffectComposer(renderer, { multisampling: 4, frameBufferType: THREE.HalfFloatType })
    for (const each of [new RenderPass(scene, camera), pass]) composer.addPass(each)
    return () => frameTime(renderer, () => composer.render(0))
  }
  const { ratio } = await race(
    {
      canvas: () => frameTime(renderer, () => (renderer.clear(), renderer.render(scene, camera))),
      composer: through(new CopyPass()),
      small: through(new EffectPass(camera, new PixelArtEffect())),
      palette: through(new EffectPass(camera, new PixelArtEffect(pixelArtPresets.storybook))),
    },
    8,
  )
  const title = 'A level at 720 rows in pixel art'
  return [
    { work: `${title}, against the plain composer`, ...ratio('small', 'composer'), most: 0.5 },
    { work: `${title} with a palette, against the plain composer`, ...ratio('palette', 'composer'), most: 0.5 },
    { work: `${title}, against no composer and no antialiasing`, ...ratio('small', 'canvas') },
  ]
}

export const pixelArtGroups = { 'pixel art': pixelArt }
