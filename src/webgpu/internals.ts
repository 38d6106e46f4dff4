// The kit's only reads of WebGPURenderer's internals.
import {
  getConsoleFunction,
  setConsoleFunction,
  type Light,
  type LightShadow,
  type Material,
  type Object3D,
} from 'three'
import { property, select, vec2 } from 'three/tsl'
import {
  RenderObjectRefreshType,
  type LightingModel,
  type Node,
  type NodeBuilder,
  type Renderer,
  type RenderPipeline,
} from 'three/webgpu'
import { override, undoAll, type Method, type Undo } from '../scene/intercept.js'
import type { StandIn } from './part.js'

export const STAND_IN = /* @__PURE__ */ Symbol('stand-in')

type Drawn = { renderer: Renderer | null; material: (Material & { [STAND_IN]?: StandIn }) | null }

/** The stand-in of the mesh that is being drawn. three's shadow material has none, so there it is the source's. */
export const standInOf = ({ renderer, material }: Drawn): StandIn =>
  material![STAND_IN] ??
  (renderer as unknown as { _currentSourceMaterial: Drawn['material'] })._currentSourceMaterial![STAND_IN]!

/** Passes and shadows are drawn once per frame, and three counts frames by the browser's. This starts another. */
export function startFrame(renderer: Renderer): void {
  ;(renderer as unknown as { _nodes: { nodeFrame: { frameId: number } } })._nodes.nodeFrame.frameId++
}

/** A pipeline's picture is tested against the canvas's depth, which hides it where nothing has cleared that, as in a View. */
export function ignoringDepth(pipeline: RenderPipeline): RenderPipeline {
  ;(pipeline as unknown as { _quadMesh: { material: Material } })._quadMesh.material.depthTest = false
  return pipeline
}

/** Gives each draw the blending of the material that `stateOf` returns, and keeps its shader. Returns the undo. */
export function drawWithState(renderer: Renderer, stateOf: (object: Object3D, material: Material) => Material): Undo {
  const wrap = (owner: Record<string, Method>, name: string, inner = owner[name]): Undo =>
    override(owner, {
      [name](drawn: { object: Object3D; material: Material }, info: unknown) {
        const { object, material } = drawn
        drawn.material = stateOf(object, material)
        inner.call(owner, drawn, info)
        drawn.material = material
      },
    })
  const { _pipelines, backend } = renderer as unknown as Record<string, Record<string, Method>>
  const undos = [wrap(_pipelines, 'updateForRender'), wrap(backend, 'draw')]
  return () => undoAll(undos)
}

interface Observer {
  hasNode: boolean
  needsRefresh(renderObject: never, frame: unknown): number
}

const observerOf = (builder: NodeBuilder): Observer => (builder as unknown as { observer: Observer }).observer

/** three skips the uniforms of a material that has no nodes of its own and seems unchanged. */
export function alwaysRefresh(builder: NodeBuilder): void {
  observerOf(builder).hasNode = true
}

/** Lets three skip the uniforms of a draw, unless `hasChanged` is true of that draw. */
export function refreshWhen(builder: NodeBuilder, hasChanged: (renderObject: never) => boolean): void {
  const observer = observerOf(builder)
  const { needsRefresh } = observer
  observer.needsRefresh = (renderObject, frame) => {
    const need = needsRefresh.call(observer, renderObject, frame)
    return hasChanged(renderObject) ? RenderObjectRefreshType.FULL : need
  }
}

/** Runs `task`, and keeps the pipelines and shaders that it frees. Returns the functions that free them after all. */
export function keepingPipelines(renderer: Renderer, task: () => void): Map<object, () => void> {
  const pipelines = (renderer as unknown as { _pipelines: Record<string, Method> })._pipelines
  const kept = new Map<object, () => void>()
  const later = (name: string, release = pipelines[name]): object => ({
    // One that is in use again is freed by its new user.
    [name]: (item: { usedTimes: number }) => kept.set(item, () => item.usedTimes || release.call(pipelines, item)),
  })
  const undo = override(pipelines, { ...later('_releasePipeline'), ...later('_releaseProgram') })
  task()
  undo()
  return kept
}

type Usage = Record<'textures' | 'samplers' | 'uniform buffers' | 'varyings' | 'vertex buffers', number>
type Attribute = { name: string; node?: { attribute?: object } }
type Flags = Record<string, boolean | undefined>

/** What a built shader needs, in the stage that needs most. */
export function usageOf(builder: NodeBuilder): Usage {
  const { bindings, varyings, builtins, attributes, bufferAttributes } = builder as unknown as {
    builtins: { fragment?: Map<string, unknown> }
    attributes: Attribute[]
    bufferAttributes: Attribute[]
    bindings: Record<string, Record<string, Flags[]>>
    varyings: Flags[]
  }
  const stages = Object.values(bindings).map((groups) => Object.values(groups).flat())
  const most = (is: (binding: Flags) => unknown): number => Math.max(...stages.map((list) => list.filter(is).length))
  const buffers = [...attributes, ...bufferAttributes].map(({ name, node }) => {
    const attribute = node?.attribute ?? builder.geometry.getAttribute(name)
    return (attribute as { data?: object } | undefined)?.data ?? attribute
  })
  // WebGPU counts some of a fragment's built-in inputs as varyings.
  const inputs = ['front_facing', 'sample_index', 'sample_mask'].filter((name) => builtins.fragment?.has?.(name))
  return {
    textures: most((binding) => binding.isSampledTexture),
    samplers: most((binding) => binding.isSampler && !binding.isSampledTexture),
    'uniform buffers': most((binding) => binding.isUniformBuffer),
    varyings: varyings.filter((varying) => varying.needsInterpolation).length + inputs.length,
    'vertex buffers': new Set(buffers.filter(Boolean)).size,
  }
}

export function limitsOf({ backend }: Renderer): Usage {
  const { device, gl } = backend as unknown as {
    device?: { limits: Record<string, number> }
    gl: WebGL2RenderingContext
  }
  const limit = (onWebGPU: string, onWebGL: keyof typeof gl): number =>
    device ? device.limits[onWebGPU] : gl.getParameter(gl[onWebGL] as number)
  return {
    textures: limit('maxSampledTexturesPerShaderStage', 'MAX_TEXTURE_IMAGE_UNITS'),
    samplers: limit('maxSamplersPerShaderStage', 'MAX_TEXTURE_IMAGE_UNITS'),
    'uniform buffers': limit('maxUniformBuffersPerShaderStage', 'MAX_FRAGMENT_UNIFORM_BLOCKS'),
    varyings: limit('maxInterStageShaderVariables', 'MAX_VARYING_VECTORS'),
    'vertex buffers': limit('maxVertexBuffers', 'MAX_VERTEX_ATTRIBS'),
  }
}

/** Ends a build, so that three draws its own plain material this once. three would log the error that does it. */
export function buildPlain(): never {
  const log = getConsoleFunction()
  setConsoleFunction(() => setConsoleFunction(log))
  throw new Error('The stack was refused.')
}

/** Assigns a variable that a varying reads. three 0.188 counts that read too late, and drops what the value is made from. */
export function assignForVarying(variable: Node<'vec3'>, value: Node<'vec3'>): void {
  variable.assign(value)
  Object.assign(property('vec3'), { isDeadCode: () => false }).assign(variable)
}

/** Whether a statement holds a function that three calls only later: an `If`, a `Loop`, or an `Fn` without a result. */
export function runsLater(node: Node): boolean {
  const { type, ifNode, shaderNode } = node as Node & { ifNode?: object; shaderNode?: Node }
  return type === 'LoopNode' || (!!ifNode && 'jsFunc' in ifNode) || shaderNode?.nodeType === 'void'
}

export const needsVelocity = (builder: NodeBuilder): boolean =>
  (builder as unknown as { needsPreviousData(): boolean }).needsPreviousData()

export interface LightNode extends Node {
  light?: Light & { shadow?: LightShadow }
  colorNode?: Node<'vec3'>
  coneCosNode?: Node<'float'>
  setupShadow?(builder: NodeBuilder): void
}

export function lightNodesOf(builder: NodeBuilder): LightNode[] {
  const { lightsNode } = builder as unknown as { lightsNode: { getLightNodes(builder: NodeBuilder): LightNode[] } }
  return lightsNode.getLightNodes(builder)
}

/** Where `isIdle`, a standard material that has started its lighting does without its table of reflectances. */
export function skipReflectances(model: LightingModel, isIdle: Node<'bool'>): void {
  const { dfg } = model as { dfg?: { node: Node<'vec2'> } }
  if (dfg) dfg.node = select(isIdle, vec2(0.5), dfg.node)
}
