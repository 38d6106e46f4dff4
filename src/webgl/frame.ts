// The buffers of scene/frame on WebGLRenderer, and the definitions that may read them.
import {
  Color,
  NoBlending,
  NoColorSpace,
  OrthographicCamera,
  ShaderMaterial,
  Vector2,
  Vector4,
  WebGLRenderTarget,
  type Material,
  type WebGLRenderer,
} from 'three'
import { describeLayer, describeMask } from '../core/describe.js'
import { frameAccess } from '../scene/frame/access.js'
import { FrameDrawer } from '../scene/frame/drawer.js'
import type { PassUniforms, Screen } from '../scene/frame/screen.js'
import { bindingIn } from '../scene/frame/survey.js'
import { describeSurfaceWriter } from '../scene/frame/writers.js'
import type { Method } from '../scene/intercept.js'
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

function createMaterial(code: string, given: PassUniforms, isOverlay: boolean): Material {
  const uniforms = {} as Record<string, { value: unknown }>
  for (const name in given) uniforms[name] = Object.defineProperty({ value: null }, 'value', { get: given[name] })
  const fragmentShader = `${HIGH_PRECISION}#include <common>\n${code}\n${isOverlay ? OVERLAY : PASS}`
  return new ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader })
}

function createScreen(renderer: WebGLRenderer, draws: Draws, render: Method): Screen {
  const [flat, viewport] = [new OrthographicCamera(), new Vector4()]
  let isOnScreen = false
  return {
    renderer,
    isTopDown: false,
    createMaterial,
    createTarget: (options) => new WebGLRenderTarget(1, 1, options),

    destination(camera) {
      const { xr } = renderer
      if (xr.enabled && xr.isPresenting) {
        if (xr.cameraAutoUpdate) xr.updateCamera(camera as never)
        camera = xr.getCamera()
      }
      const { width, height } = renderer.getRenderTarget() ?? renderer.getDrawingBufferSize(new Vector2())
      const whole = new Vector4(0, 0, width, height)
      // It is read at each draw, since three draws what lies behind glass at another size.
      const current = (): Vector4 => ('isArrayCamera' in camera ? whole : renderer.getCurrentViewport(viewport))
      return { camera, width: current().z, height: current().w, viewport: current, toneMapping: new Vector2() }
    },

    borrow() {
      const { xr, shadowMap, info, autoClear, autoClearColor, autoClearDepth, render: hooked } = renderer
      const target = [
        renderer.getRenderTarget(),
        renderer.getActiveCubeFace(),
        renderer.getActiveMipmapLevel(),
      ] as const
      const [color, alpha] = [renderer.getClearColor(new Color()), renderer.getClearAlpha()]
      const before = renderer.getCurrentViewport(new Vector4())
      isOnScreen = !target[0] || 'isXRRenderTarget' in target[0]
      const [{ enabled }, { autoUpdate, needsUpdate }, { autoReset }] = [xr, shadowMap, info]
      xr.enabled = shadowMap.autoUpdate = shadowMap.needsUpdate = info.autoReset = false
      // A mirror would draw the scene again for nothing.
      Object.assign(renderer, { autoClearColor: true, autoClearDepth: true, render() {} })
      renderer.setClearColor(0, 0)
      return () => {
        Object.assign(renderer, { autoClear, autoClearColor, autoClearDepth, render: hooked })
        Object.assign(shadowMap, { autoUpdate, needsUpdate })
        xr.enabled = enabled
        info.autoReset = autoReset
        renderer.setRenderTarget(...target)
        renderer.setClearColor(color, alpha)
        if (renderer.getCurrentViewport(viewport).equals(before)) return
        // These were set after the target, whose own have just taken their place.
        renderer.setViewport(renderer.getViewport(viewport))
        renderer.setScissor(renderer.getScissor(viewport))
        renderer.setScissorTest(renderer.getScissorTest())
      }
    },

    drawCast(scene, camera, target, cast, drawn) {
      const { renderBufferDirect, state } = renderer
      const { setMaterial } = state
      const masks = drawn.map(({ layers }) => layers.mask)
      for (const mesh of drawn) if (!cast.has(mesh)) mesh.layers.mask = 0
      state.setMaterial = (...args) => {
        setMaterial(...args)
        ;(state.setBlending as Method)(NoBlending)
        state.disable(WebGL2RenderingContext.SAMPLE_ALPHA_TO_COVERAGE)
        state.buffers.color.setMask(true)
        state.buffers.depth.setTest(true)
        state.buffers.depth.setMask(true)
      }
      renderer.renderBufferDirect = (...args: DrawArguments) => {
        const { 3: material, 4: mesh } = args
        const binding = renderer.getRenderTarget() === target && bindingIn(cast, mesh, material)
        // The shadows are still those of the last frame.
        const { receiveShadow } = mesh
        mesh.receiveShadow = false
        if (binding) draws.drawLayered(args, binding)
        mesh.receiveShadow = receiveShadow
      }
      try {
        // A line is tone-mapped and then fogged as its mesh is. Off the screen, three does that only for a headset.
        Object.assign(target, { isXRRenderTarget: isOnScreen })
        target.texture.colorSpace = isOnScreen ? renderer.outputColorSpace : NoColorSpace
        renderer.autoClear = true
        renderer.setRenderTarget(target as WebGLRenderTarget)
        render.call(renderer, scene, camera)
      } finally {
        drawn.forEach(({ layers }, index) => (layers.mask = masks[index]))
        Object.assign(renderer, { renderBufferDirect })
        state.setMaterial = setMaterial
      }
    },

    drawPass(pass, target) {
      renderer.autoClear = false
      renderer.setRenderTarget(target as WebGLRenderTarget)
      render.call(renderer, pass, flat)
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
