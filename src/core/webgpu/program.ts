import type { Mesh } from 'three'
import { float, OnObjectUpdate, uniform, uv, vec3 } from 'three/tsl'
import type { NodeBuilder, NodeFrame, TextureNode } from 'three/webgpu'
import { passOf, TECHNIQUE, type Draw } from '../layer.js'
import { meet, type Plan } from '../plan.js'
import { hasSoftEdges } from '../soft-edges.js'
import { stackOf, type Binding } from '../stack.js'
import { castingMaterial } from './internals.js'
import type { NodePart, Surface } from './part.js'
import type { Bool, Float } from './types.js'
import { textureUniform, Uniforms } from './uniforms.js'

function startDraw(state: NodeFrame | NodeBuilder, inShadow: boolean): Binding {
  const { renderer, camera, object, material } = state as NodeFrame
  const source = inShadow ? castingMaterial(renderer!) : material!
  const binding = stackOf(source)!.bind(source)
  const { draw, plan } = binding
  draw.mesh = object as Mesh
  draw.pass = passOf(renderer!, renderer!.info.calls)
  draw.multisampled = renderer!.currentSamples > 1
  if (!inShadow || !draw.camera) draw.camera = camera!
  meet(plan, draw.mesh)
  return binding
}

/** Runs a plan's stages into the shader that three is building, and feeds their uniforms at each draw. */
export class Program {
  readonly plan: Plan
  readonly material: Draw['material']
  /** Whether the material is set up for a solid cut. */
  readonly solid: boolean
  /** The mask that is on view. */
  mask: Float = float(0)
  readonly #builder: NodeBuilder
  readonly #uniforms: Uniforms<Draw>[]
  readonly #softEdges = uniform(false)
  readonly #map: TextureNode | undefined

  constructor(builder: NodeBuilder, inShadow: boolean) {
    const { plan, draw, solid } = startDraw(builder, inShadow)
    this.plan = plan
    this.material = draw.material
    this.solid = solid
    this.#builder = builder
    this.#uniforms = plan.layers.map((layer) => new Uniforms(layer[TECHNIQUE], layer, draw))
    // A node material's own colorNode takes the place of its map.
    const { map, colorNode } = draw.material as Draw['material'] & { colorNode?: unknown }
    this.#map = map && !colorNode ? textureUniform(map) : undefined

    OnObjectUpdate((frame) => {
      const { plan, draw } = startDraw(frame, inShadow)
      if (this.#map) this.#map.value = draw.material.map!
      if (this.#map?.value.matrixAutoUpdate) this.#map.value.updateMatrix()
      this.#softEdges.value = !inShadow && hasSoftEdges(draw)
      for (let index = 0; index < plan.layers.length; index++) this.#uniforms[index].update(plan.layers[index], draw)
    })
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
      if (stage === 'color') surface.albedo = surface.albedo.toVar()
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
