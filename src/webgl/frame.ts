// The buffers of scene/frame on WebGLRenderer, and the definitions that may read them.
import {
  NoBlending,
  NoColorSpace,
  ShaderMaterial,
  Vector2,
  Vector4,
  WebGLRenderTarget,
  type WebGLRenderer,
} from 'three'
import { describeLayer, describeMask } from '../core/describe.js'
import { borrowRenderer } from '../scene/borrow.js'
import { frameAccess } from '../scene/frame/access.js'
import { FrameDrawer } from '../scene/frame/drawer.js'
import type { PassUniforms, Screen } from '../scene/frame/screen.js'
import { bindingIn } from '../scene/frame/survey.js'
import { describeSurfaceWriter } from '../scene/frame/writers.js'
import { assign, undoAfter, type Method } from '../scene/intercept.js'
import type { DefineLayer, DefineMask, FrameAccess } from '../scene/technique.js'
import { layerClassOf, maskClassOf } from './define.js'
import type { Draws } from './draw.js'
import { frames } from './hooks.js'
import type { DrawArguments } from './internals.js'
import { HIGH_PRECISION } from './linker.js'

const VERTEX = 'varying vec2 vScreen; void main() { vScreen = position.xy; gl_Position = vec4(position.xy, 0.5, 1.0); }'
const PASS = 'void main() { gl_FragColor = run(ivec2(gl_FragCoord.xy)); }'

const OVERLAY = `
  uniform mat4 projectionMatrix;
  uniform float logDepthBufFC;
  varying vec2 vScreen;
  void main() {
    vec4 clip;
    gl_FragColor = overlay(vScreen, projectionMatrix, clip);
    gl_FragDepth = clip.z / clip.w;
    #if !defined(USE_REVERSED_DEPTH_BUFFER) && !defined(USE_REVERSEDEPTHBUF)
    gl_FragDepth = 0.5 + 0.5 * gl_FragDepth;
    #endif
    #if defined(USE_LOGARITHMIC_DEPTH_BUFFER) || defined(USE_LOGDEPTHBUF)
    if (isPerspectiveMatrix(projectionMatrix)) gl_FragDepth = 0.5 * log2(1.0 + clip.w) * logDepthBufFC;
    #endif
    #include <colorspace_fragment>
  }`

function createMaterial(code: string, given: PassUniforms, isOverlay: boolean): ShaderMaterial {
  const uniforms = {} as Record<string, { value: unknown }>
  for (const name in given) uniforms[name] = Object.defineProperty({ value: null }, 'value', { get: given[name] })
  const fragmentShader = `${HIGH_PRECISION}#include <common>\n${code}\n${isOverlay ? OVERLAY : PASS}`
  return new ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader })
}

/** `setRenderTarget` applies the target's own viewport and scissor, in place of any that the user had set after it. */
function restoreViewport(renderer: WebGLRenderer, before: Vector4): void {
  const rect = new Vector4()
  if (renderer.getCurrentViewport(rect).equals(before)) return
  renderer.setViewport(renderer.getViewport(rect))
  renderer.setScissor(renderer.getScissor(rect))
  renderer.setScissorTest(renderer.getScissorTest())
}

function createScreen(renderer: WebGLRenderer, draws: Draws, render: Method): Screen {
  const viewport = new Vector4()
  let isOnScreen = false
  return {
    renderer,
    render,
    Target: WebGLRenderTarget,
    isTopDown: false,
    createMaterial,

    destination(camera) {
      const { xr } = renderer
      if (xr.enabled && xr.isPresenting) {
        if (xr.cameraAutoUpdate) xr.updateCamera(camera as never)
        camera = xr.getCamera()
      }
      const { width, height } = renderer.getRenderTarget() ?? renderer.getDrawingBufferSize(new Vector2())
      const whole = new Vector4(0, 0, width, height)
      // The viewport is read at each draw, since three draws what lies behind glass at another size.
      const current = (): Vector4 => ('isArrayCamera' in camera ? whole : renderer.getCurrentViewport(viewport))
      return { camera, width: current().z, height: current().w, viewport: current, toneMapping: new Vector2() }
    },

    borrow() {
      const [target, before] = [renderer.getRenderTarget(), renderer.getCurrentViewport(new Vector4())]
      isOnScreen = !target || 'isXRRenderTarget' in target
      return [
        () => restoreViewport(renderer, before),
        ...borrowRenderer(renderer),
        assign(renderer.xr, { enabled: false }),
        assign(renderer.shadowMap, { autoUpdate: false, needsUpdate: false }),
        assign(renderer.info, { autoReset: false }),
        // A mirror would draw the scene again for nothing.
        assign(renderer, { render() {} }),
      ]
    },

    drawList(scene, camera, target, list, drawn) {
      const { state } = renderer
      const { setMaterial } = state
      const masks = drawn.map(({ layers }) => layers.mask)
      for (const mesh of drawn) if (!list.has(mesh)) mesh.layers.mask = 0
      const setOpaque: typeof setMaterial = (...args) => {
        setMaterial(...args)
        ;(state.setBlending as Method)(NoBlending)
        state.disable(WebGL2RenderingContext.SAMPLE_ALPHA_TO_COVERAGE)
        state.buffers.color.setMask(true)
        state.buffers.depth.setTest(true)
        state.buffers.depth.setMask(true)
      }
      const renderBufferDirect = (...args: DrawArguments): void => {
        const { 3: material, 4: mesh } = args
        const binding = renderer.getRenderTarget() === target && bindingIn(list, mesh, material)
        // The shadow maps are still those of the last frame.
        const { receiveShadow } = mesh
        mesh.receiveShadow = false
        if (binding) draws.drawLayered(args, binding)
        mesh.receiveShadow = receiveShadow
      }
      const undos = [
        () => drawn.forEach(({ layers }, index) => (layers.mask = masks[index])),
        assign(state, { setMaterial: setOpaque }),
        assign(renderer, { renderBufferDirect, autoClear: true }),
      ]
      // A line is tone-mapped and then fogged as its mesh is. Off the screen, three does that only for a headset.
      Object.assign(target, { isXRRenderTarget: isOnScreen })
      target.texture.colorSpace = isOnScreen ? renderer.outputColorSpace : NoColorSpace
      undoAfter(undos, () => {
        renderer.setRenderTarget(target as WebGLRenderTarget)
        render.call(renderer, scene, camera)
      })
    },
  }
}

/** Lets layers read the frame and draw lines from now on. */
export function reachFrame(): FrameAccess {
  let Writer: ReturnType<typeof layerClassOf> | undefined
  frames.createDrawer ??= (...args) =>
    new FrameDrawer(createScreen(...args), new (Writer ??= layerClassOf(describeSurfaceWriter()))())
  return frameAccess
}

export const defineLayer: DefineLayer = (source) =>
  layerClassOf(describeLayer({ ...source } as never), reachFrame()) as never
export const defineMask: DefineMask = (source) =>
  maskClassOf(describeMask({ ...source } as never), reachFrame()) as never
