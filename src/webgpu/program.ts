import type { Mesh } from 'three'
import {
  float,
  normalLocal,
  OnObjectUpdate,
  positionLocal,
  positionPrevious,
  renderGroup,
  uniform,
  uv,
  vec3,
} from 'three/tsl'
import type { NodeBuilder, NodeFrame, TextureNode } from 'three/webgpu'
import { passOf, TECHNIQUE, type Draw, type Layer } from '../core/layer.js'
import type { Mask } from '../core/mask.js'
import { trackMesh, type Plan } from '../core/plan.js'
import { isForeign } from '../scene/kinds.js'
import { hasSoftEdges } from '../scene/soft-edges.js'
import { readsContext } from '../core/definition.js'
import { needsVelocity, STAND_IN, standInOf } from './internals.js'
import { settle } from './lib/math.js'
import type { Fragment, NodePart, Stage, Vertex } from './part.js'
import type { StandIn } from './stand-in.js'
import type { Bool, Float } from './types.js'
import { textureUniform, Uniforms } from './uniforms.js'

/** A mask's number at the running stage. */
export type MaskShader = (mask: Mask, layer: Layer, stage: Stage, at: Vertex, $: never) => Float

/** Of the values that stages pass on. */
const TYPES = {
  texel: 'vec4',
  alpha: 'float',
  coverage: 'float',
  albedo: 'vec3',
  glow: 'vec3',
  unlit: 'float',
  roughness: 'float',
  metalness: 'float',
  light: 'vec3',
}

type State = Pick<NodeFrame, 'renderer' | 'camera' | 'object' | 'material'> & { frameId?: number }

/** Tells a stand-in's draw what it is, and returns it. */
function startDraw(state: State): StandIn {
  const { renderer, camera, object, material } = state
  const standIn = standInOf(state)
  const { draw, binding } = standIn
  draw.mesh = object as Mesh
  draw.pass = passOf(renderer!, renderer!.info.calls)
  draw.multisampled = renderer!.currentSamples > 1
  // A shadow keeps the scene's camera.
  if (STAND_IN in material! || !draw.camera) draw.camera = camera!
  if (binding!.stack.isOwn) trackMesh(binding!.plan, draw.mesh)
  return standIn
}

/** Runs a plan's stages into the shader that three is building, and feeds their uniforms at each draw. */
export class Program {
  readonly plan: Plan
  /** Of the layer that is on view. */
  #number: Float
  readonly #builder: NodeBuilder
  readonly #inShadow: boolean
  /** For each layer and mask, in the plan's order. */
  #uniforms: Uniforms<Draw>[]
  /** The same with the last frame's values, if the pass writes velocity. */
  readonly #previous: Uniforms<Draw>[] | undefined
  /** The product of each layer's masks at this fragment. */
  readonly #masks = new Map<Layer, Float | undefined>()
  readonly #softEdges = uniform(false)
  readonly #map: TextureNode | undefined
  /** For each of three's render objects, the values that it last uploaded for itself. */
  readonly #uploaded = new WeakMap<object, number[]>()
  #sharedIn = -1

  constructor(builder: NodeBuilder, inShadow: boolean) {
    const { binding, draw, isCrowd } = startDraw(builder as unknown as State)
    const { plan } = binding!
    this.plan = plan
    this.#builder = builder
    const sharesUniforms = isCrowd && !inShadow
    this.#inShadow = inShadow
    this.#number = float(plan.layers[plan.maskOnView]?.[TECHNIQUE].number ?? 0)
    const createUniforms = (shares: boolean): Uniforms<Draw>[] =>
      plan.layers.flatMap((layer) =>
        [layer, ...layer.masks].map((instance) => {
          const technique = instance[TECHNIQUE]
          const isShared = (name: string): boolean => shares && !(plan.perMesh && readsContext(technique, name))
          return new Uniforms(technique, instance, { ...draw, layer }, isShared, plan.baked.get(instance))
        }),
      )
    this.#uniforms = createUniforms(sharesUniforms)
    if (plan.movesVertices && needsVelocity(builder)) this.#previous = createUniforms(false)
    if (sharesUniforms) this.#softEdges.setGroup(renderGroup)
    // A node material's own colorNode takes the place of its map.
    const { map, colorNode } = draw.material as Draw['material'] & { colorNode?: unknown }
    this.#map = map && !colorNode && !isForeign(draw.material) ? textureUniform(map) : undefined

    OnObjectUpdate((frame) => void this.#update(frame, inShadow))
  }

  /** Whether a draw of a crowd has values of its own that differ from those of its last. */
  hasChanged(renderObject: object & State): boolean {
    this.#update(renderObject, false)
    let last = this.#uploaded.get(renderObject)
    if (!last) this.#uploaded.set(renderObject, (last = [1]))
    last[0] = 0
    let at = 1
    for (const uniforms of this.#uniforms) at = uniforms.record(last, at)
    return last[0] === 1
  }

  #update(state: State, inShadow: boolean): void {
    const { binding, draw } = startDraw(state)
    const { instances } = binding!.plan
    const withShared = this.#sharedIn !== draw.pass
    this.#sharedIn = draw.pass
    if (this.#map) this.#map.value = draw.material.map ?? this.#map.value
    if (this.#map?.value.matrixAutoUpdate) this.#map.value.updateMatrix()
    this.#softEdges.value = !inShadow && hasSoftEdges(draw)
    for (let index = 0; index < instances.length; index++) {
      if (!('isMask' in instances[index])) draw.layer = instances[index] as Layer
      this.#uniforms[index].update(instances[index], draw, withShared)
      if (state.frameId !== undefined) this.#previous?.[index].lag(instances[index], draw, draw.mesh, state.frameId)
    }
    draw.mesh = undefined as never
  }

  get softEdges(): Bool {
    return this.#softEdges
  }

  has(stage: keyof NodePart): boolean {
    return this.plan.parts.flat().some((part) => (part as NodePart)[stage])
  }

  /** Only the first layer can hide the map, since any other may read it. */
  get hidesMap(): Bool | undefined {
    const part = (this.plan.parts[0] as NodePart[]).find(({ hidesMap }) => hidesMap)
    return part?.hidesMap!(this.#nodesOf(this.plan.layers[0]))
  }

  /** Moves the vertex, and for velocity moves last frame's vertex as the layers did then. */
  moveVertex(): void {
    if (this.#previous) {
      const [position, uniforms] = [positionLocal.toVar(), this.#uniforms]
      const normal = this.#builder.geometry.hasAttribute('normal') && normalLocal.toVar()
      this.#uniforms = this.#previous
      this.runVertex('vertex')
      this.#uniforms = uniforms
      positionPrevious.addAssign(positionLocal.sub(position))
      positionLocal.assign(position)
      if (normal) normalLocal.assign(normal)
    }
    this.runVertex('vertex')
  }

  runVertex(stage: 'vertex' | 'varyings'): void {
    const vertex: Vertex = { builder: this.#builder, inShadow: this.#inShadow, masks: undefined }
    this.#each(stage, (part, layer) => {
      if (stage === 'vertex') vertex.masks = this.#masksOf(layer, stage, vertex)
      part[stage]!(vertex, this.#nodesOf(layer))
    })
  }

  runFragment(stage: Exclude<Stage, 'vertex'>, fragment: Fragment): void {
    const onView = this.plan.layers[this.plan.maskOnView]
    const enter = (layer: Layer): void => {
      // The layer's later stages use the same number.
      if (!this.#masks.has(layer)) this.#masks.set(layer, this.#masksOf(layer, stage, fragment))
      fragment.masks = this.#masks.get(layer)
      fragment.mask = layer === onView ? this.#number : float(1)
    }
    this.#each(stage, (part, layer) => {
      enter(layer)
      const before = { ...fragment }
      part[stage]!(fragment, this.#nodesOf(layer))
      if (layer === onView) this.#number = settle('float', fragment.mask)
      // A node runs where it is first used. That could be a later layer's branch, where derivatives are undefined.
      for (const [name, type] of Object.entries(TYPES) as [keyof typeof TYPES, 'float'][])
        if (fragment[name] !== before[name]) fragment[name] = settle(type, fragment[name] as Float) as never
    })
    if (onView && stage === 'light') enter(onView)
  }

  /** The number of the layer that is on view, times its masks. */
  get mask(): Float {
    return this.#number.saturate().mul(this.#masks.get(this.plan.layers[this.plan.maskOnView]) ?? 1)
  }

  createFragment(): Fragment {
    const texture = this.#map
    const matrix = texture && uniform(texture.value.matrix).onObjectUpdate(() => texture.value.matrix)
    const mapUv = matrix?.mul(vec3(uv(texture!.value.channel), 1)).xy.toVarying()
    const map = texture && { texture, uv: mapUv! }
    const fragment = { builder: this.#builder, inShadow: this.#inShadow, map, coverage: float(1), glow: vec3(0) }
    return fragment as unknown as Fragment
  }

  #nodesOf(layer: Layer, offset = 0): never {
    return this.#uniforms[this.plan.instances.indexOf(layer) + offset].nodes
  }

  #masksOf(layer: Layer, stage: Stage, at: Vertex): Float | undefined {
    const values = layer.masks.map((mask, index) =>
      (mask[TECHNIQUE].shader as MaskShader)(mask, layer, stage, at, this.#nodesOf(layer, 1 + index)),
    )
    return values.length
      ? settle(
          'float',
          values.reduce((product, value) => product.mul(value)),
        )
      : undefined
  }

  #each(stage: keyof NodePart, run: (part: NodePart, layer: Layer) => void): void {
    const done = new Set<NodePart>()
    this.plan.parts.forEach((parts, index) => {
      for (const part of parts as NodePart[]) {
        if (part[stage] && !done.has(part)) run(part, this.plan.layers[index])
        done.add(part)
      }
    })
  }
}
