import { EffectPass } from 'postprocessing'
import { PointillismEffect, pointillismPresets } from 'rennet/vanilla/effects'
import * as THREE from 'three'
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js'
import { differingShare } from '../compat/difference.js'
import { createArt } from '../compat/art.js'
import { createRenderer, frameTime } from './frames.js'
import { kuwahara, sevenTaps } from './hand/passes.js'
import { checkSamePicture, race } from './measure.js'

const [WIDTH, HEIGHT] = [1280, 720]
/** The frame is drawn once, with its lower half closer than this and its upper half further. */
const MIDDLE = 10

/** Passes over one frame of half floats, as React's composer has. Each shades a strip of it, to keep the run short. */
function createStage(stripWidth) {
  const renderer = createRenderer(1)
  const camera = new THREE.PerspectiveCamera(50, WIDTH / HEIGHT, 0.1, 100)
  const depthTexture = new THREE.DepthTexture(WIDTH, HEIGHT, THREE.FloatType)
  const input = new THREE.WebGLRenderTarget(WIDTH, HEIGHT, { type: THREE.HalfFloatType, depthTexture })
  const output = new THREE.WebGLRenderTarget(WIDTH, HEIGHT, { depthBuffer: false })
  output.scissor.set((WIDTH - stripWidth) / 2, 0, stripWidth, HEIGHT)
  output.scissorTest = true

  const map = Object.assign(createArt(), { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping })
  map.repeat.setScalar(30)
  const wall = new THREE.Mesh(new THREE.PlaneGeometry(60, 60), new THREE.MeshBasicMaterial({ map }))
  wall.position.z = -MIDDLE
  wall.rotation.x = -0.6
  renderer.setRenderTarget(input)
  renderer.render(wall, camera)
  renderer.autoClear = false

  const contender = (draw) => ({
    time: () => frameTime(renderer, draw),
    picture() {
      draw()
      const strip = new Uint8Array(stripWidth * HEIGHT * 4)
      renderer.readRenderTargetPixels(output, ...output.scissor, strip)
      return strip
    },
  })
  return {
    camera,
    kit(props) {
      const pass = new EffectPass(camera, new PointillismEffect({ camera, ...props }))
      pass.setSize(WIDTH, HEIGHT)
      pass.setDepthTexture(depthTexture)
      pass.initialize(renderer, true, THREE.HalfFloatType)
      return contender(() => pass.render(renderer, input, output, 0))
    },
    hand(main) {
      const quad = new FullScreenQuad(
        new THREE.ShaderMaterial({
          uniforms: { frame: { value: input.texture }, depths: { value: depthTexture } },
          vertexShader: 'varying vec2 vUv; void main() { vUv = uv; gl_Position = vec4(position.xy, 0.0, 1.0); }',
          fragmentShader: `uniform sampler2D frame, depths; varying vec2 vUv; void main() {${main}}`,
        }),
      )
      return contender(() => (renderer.setRenderTarget(output), quad.render(renderer)))
    },
  }
}

const COPY = 'gl_FragColor = texture(frame, vUv);'

async function original(work, near, most) {
  const stage = createStage(256)
  const props = { ...pointillismPresets.original, near }
  const [kit, hand] = [stage.kit(props), stage.hand(sevenTaps(stage.camera, props))]
  checkSamePicture('The seven-tap pass', hand.picture(), kit.picture(), stage.hand(COPY).picture())
  const { ratio } = await race({ kit: kit.time, hand: hand.time })
  return [{ work, ...ratio('kit', 'hand'), most }]
}

async function dabs() {
  const stage = createStage(48)
  // A disc with the area of a default dab, which is 1.05 × 1.5% of the height in radius and 1.8 times as long as wide.
  const radius = Math.round((1.05 * 0.015 * HEIGHT) / Math.sqrt(1.8))
  const [kit, hand] = [stage.kit({ near: 0, depthMaskBase: 1 }), stage.hand(kuwahara(radius))]
  for (const { picture } of [kit, hand]) {
    if (differingShare(picture(), stage.hand(COPY).picture(), 3) < 0.1) throw new Error('A filter painted too little.')
  }
  const { ratio } = await race({ kit: kit.time, hand: hand.time })
  return [
    { work: `Dabs, against an eight-sector Kuwahara filter of radius ${radius}`, ...ratio('kit', 'hand'), most: 0.2 },
  ]
}

export const pointillismGroups = {
  'pointillism original': () => original('Pointillism original, against a seven-tap pass', 0, 1.05),
  'pointillism near': () => original('Pointillism original, with half the frame closer than near', MIDDLE, 0.8),
  'pointillism dabs': dabs,
}
