import { LinearSRGBColorSpace, NoToneMapping, type ToneMapping } from 'three'
import { renderOutput } from 'three/tsl'
import { NodeUpdateType, type Node, type PassNode } from 'three/webgpu'
import { EFFECT, type AnyEffect } from '../../core/effect-state.js'

/** Makes one step of the picture from the steps before it. */
export type CreateNode = (input: Node<'vec4'>, scenePass: PassNode) => Node

/** A composer's child: one of the kit's effects, or a user's step. */
export type Link = (Node & AnyEffect & { input: Node; depth?: Node }) | { create: CreateNode }

/** `needsTransform` is false if the chain has mapped tones itself, and the pipeline must not do so again. */
type Chain = [output: Node, dispose: () => void, needsTransform: boolean]

/** Feeds each link the one before it. `dispose` frees their render targets. */
export function chain(scenePass: PassNode, links: Link[], toneMapping?: ToneMapping): Chain {
  const mapped = toneMapping && links.find((link) => EFFECT in link && link[EFFECT].technique.afterToneMapping)
  const output = links.reduce<Node>((input, link) => {
    if ('create' in link) return link.create(input as Node<'vec4'>, scenePass)
    if (link === mapped) input = renderOutput(input, toneMapping, LinearSRGBColorSpace)
    if (Object.hasOwn(link, 'depth')) link.depth = scenePass.getTextureNode('depth')
    return Object.assign(link, { input })
  }, scenePass)

  function dispose(): void {
    const nodes = new Set([output])
    for (const node of nodes) {
      if (node === scenePass) continue
      for (const child of node.getChildren()) nodes.add(child)
      // Only a node that draws in `updateBefore` holds a render target.
      if (node.updateBeforeType !== NodeUpdateType.NONE) node.dispose()
    }
  }
  return [mapped ? renderOutput(output, NoToneMapping) : output, dispose, !mapped]
}
