// Draws a ready look on the subject, off the page.
import { EffectComposer, EffectPass, RenderPass, ToneMappingEffect, ToneMappingMode } from 'postprocessing'
import { applyLook, type LookDocument } from 'rennet/vanilla'
import { lookEffects } from 'rennet/vanilla/effects'
import { Color, DirectionalLight, HalfFloatType, HemisphereLight, PerspectiveCamera, Scene, WebGLRenderer } from 'three'
import { copyOf, type Subject } from '../files/subject.js'
import { beforeToneMapping } from '../look/background.js'
import { firstView } from '../look/look.js'
import { toneMappingPlace } from '../look/steps.js'

/** Lines and dots are shares of the frame, so a preview is the middle of a larger one, in which they still show. */
const FRAME = 432
const PREVIEW = 144

let renderer: WebGLRenderer | undefined

/** Returns the picture's address. */
export function drawPreview(look: LookDocument, subject: Subject): string {
  if (!renderer || renderer.getContext().isContextLost()) renderer = new WebGLRenderer()
  renderer.setSize(FRAME, FRAME, false)
  const camera = new PerspectiveCamera(30, 1, 1, 50)
  camera.position.fromArray(firstView(subject)).setLength((4.7 * FRAME) / PREVIEW)
  camera.lookAt(0, 0, 0)
  const sun = new DirectionalLight('white', 2.4)
  sun.position.set(-3.5, 3.5, 4)
  const object = copyOf(subject, 'own')
  const scene = new Scene().add(object, sun, new HemisphereLight('#d6e2ff', '#8f7d6c', 0.9))
  scene.background = new Color(...beforeToneMapping(look.background as string))

  const undo = applyLook(object, look)
  const composer = new EffectComposer(renderer, { frameBufferType: HalfFloatType })
  try {
    const place = toneMappingPlace((look.effects ?? []).map(({ type }) => type))
    const effects = lookEffects(look, { camera })
    const toneMapping = new ToneMappingEffect({ mode: ToneMappingMode.NEUTRAL })
    composer.addPass(new RenderPass(scene, camera))
    for (const effect of [...effects.slice(0, place), toneMapping, ...effects.slice(place)])
      composer.addPass(new EffectPass(camera, effect))
    composer.render(0)
    const margin = (PREVIEW - FRAME) / 2
    const canvas = Object.assign(document.createElement('canvas'), { width: PREVIEW, height: PREVIEW })
    canvas.getContext('2d')!.drawImage(renderer.domElement, margin, margin)
    return canvas.toDataURL()
  } finally {
    undo()
    composer.dispose()
  }
}
