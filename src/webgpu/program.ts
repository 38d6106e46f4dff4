import { Color, type Mesh, type Texture } from 'three'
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
import { passOf, type MeshDraw } from '../core/draw.js'
import { TECHNIQUE, type Layer, type Mask } from '../core/layer.js'
import { combineOf } from '../core/mask.js'
import { STATE } from '../core/parameter-state.js'
import type { Plan } from '../core/plan.js'
import { hasSoftEdges } from '../scene/soft-edges.js'
import type { MapOf } from './glsl-inputs.js'
import { glslRunner } from './glsl-stages.js'
import { needsVelocity, STAND_IN, standInOf } from './internals.js'
import { settle } from './math.js'
import type { Fragment, FragmentStep, MaterialMap, NodePart, Place, StandIn } from './part.js'
import type { Bool, Float } from './types.js'
import { textureUniform, Uniforms } from './uniforms.js'

/** A mask's value at the running stage, unless it can't be worked out there. */
export type MaskShader = (mask: Mask, layer: Layer, stage: 'vertex' | FragmentStep, at: Place) => Float | undefined

/** A layer's `surface.mask`. */
export function surfaceMaskOf({ surfaceMasks }: Fragment, layer: Layer): Float {
  if (!surfaceMasks.has(layer)) surfaceMasks.set(layer, settle('float', float(1)))
  return surfaceMasks.get(layer)!
}

/** A node material's own nodes take the place of these maps. */
const REPLACED_BY = { map: 'colorNode', emissiveMap: 'emissiveNode' }

type Slot = keyof typeof REPLACED_BY

function textureIn({ material, isCustom }: MeshDraw, slot: Slot): Texture | undefined {
  const slots = material as unknown as Record<string, Texture | null>
  return (!isCustom && !slots[REPLACED_BY[slot]] && slots[slot]) || undefined
}

/** The types of the values that a `Fragment` passes from stage to stage. */
const TYPES = {
  texel: 'vec4',
  alpha: 'float',
  coverage: 'float',
  albedo: 'vec3',
  glow: 'vec3',
  emissive: 'vec3',
  unlit: 'float',
  roughness: 'float',
  metalness: 'float',
  light: 'vec3',
}

type State = Pick<NodeFrame, 'renderer' | 'camera' | 'scene' | 'object' | 'material'> & { frameId?: number }

/** Fills in the `draw` of the stand-in that three is drawing, and returns the stand-in. */
function startDraw(state: State): StandIn {
  const { renderer, scene, camera, object, material } = state
  const standIn = standInOf(state)
  const { draw, binding } = standIn
  draw.mesh = object as Mesh
  draw.renderer = renderer as never
  draw.pass = passOf(renderer!, renderer!.info.calls)
  draw.multisampled = renderer!.currentSamples > 1
  draw.mapsBackground = scene?.background instanceof Color && !scene.backgroundNode
  // A shadow keeps the scene's camera.
  if (STAND_IN in material! || !binding.draw.camera) binding.draw.camera = camera!
  draw.camera = binding.draw.camera
  return standIn
}

/** Runs a plan's stages into the shader that three is building, and feeds their uniforms at each draw. */
export class Program {
  readonly plan: Plan
  readonly softEdges = uniform(false)
  readonly #builder: NodeBuilder
  readonly #inShadow: boolean
  /** For each layer and mask, in the plan's order. */
  readonly #uniforms: Uniforms<MeshDraw>[]
  /** The same with the last frame's values, if the pass writes velocity. */
  readonly #previous: Uniforms<MeshDraw>[] | undefined
  /** The product of each layer's masks at this fragment. */
  readonly #masks = new Map<Layer, Float | undefined>()
  /** The material's maps that the layers read. */
  readonly #maps = new Map<Slot, MaterialMap>()
  readonly #draw: MeshDraw
  /** For each of three's render objects, the values that it last uploaded for itself. */
  readonly #uploaded = new WeakMap<object, number[]>()
  #sharedIn = -1

  constructor(builder: NodeBuilder, inShadow: boolean) {
    const { binding, draw, isCrowd } = startDraw(builder as unknown as State)
    const { plan } = binding
    this.plan = plan
    this.#builder = builder
    this.#inShadow = inShadow
    this.#draw = draw
    const sharesUniforms = isCrowd && !inShadow
    const createUniforms = (shares: boolean): Uniforms<MeshDraw>[] =>
      plan.layers.flatMap((layer) =>
        [layer, ...layer.masks].map((instance) => {
          const technique = instance[TECHNIQUE]
          const isShared = (name: string): boolean => shares && !technique.meshUniforms[name]
          return new Uniforms(technique, instance, { ...draw, layer }, isShared, plan.baked.get(instance))
        }),
      )
    this.#uniforms = createUniforms(sharesUniforms)
    if (plan.movesVertices && needsVelocity(builder)) this.#previous = createUniforms(false)
    if (sharesUniforms) this.softEdges.setGroup(renderGroup)

    OnObjectUpdate((frame) => void this.#update(frame))
  }

  /** Whether a draw of a crowd has values of its own that differ from those of its last. */
  hasChanged(renderObject: object & State): boolean {
    this.#update(renderObject)
    let last = this.#uploaded.get(renderObject)
    if (!last) this.#uploaded.set(renderObject, (last = [1]))
    last[0] = 0
    let at = 1
    for (const uniforms of this.#uniforms) at = uniforms.record(last, at)
    return last[0] === 1
  }

  #update(state: State): void {
    const { binding, draw } = startDraw(state)
    const { instances } = binding.plan
    const withShared = this.#sharedIn !== draw.pass
    this.#sharedIn = draw.pass
    for (const [slot, { texture }] of this.#maps) {
      texture.value = textureIn(draw, slot) ?? texture.value
      if (texture.value.matrixAutoUpdate) texture.value.updateMatrix()
    }
    this.softEdges.value = !this.#inShadow && hasSoftEdges(draw)
    for (let index = 0; index < instances.length; index++) {
      if (!('isMask' in instances[index])) draw.layer = instances[index] as Layer
      this.#uniforms[index].update(instances[index], draw, withShared)
      if (state.frameId !== undefined) this.#previous?.[index].lag(instances[index], draw, draw.mesh, state.frameId)
    }
    draw.mesh = undefined as never
  }

  has(stage: keyof NodePart): boolean {
    return this.plan.parts.flat().some((part) => (part as NodePart)[stage])
  }

  /** Only the first layer can hide the map, since any other may read it. */
  get hidesMap(): Bool | undefined {
    const [first] = this.plan.layers
    const covers = first[TECHNIQUE].coversMap && (first[STATE].values.blend ?? 'normal') === 'normal'
    return covers && this.plan.parts[0].length
      ? (this.#uniforms[0].nodes as { rnHidesMap: Bool }).rnHidesMap
      : undefined
  }

  /** Moves the vertex, and for velocity moves last frame's vertex as the layers did then. */
  runVertex(): void {
    if (this.#previous) {
      const position = positionLocal.toVar()
      const normal = this.#builder.geometry.hasAttribute('normal') && normalLocal.toVar()
      this.#runVertex(this.#previous)
      positionPrevious.addAssign(positionLocal.sub(position))
      positionLocal.assign(position)
      if (normal) normalLocal.assign(normal)
    }
    this.#runVertex(this.#uniforms)
  }

  runFragment(stage: FragmentStep, fragment: Fragment): void {
    const enter = (layer: Layer): void => {
      // The masks run once, in the layer's first fragment stage. The later stages use that value.
      if (!this.#masks.has(layer)) this.#masks.set(layer, this.#masksOf(layer, stage, fragment))
      fragment.masks = this.#masks.get(layer)
    }
    this.#each(stage, (part, layer) => {
      enter(layer)
      const before = { ...fragment }
      part[stage]!(fragment)
      // A node runs where it is first used. That could be a later layer's branch, where derivatives are undefined.
      for (const [name, type] of Object.entries(TYPES) as [keyof typeof TYPES, 'float'][])
        if (fragment[name] !== before[name]) fragment[name] = settle(type, fragment[name] as Float) as never
    })
    if (this.plan.maskOnView >= 0 && stage === 'light') enter(this.plan.layers[this.plan.maskOnView])
  }

  /** The `surface.mask` of the layer that is on view, times its masks. */
  maskOnView(fragment: Fragment): Float {
    const layer = this.plan.layers[this.plan.maskOnView]
    return surfaceMaskOf(fragment, layer)
      .saturate()
      .mul(this.#masks.get(layer) ?? 1)
  }

  createFragment(): Fragment {
    const start = { map: this.#mapOf('map'), coverage: float(1), glow: vec3(0), surfaceMasks: new Map() }
    return { ...this.#placeOf('fragment', this.#uniforms), ...start } as unknown as Fragment
  }

  readonly #mapOf: MapOf = (slot) => {
    const given = textureIn(this.#draw, slot)
    if (given && !this.#maps.has(slot)) {
      const texture: TextureNode = textureUniform(given)
      const matrix = uniform(given.matrix).onObjectUpdate(() => texture.value.matrix)
      this.#maps.set(slot, { texture, uv: matrix.mul(vec3(uv(given.channel), 1)).xy.toVarying() })
    }
    return this.#maps.get(slot)
  }

  #placeOf(side: Place['side'], uniforms: Uniforms<MeshDraw>[]): Place {
    return {
      builder: this.#builder,
      inShadow: this.#inShadow,
      side,
      masks: undefined,
      nodesOf: (self) => uniforms[this.plan.instances.indexOf(self)].nodes,
      runGlsl: glslRunner(this.plan, this.#mapOf),
    }
  }

  #runVertex(uniforms: Uniforms<MeshDraw>[]): void {
    const vertex: Place = this.#placeOf('vertex', uniforms)
    for (const step of ['varyings', 'vertex'] as const)
      this.#each(step, (part, layer) => {
        vertex.masks = step === 'vertex' ? this.#masksOf(layer, step, vertex) : undefined
        part[step]!(vertex)
      })
  }

  #masksOf(layer: Layer, stage: 'vertex' | FragmentStep, at: Place): Float | undefined {
    let all: Float | undefined
    for (const mask of layer.masks) {
      const value = (mask[TECHNIQUE].shader as MaskShader)(mask, layer, stage, at)
      const combine = combineOf(mask, layer)
      if (!value) all ??= float(1)
      else if (combine === 'multiply') all = all?.mul(value) ?? value
      else all = (all ?? float(1)).add(combine === 'add' ? value : value.negate()).saturate()
    }
    return all && settle('float', all)
  }

  #each(step: keyof NodePart, run: (part: NodePart, layer: Layer) => void): void {
    this.plan.parts.forEach((parts, index) => {
      for (const part of parts as NodePart[]) if (part[step]) run(part, this.plan.layers[index])
    })
  }
}
