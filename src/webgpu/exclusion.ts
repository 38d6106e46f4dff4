import { HalfFloatType, RenderTarget, type Material, type Object3D, type Scene } from 'three'
import { mrt, output, pass } from 'three/tsl'
import type { MRTNode, Node, NodeFrame, PassNode } from 'three/webgpu'
import { Exclusion, type Blending } from '../scene/exclusion.js'
import { undoAfter } from '../scene/intercept.js'
import { drawWithState } from './internals.js'

/** The passes from which a node's picture is made, the nearest first. */
export function passesIn(input: Node): PassNode[] {
  const nodes = new Set([input])
  for (const node of nodes) if (!('isPassNode' in node)) for (const child of node.getChildren()) nodes.add(child)
  return [...nodes].filter((node) => 'isPassNode' in node) as PassNode[]
}

const variants = /* @__PURE__ */ new WeakMap<Material, Map<Blending, Material>>()

/** three builds another pipeline for another material, so each variant is made once. */
function variantOf(material: Material, blending: Blending): Material {
  if (!variants.has(material)) variants.set(material, new Map())
  const known = variants.get(material)!
  if (!known.has(blending)) known.set(blending, Object.create(material, Object.getOwnPropertyDescriptors(blending)))
  return known.get(blending)!
}

/** three keeps a mesh's draws for each set of outputs as long as the mesh lives, so outputs are reused. */
const spareOutputs: MRTNode[] = []

export class NodeExclusion extends Exclusion<RenderTarget> {
  /** Outputs of their own keep these draws, and their pipelines, apart from the frame's. */
  #outputs: MRTNode | undefined
  #pass: PassNode | undefined

  constructor() {
    // A transmissive material copies from it to a texture of this type.
    super(new RenderTarget(1, 1, { type: HalfFloatType }))
    this.target.texture.name = 'output'
  }

  render(scenePass: PassNode, frame: NodeFrame, objects: Object3D[]): void {
    const renderer = frame.renderer!
    const { scene, camera, renderTarget, contextNode, lighting, overrideMaterial, opaque, transparent } = scenePass
    const ownPass = (this.#pass ??= pass(scene, camera).setMRT((this.#outputs = spareOutputs.pop() ?? mrt({ output }))))
    Object.assign(ownPass, { scene, camera, contextNode, lighting, overrideMaterial, opaque, transparent })
    ownPass.setLayers(scenePass.getLayers()).setResolutionScale(scenePass.getResolutionScale()).renderTarget =
      this.target
    const undo = drawWithState(renderer, (object, material) => {
      const blending = renderer.getRenderTarget() === this.target && this.blendingOf(object, material)
      return blending ? variantOf(material, blending) : material
    })
    const draw = (): unknown => ownPass.updateBefore(frame)
    undoAfter([undo], () => this.drawWith(renderer as never, scene as Scene, objects, renderTarget, draw))
  }

  dispose(): void {
    if (this.#outputs) spareOutputs.push(this.#outputs)
    this.#outputs = this.#pass = undefined
    this.target.dispose()
  }
}
