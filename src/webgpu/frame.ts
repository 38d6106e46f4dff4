// The buffers of scene/frame on WebGPURenderer, and the definitions that may read them.
import { RenderTarget, Vector2, Vector4, WebGPUCoordinateSystem, type Material, type Texture } from 'three'
import {
  cameraFar,
  cameraNear,
  cameraProjectionMatrix,
  depth,
  Fn,
  positionGeometry,
  uniform,
  vec4,
  viewZToLogarithmicDepth,
} from 'three/tsl'
import { NodeMaterial, type Node, type NodeBuilder, type WebGPURenderer } from 'three/webgpu'
import { describeLayer, describeMask } from '../core/describe.js'
import { borrowRenderer } from '../scene/borrow.js'
import { frameAccess } from '../scene/frame/access.js'
import { FrameDrawer } from '../scene/frame/drawer.js'
import type { PassUniforms, Screen } from '../scene/frame/screen.js'
import { bindingIn } from '../scene/frame/survey.js'
import { describeSurfaceWriter } from '../scene/frame/writers.js'
import { assign, type Method } from '../scene/intercept.js'
import type { DefineLayer, DefineMask, FrameAccess } from '../scene/technique.js'
import { toneMappingOf } from '../scene/tone-mapping.js'
import { layerClassOf, maskClassOf } from './define.js'
import { GlslModule, type Declaration } from './glsl/module.js'
import { nextPrefix } from './glsl-library.js'
import { frames } from './hooks.js'
import { standInFor } from './stand-in.js'
import { textureUniform } from './uniforms.js'

function createMaterial(code: string, uniforms: PassUniforms, isOverlay: boolean): Material {
  const resolve = ({ name, type }: Declaration): Node =>
    type === 'sampler2D'
      ? textureUniform(uniforms[name]() as Texture).onObjectUpdate(uniforms[name] as () => Texture)
      : uniform(uniforms[name]() as Vector4).onObjectUpdate(uniforms[name] as () => Vector4)
  const color = Fn((builder: NodeBuilder) => {
    const sources = [{ code }, { code: isOverlay ? '' : 'vec4 pass() { return run(ivec2(gl_FragCoord.xy)); }' }]
    const module = new GlslModule({ stage: 'fragment', sources, prefix: nextPrefix(builder), resolve })
    if (!isOverlay) return module.call('pass')!
    const { renderer, camera } = builder as NodeBuilder & { camera: { isPerspectiveCamera?: boolean } }
    const clip = vec4(0).toVar()
    const result = module.call('overlay', positionGeometry.xy, cameraProjectionMatrix, clip)!
    const isFromZero = renderer.coordinateSystem === WebGPUCoordinateSystem || renderer.reversedDepthBuffer
    let z = isFromZero ? clip.z.div(clip.w) : clip.z.div(clip.w).mul(0.5).add(0.5)
    if (renderer.logarithmicDepthBuffer && camera.isPerspectiveCamera)
      z = viewZToLogarithmicDepth(clip.w.negate(), cameraNear, cameraFar) as never
    depth.assign(z).toStack()
    return result
  })()
  // Only an output node can be negative, and only a colour that is one joins a pass's several outputs.
  const nodes = isOverlay ? { outputNode: color } : { fragmentNode: color }
  return Object.assign(new NodeMaterial(), nodes, { vertexNode: vec4(positionGeometry.xy, 0.5, 1) })
}

function createScreen(renderer: WebGPURenderer, render: Method): Screen {
  return {
    renderer: renderer as never,
    render,
    Target: RenderTarget,
    isTopDown: true,
    createMaterial,

    destination(camera) {
      const { xr } = renderer
      const target = renderer.getRenderTarget() ?? renderer.getOutputRenderTarget()
      if (xr.isPresenting && renderer.isOutputTarget) {
        if (xr.cameraAutoUpdate) xr.updateCamera(camera as never)
        camera = xr.getCamera()
      }
      const size = target ?? renderer.getDrawingBufferSize(new Vector2())
      const ratio = target ? 1 : renderer.getPixelRatio()
      const view = (target?.viewport.clone() ?? renderer.getViewport(new Vector4())).multiplyScalar(ratio).floor()
      if ('isArrayCamera' in camera) view.set(0, 0, size.width, size.height)
      view.y = size.height - view.y - view.w
      const unit = 'isArrayCamera' in camera ? ratio : 1
      const [width, height] = [Math.round(view.z / unit), Math.round(view.w / unit)]
      const toneMapping = toneMappingOf(renderer as never, false).clone()
      return { camera, width, height, viewport: () => view, toneMapping }
    },

    borrow() {
      const [outputs, drawFunction] = [renderer.getMRT(), renderer.getRenderObjectFunction()]
      renderer.setMRT(null).setRenderObjectFunction(null)
      return [
        () => renderer.setMRT(outputs).setRenderObjectFunction(drawFunction),
        ...borrowRenderer(renderer as never),
        assign(renderer, { opaque: true, transparent: true }),
      ]
    },

    drawList(scene, camera, target, list) {
      const draw: Method = (mesh, world, eye, geometry, material, ...rest) => {
        // A mirror may draw the scene in the middle of this.
        if (renderer.getRenderTarget() !== target)
          return (renderer.renderObject as Method)(mesh, world, eye, geometry, material, ...rest)
        const binding = !material.isShaderMaterial && bindingIn(list, mesh, material)
        if (!binding) return
        const { receiveShadow } = mesh
        mesh.receiveShadow = false
        const standIn = standInFor(binding, renderer, mesh)
        ;(renderer.renderObject as Method)(mesh, world, eye, geometry, standIn.material, ...rest)
        mesh.receiveShadow = receiveShadow
      }
      renderer.autoClear = true
      renderer.setRenderTarget(target)
      renderer.setRenderObjectFunction(draw)
      render.call(renderer, scene, camera)
      renderer.setRenderObjectFunction(null)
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
