import type { Material, Mesh } from 'three'
import { float, OnObjectUpdate, renderGroup, uniform, uv, vec3 } from 'three/tsl'
import type { NodeBuilder, NodeFrame, TextureNode } from 'three/webgpu'
import { passOf, TECHNIQUE, type Draw } from '../layer.js'
import { meet, type Plan } from '../plan.js'
import { hasSoftEdges } from '../soft-edges.js'
import { readsContext } from '../technique.js'
import { castingMaterial } from './internals.js'
import { settle } from './lib/math.js'
import type { NodePart, Surface } from './part.js'
import type { StandIn } from './stand-in.js'
import type { Bool, Float } from './types.js'
import { textureUniform, Uniforms } from './uniforms.js'

export const STAND_IN = /* @__PURE__ */ Symbol('stand-in')

type State = Pick<NodeFrame, 'renderer' | 'camera' | 'object' | 'material'>

/** Tells a stand-in's draw what it is, and returns it. */
function startDraw({ renderer, camera, object, material }: State, inShadow: boolean): StandIn {
  const standIn = ((inShadow ? castingMaterial(renderer!) : material) as Material & { [STAND_IN]: StandIn })[STAND_IN]
  const { draw, binding } = standIn
  draw.mesh = object as Mesh
  draw.pass = passOf(renderer!, renderer!.info.calls)
  draw.multisampled = renderer!.currentSamples > 1
  if (!inShadow || !draw.camera) draw.camera = camera!
  if (binding!.stack.isOwn) meet(binding!.plan, draw.mesh)
  return standIn
}

/** Runs a plan's stages into the shader that three is building, and feeds their uniforms at each draw. */
export class Program {
  readonly plan: Plan
  /** The mask that is on view. */
  mask: Float = float(0)
  readonly #builder: NodeBuilder
  readonly #uniforms: Uniforms<Draw>[]
  readonly #softEdges = uniform(false)
  readonly #map: TextureNode | undefined
  /** For each of three's render objects, the values that it last uploaded for itself. */
  readonly #uploaded = new WeakMap<object, number[]>()
  #sharedIn = -1

  constructor(builder: NodeBuilder, inShadow: boolean) {
    const { binding, draw, isCrowd } = startDraw(builder as unknown as State, inShadow)
    const { plan } = binding!
    this.plan = plan
    this.#builder = builder
    const sharesUniforms = isCrowd && !inShadow
    this.#uniforms = plan.layers.map((layer) => {
      const technique = layer[TECHNIQUE]
      const isShared = (name: string): boolean => sharesUniforms && !(plan.perMesh && readsContext(technique, name))
      return new Uniforms(technique, layer, draw, isShared)
    })
    if (sharesUniforms) this.#softEdges.setGroup(renderGroup)
    // A node material's own colorNode takes the place of its map.
    const { map, colorNode } = draw.material as Draw['material'] & { colorNode?: unknown }
    this.#map = map && !colorNode ? textureUniform(map) : undefined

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
    const { binding, draw } = startDraw(state, inShadow)
    const { layers } = binding!.plan
    const withShared = this.#sharedIn !== draw.pass
    this.#sharedIn = draw.pass
    if (this.#map) this.#map.value = draw.material.map ?? this.#map.value
    if (this.#map?.value.matrixAutoUpdate) this.#map.value.updateMatrix()
    this.#softEdges.value = !inShadow && hasSoftEdges(draw)
    for (let index = 0; index < layers.length; index++) this.#uniforms[index].update(layers[index], draw, withShared)
    draw.mesh = undefined as never
  }

  get softEdges(): Bool {
    return this.#softEdges
  }

  has(stage: keyof NodePart): boolean {
    return this.plan.parts.flat().some((part) => stage in part)
  }

  runVertex(stage: 'vertex' | 'varyings'): void {
    this.#each(stage, (part, $) => part[stage]!($, this.#builder))
  }

  runFragment(stage: 'sample' | 'coverage' | 'color', surface: Surface): void {
    this.#each(stage, (part, $, index) => {
      const mask = part[stage]!($, surface)
      if (mask && index === this.plan.maskOnView) this.mask = mask.toVar()
      // A node runs where it is first used. That could be a later layer's branch, where derivatives are undefined.
      if (stage === 'sample') surface.texel = settle('vec4', surface.texel)
      if (stage === 'coverage') surface.alpha = settle('float', surface.alpha)
      if (stage !== 'color') return void (surface.coverage = settle('float', surface.coverage))
      surface.albedo = settle('vec3', surface.albedo)
      surface.glow = settle('vec3', surface.glow)
      surface.unlit &&= settle('float', surface.unlit)
    })
  }

  createSurface(): Surface {
    const texture = this.#map
    const matrix = texture && uniform(texture.value.matrix).onObjectUpdate(() => texture.value.matrix)
    const mapUv = matrix?.mul(vec3(uv(texture!.value.channel), 1)).xy.toVarying()
    const map = texture && { texture, uv: mapUv! }
    return { builder: this.#builder, map, coverage: float(1), glow: vec3(0) } as unknown as Surface
  }

  #each(stage: keyof NodePart, run: (part: NodePart, $: never, index: number) => void): void {
    const done = new Set<NodePart>()
    this.plan.parts.forEach((parts, index) => {
      for (const part of parts as NodePart[]) {
        if (part[stage] && !done.has(part)) run(part, this.#uniforms[index].nodes, index)
        done.add(part)
      }
    })
  }
}
